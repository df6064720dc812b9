/** What the launcher starts for the scripts of a checkout. Each stops at its first failing step. */
import { join } from 'node:path';
import { PACKAGE } from '../../src/cli/package.js';
import { runNpm, runProgram } from '../../src/cli/programs.js';
import { installBrowser } from './install-browser.ts';

type Task = () => Promise<number>;

const [name = '', ...extra] = process.argv.slice(2);

const node =
  (script: string, ...args: string[]): Task =>
  () =>
    runProgram(process.execPath, [join(PACKAGE, script), ...args], { cwd: PACKAGE });

const vitest = (...args: string[]): Task => node('node_modules/vitest/vitest.mjs', 'run', ...args);
const playwright = (project: 'sites' | 'quick' | 'slow', ...args: string[]): Task =>
  node(
    'node_modules/@playwright/test/cli.js',
    'test',
    '--config=tests',
    `--project=${project}`,
    ...args,
  );
const prettier = (mode: string): Task =>
  node('node_modules/prettier/bin/prettier.cjs', mode, '--log-level=warn', '.');

const compile: Task = () => runNpm(['run', '--silent', 'prepare'], { cwd: PACKAGE });
const build = node('src/cli/run.ts', 'build');
const lint = node('node_modules/eslint/bin/eslint.js', '--max-warnings=0', '.');
const deadCode = node('node_modules/knip/bin/knip.js', '--config=tests/knip.config.ts');
const typecheck = node('node_modules/astro/bin/astro.mjs', 'check', '--minimumSeverity=warning');
const compileAndBuild: Task = async () =>
  (await Promise.all([compile(), build()])).find(Boolean) ?? 0;
const test = [installBrowser, compileAndBuild, vitest(), playwright('quick')];

const SCRIPTS: Record<string, Task[]> = {
  test,
  'test:unit': [compileAndBuild, vitest(...extra)],
  'test:browser': [installBrowser, build, playwright('quick', ...extra)],
  'test:slow': [installBrowser, build, playwright('sites'), playwright('slow', ...extra)],
  'test:firefox': [build, node('tests/browsers/firefox.ts')],
  'test:webkit': [build, node('tests/browsers/webkit.ts')],
  bench: [installBrowser, node('tests/bench/run.ts', ...extra)],
  lint: [lint, deadCode],
  format: [prettier('--write')],
  typecheck: [typecheck],
  ci: [lint, deadCode, prettier('--check'), typecheck, ...test, playwright('slow')],
};

const TAKE_ARGUMENTS = ['test:unit', 'test:browser', 'test:slow', 'bench'];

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
