/** The launcher runs before anything is installed, on whatever Node there is, so it is plain JavaScript. */
import { delimiter, dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { explainsItself } from '../failure.js';
import { INSTALLED, PACKAGE } from '../package.js';
import { runProgram } from '../programs.js';
import { installDependencies } from './dependencies.js';
import { findNode } from './node.js';

/**
 * Runs a script with this process's arguments, once Node and the dependencies are in order.
 * @param {string} script
 * @returns {Promise<void>}
 */
export async function launch(script) {
  try {
    const node = await findNode();
    const isThisNode = node === process.execPath;
    if (!isThisNode) process.env.PATH = `${dirname(node)}${delimiter}${process.env.PATH}`;
    process.env.ASTRO_TELEMETRY_DISABLED = '1';
    if (!INSTALLED) await installDependencies(PACKAGE);
    if (isThisNode) await import(pathToFileURL(script).href);
    else process.exitCode = await runProgram(node, [script, ...process.argv.slice(2)]);
  } catch (error) {
    if (!explainsItself(error)) throw error;
    console.error(error.message);
    process.exitCode = 1;
  }
}
