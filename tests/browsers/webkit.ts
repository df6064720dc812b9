/** `npm run test:webkit`: the main flows in WebKitGTK, which has Safari's engine. */
import { test } from 'node:test';
import { findOnPath } from '../../src/cli/programs.js';
import { FLOWS, follow, WINDOW } from './flows.ts';
import { openWebKit } from './webkit-driver.ts';

const missing = ['WebKitWebDriver', 'xvfb-run'].filter((program) => !findOnPath(program));
if (missing.length > 0) {
  console.error(
    `Found no ${missing.join(' or ')}. On Debian or Ubuntu: apt-get install webkit2gtk-driver xvfb xauth`,
  );
  process.exit(1);
}

for (const [name, flow] of Object.entries(FLOWS))
  test(name, async () => {
    const tab = await openWebKit(WINDOW);
    await follow(flow, tab).finally(tab.close);
  });
