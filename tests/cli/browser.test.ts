import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { findBrowser } from '../../src/cli/browser.ts';
import { chooseInstaller } from '../scripts/install-browser.ts';
import { folderWith } from '../support/folder.ts';

const PROGRAMS = ['bin/google-chrome', 'mine', 'Google/Chrome/Application/chrome.exe'];
const { path } = folderWith(
  Object.fromEntries([...PROGRAMS, 'bin/chromium'].map((name) => [name, ''])),
);
const [onPath, mine, onWindows] = PROGRAMS.map((name) => join(path, name));
for (const name of PROGRAMS) chmodSync(join(path, name), 0o755);
const PATH = join(path, 'bin');

test('CHROME_PATH comes first, then a program on PATH, then the usual places', () => {
  expect(findBrowser({ CHROME_PATH: mine, PATH })).toBe(mine);
  expect(findBrowser({ PATH })).toBe(onPath);
  expect(findBrowser({ LOCALAPPDATA: path }, 'win32')).toBe(onWindows);
  expect(findBrowser({}, 'linux')).toBeUndefined();
});

test('a wrong CHROME_PATH is reported, not passed over', () => {
  expect(() => findBrowser({ CHROME_PATH: path, PATH })).toThrow('not a program');
});

test.each([
  [true, 'NAME="Debian"\nID=debian\n', "Debian's Chromium"],
  [false, 'ID=debian\n', "Playwright's Chromium"],
  [true, 'ID=ubuntu\nID_LIKE=debian\n', "Playwright's Chromium"],
  [true, '', "Playwright's Chromium"],
])('root: %s, on %j, installs %s', (isRoot, osRelease, name) => {
  expect(chooseInstaller(isRoot, osRelease).name).toBe(name);
});
