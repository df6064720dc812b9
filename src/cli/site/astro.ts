import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { extname } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { Failure } from '../command.ts';
import type { BuildError, Report } from './astro-build.ts';
import { astroEnvironment, type Settings } from './environment.ts';

/** Astro needs the stage as its current folder and keeps global state, so it gets its own process. */
function forkAstro(stage: string, settings: Settings): ChildProcess {
  const child = fork(new URL(`astro-build${extname(import.meta.url)}`, import.meta.url), {
    cwd: stage,
    env: astroEnvironment(settings),
    execArgv: [],
    stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
  });
  // It must be gone before its stage is removed.
  const kill = (): void => void child.kill('SIGKILL');
  process.prependListener('exit', kill);
  child.on('exit', () => process.off('exit', kill));
  return child;
}

/** Builds the stage into its dist/. */
export async function buildStage(
  stage: string,
  settings: Settings,
  log: (text: string) => void,
): Promise<void> {
  const child = forkAstro(stage, settings);
  let output = '';
  let error: BuildError | undefined;
  for (const stream of [child.stdout, child.stderr])
    stream?.setEncoding('utf8').on('data', (text) => (output += text));
  child.on('message', (report: Report) => {
    if ('progress' in report) log(report.progress);
    else error = report.error;
  });
  const [code] = await once(child, 'close');
  output = stripVTControlCharacters(output).trim();
  if (code !== 0) throw new Failure(`${output}\n${JSON.stringify(error)}`);
  if (output) log(output);
}
