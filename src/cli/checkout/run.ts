/** What the launcher starts for the scripts of a checkout. Each stops at its first failing step. */
import { join } from 'node:path';
import { PACKAGE } from '../package.js';
import { runNpm, runProgram } from '../programs.js';
import { installBrowser } from './install-browser.ts';

type Step = () => Promise<number>;

const [name = '', ...extra] = process.argv.slice(2);

const node =
  (script: string, ...args: string[]): Step =>
  () =>
    runProgram(process.execPath, [join(PACKAGE, script), ...args], { cwd: PACKAGE });

const vitest = (...args: string[]): Step => node('node_modules/vitest/vitest.mjs', 'run', ...args);
const playwright = (...args: string[]): Step =>
  node('node_modules/@playwright/test/cli.js', 'test', '--config', 'tests', ...args);
const prettier = (mode: string): Step =>
  node('node_modules/prettier/bin/prettier.cjs', mode, '--log-level=warn', '.');

const compile: Step = () => runNpm(['run', '--silent', 'prepare'], { cwd: PACKAGE });
const build = node('src/cli/run.ts', 'build');
const lint = node('node_modules/eslint/bin/eslint.js', '--max-warnings=0', '.');
const typecheck = node('node_modules/astro/bin/astro.mjs', 'check', '--minimumSeverity=warning');
const test = [installBrowser, compile, build, vitest(), playwright()];

const SCRIPTS: Record<string, Step[]> = {
  test,
  'test:unit': [installBrowser, compile, vitest(...extra)],
  'test:browser': [installBrowser, build, playwright(...extra)],
  'test:firefox': [build, node('tests/firefox/run.ts')],
  bench: [installBrowser, node('tests/bench/run.ts', ...extra)],
  lint: [lint],
  format: [prettier('--write')],
  typecheck: [typecheck],
  ci: [lint, prettier('--check'), typecheck, ...test],
};

const TAKE_ARGUMENTS = ['test:unit', 'test:browser', 'bench'];

const steps = SCRIPTS[name];
if (!steps || (extra.length > 0 && !TAKE_ARGUMENTS.includes(name))) {
  console.error(
    `The scripts are ${Object.keys(SCRIPTS).join(', ')}. Only ${TAKE_ARGUMENTS.join(', ')} take arguments.`,
  );
  process.exit(2);
}
for (const step of steps) {
  const code = await step();
  if (code !== 0) process.exit(code);
}
