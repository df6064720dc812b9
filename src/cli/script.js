/** The npm scripts that only a checkout has, such as `node src/cli/script.js test`. */
import { join } from 'node:path';
import { launch } from './launcher/launch.js';
import { PACKAGE } from './package.js';

await launch(join(PACKAGE, 'src/cli/checkout/run.ts'));
