/** The npm scripts that only a checkout has, such as `node tests/scripts/launch.js test`. */
import { join } from 'node:path';
import { launch } from '../../src/cli/launcher/launch.js';
import { PACKAGE } from '../../src/cli/package.js';

await launch(join(PACKAGE, 'tests/scripts/run.ts'));
