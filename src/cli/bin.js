#!/usr/bin/env node
import { join } from 'node:path';
import { launch } from './launcher/launch.js';
import { INSTALLED, PACKAGE } from './package.js';

// Node runs the checkout's TypeScript as it is, but will not do so under node_modules.
await launch(join(PACKAGE, INSTALLED ? 'lib/cli/run.js' : 'src/cli/run.ts'));
