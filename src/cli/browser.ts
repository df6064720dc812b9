import { join } from 'node:path';
import type { Browser } from 'playwright-core';
import { Failure } from './command.ts';
import { findOnPath, isProgram } from './programs.js';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];

/** Where installers put a browser without adding it to PATH. */
function usualPlaces(env: NodeJS.ProcessEnv, platform: NodeJS.Platform): string[] {
  if (platform === 'darwin')
    return ['/', env.HOME ?? '/'].flatMap((top) =>
      ['Google Chrome', 'Chromium'].map((app) =>
        join(top, 'Applications', `${app}.app`, 'Contents', 'MacOS', app),
      ),
    );
  if (platform !== 'win32') return [];
  const tops = [env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA];
  return [
    'Google/Chrome/Application/chrome.exe',
    'Chromium/Application/chrome.exe',
    'Microsoft/Edge/Application/msedge.exe',
  ].flatMap((program) => tops.flatMap((top) => (top ? join(top, program) : [])));
}

/** The path of the installed Chromium or Chrome, if there is one. */
export function findBrowser(
  env: NodeJS.ProcessEnv = process.env,
  platform: NodeJS.Platform = process.platform,
): string | undefined {
  if (env.CHROME_PATH) {
    if (isProgram(env.CHROME_PATH)) return env.CHROME_PATH;
    throw new Failure(
      `CHROME_PATH is ${env.CHROME_PATH}, which is not a program. Mend or unset it.`,
    );
  }
  return (
    NAMES.map((name) => findOnPath(name, env)).find(Boolean) ??
    usualPlaces(env, platform).find(isProgram)
  );
}

/** The installed browser, else the one that Playwright has downloaded. */
export async function findAnyBrowser(): Promise<string | undefined> {
  const path = findBrowser() ?? (await import('playwright-core')).chromium.executablePath();
  return isProgram(path) ? path : undefined;
}

export async function browserPath(): Promise<string> {
  const path = await findAnyBrowser();
  if (path) return path;
  throw new Failure('Found no Chromium or Chrome. Install one, or set CHROME_PATH to its program.');
}

export async function launchBrowser(): Promise<Browser> {
  const { chromium } = await import('playwright-core');
  return chromium.launch({ executablePath: await browserPath() });
}
