import { spawn } from 'node:child_process';
import { accessSync, constants, statSync } from 'node:fs';
import { constants as os } from 'node:os';
import { delimiter, join } from 'node:path';

/** @typedef {import('node:child_process').SpawnOptions} SpawnOptions */

/** The signals that ask a program to stop. */
export const SIGNALS = /** @type {const} */ (['SIGINT', 'SIGTERM', 'SIGHUP']);

/**
 * Keeps a helper's chatter out of our own answer.
 * @type {SpawnOptions['stdio']}
 */
export const TO_STDERR = ['inherit', 2, 2];

/**
 * The exit code by which shells tell of a signal.
 * @param {NodeJS.Signals} signal
 * @returns {number}
 */
export const signalCode = (signal) => 128 + os.signals[signal];

/**
 * @param {string} path
 * @returns {boolean}
 */
export function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/**
 * @param {string} name
 * @param {NodeJS.ProcessEnv} env
 * @returns {string | undefined}
 */
export function findOnPath(name, env = process.env) {
  const file = process.platform === 'win32' ? `${name}.exe` : name;
  return (env.PATH ?? '')
    .split(delimiter)
    .filter(Boolean)
    .map((folder) => join(folder, file))
    .find(isProgram);
}

/**
 * Runs a program and gives its exit code. A signal is passed on to it, and ends this process too
 * once the program has gone.
 * @param {string} program
 * @param {string[]} args
 * @param {SpawnOptions} options
 * @returns {Promise<number>}
 */
export async function runProgram(program, args, options = {}) {
  const child = spawn(program, args, { stdio: 'inherit', ...options });
  /** @type {NodeJS.Signals | undefined} */
  let received;
  const pass = (/** @type {NodeJS.Signals} */ signal) => child.kill((received = signal));
  for (const signal of SIGNALS) process.on(signal, pass);
  try {
    return await new Promise((resolve, reject) => {
      child.on('error', reject);
      child.on('exit', (code, signal) => resolve(signal ? signalCode(signal) : (code ?? 1)));
    });
  } finally {
    for (const signal of SIGNALS) process.off(signal, pass);
    if (received) process.exit(signalCode(received));
  }
}

/**
 * On Windows npm is a batch file, which only a shell can start.
 * @param {string[]} args plain words, with nothing to quote
 * @param {SpawnOptions} options
 * @returns {Promise<number>}
 */
export function runNpm(args, options) {
  return process.platform === 'win32'
    ? runProgram(['npm', ...args].join(' '), [], { ...options, shell: true })
    : runProgram('npm', args, options);
}
