import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Failure } from '../failure.js';
import { runNpm, TO_STDERR } from '../programs.js';

/** @param {string} file */
function readJson(file) {
  try {
    return JSON.parse(readFileSync(file, 'utf8'));
  } catch {
    return undefined;
  }
}

/**
 * The npm command that would bring node_modules into line with the lock file, if any is needed.
 * @param {string} root
 * @returns {string[] | undefined}
 */
export function neededInstall(root) {
  /** @type {Record<string, { version?: string, optional?: boolean }> | undefined} */
  const locked = readJson(join(root, 'package-lock.json'))?.packages;
  const mend = ['install', '--no-save'];
  // npm writes this file last, so without it an install never began or never ended.
  if (!existsSync(join(root, 'node_modules/.package-lock.json'))) return locked ? ['ci'] : mend;
  const isStale = Object.entries(locked ?? {}).some(([path, { version, optional }]) => {
    const found = readJson(join(root, path, 'package.json'))?.version;
    return path !== '' && (found ? found !== version : !optional);
  });
  return isStale ? mend : undefined;
}

/**
 * @param {string} root
 * @returns {Promise<void>}
 */
export async function installDependencies(root) {
  const command = neededInstall(root);
  if (!command) return;
  console.error('Installing dependencies…');
  const args = [...command, '--include=dev', '--loglevel=error'];
  if ((await runNpm(args, { cwd: root, stdio: TO_STDERR })) !== 0)
    throw new Failure(`"npm ${command[0]}" failed, so nothing was run.`);
}
