import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { browserPath, findAnyBrowser } from '../../src/cli/browser.ts';
import { PACKAGE } from '../../src/cli/package.js';
import { runProgram } from '../../src/cli/programs.js';

interface Installer {
  name: string;
  commands: [program: string, ...args: string[]][];
}

const DEBIAN: Installer = {
  name: "Debian's Chromium",
  commands: [
    ['apt-get', 'update', '-qq'],
    [
      'apt-get',
      'install',
      '-qq',
      '--yes',
      '--no-install-recommends',
      'chromium',
      'chromium-headless-shell',
      'fonts-liberation',
    ],
  ],
};

const PLAYWRIGHT: Installer = {
  name: "Playwright's Chromium",
  commands: [
    [
      process.execPath,
      join(PACKAGE, 'node_modules/playwright-core/cli.js'),
      'install',
      '--no-shell',
      'chromium',
    ],
  ],
};

/** Ubuntu has apt-get too, but its `chromium` only points to a snap. */
export function chooseInstaller(isRoot: boolean, osRelease: string): Installer {
  return isRoot && /^ID="?debian"?$/m.test(osRelease) ? DEBIAN : PLAYWRIGHT;
}

/** Sees to it that the tests have a browser, and gives an exit code. */
export async function installBrowser(): Promise<number> {
  if (await findAnyBrowser()) return 0;
  const osRelease = await readFile('/etc/os-release', 'utf8').catch(() => '');
  const { name, commands } = chooseInstaller(process.getuid?.() === 0, osRelease);
  console.error(`Found no Chromium or Chrome for the browser tests. Installing ${name}…`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  for (const [program, ...args] of commands) await runProgram(program, args, { env });
  await browserPath();
  return 0;
}
