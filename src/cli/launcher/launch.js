/** The launcher runs before anything is installed, on whatever Node there is, so it is plain JavaScript. */
import { existsSync } from 'node:fs';
import { delimiter, dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { plainMessage, Failure } from '../failure.js';
import { INSTALLED, PACKAGE } from '../package.js';
import { runProgram } from '../programs.js';
import { installDependencies } from './dependencies.js';
import { findNode } from './node.js';

/** npm signals only the shell that it put between us, and Debian's dies without passing it on. */
function stopWithNpm() {
  const isOurScript = /^(node (src\/cli|tests\/scripts)\/|"?vademecum\b)[^&]*$/;
  if (!isOurScript.test(process.env.npm_lifecycle_script ?? '')) return;
  const shell = process.ppid;
  const watch = setInterval(() => {
    if (process.ppid === shell) return;
    clearInterval(watch);
    process.kill(process.pid, 'SIGTERM');
  }, 250).unref();
}

/**
 * Runs a script with this process's arguments, once Node and the dependencies are in order.
 * @param {string} script
 * @returns {Promise<void>}
 */
export async function launch(script) {
  stopWithNpm();
  try {
    if (!existsSync(script))
      throw new Failure(
        'Vademecum was installed without its "prepare" script: install it again with scripts allowed.',
      );
    const node = await findNode();
    if (node !== process.execPath) {
      process.env.PATH = `${dirname(node)}${delimiter}${process.env.PATH}`;
      process.exitCode = await runProgram(node, process.argv.slice(1));
      return;
    }
    process.env.ASTRO_TELEMETRY_DISABLED = '1';
    if (!INSTALLED) await installDependencies(PACKAGE);
    await import(pathToFileURL(script).href);
  } catch (error) {
    const message = plainMessage(error);
    if (message === undefined) throw error;
    console.error(message);
    process.exitCode = 1;
  }
}
