import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { extname, join } from 'node:path';
import { createInterface, type Interface } from 'node:readline';
import { Readable } from 'node:stream';
import { stripVTControlCharacters } from 'node:util';
import type { Content } from '../../load/model.ts';
import { writeSnapshot } from '../../load/snapshot.ts';
import { Failure } from '../command.ts';
import type { BuildError } from './astro-build.ts';
import { astroEnvironment, type Settings } from './environment.ts';
import { explainBuildError } from './explain.ts';

const PULSE_S = 20;

/** Astro needs the stage as its current folder and keeps global state, so it gets its own process. */
function forkAstro(stage: string, settings: Settings): ChildProcess {
  const child = fork(new URL(`astro-build${extname(import.meta.url)}`, import.meta.url), {
    cwd: stage,
    env: astroEnvironment(settings),
    // On a large machine V8 would keep 150 MB more of garbage.
    execArgv: ['--max-semi-space-size=16'],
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
  content: Content,
  settings: Omit<Settings, 'content' | 'snapshot'>,
  log: (text: string) => void,
): Promise<void> {
  const snapshot = join(stage, 'content.snapshot');
  writeSnapshot(snapshot, content);
  const child = forkAstro(stage, { ...settings, content: content.root, snapshot });
  log('Building the pages…');
  const lines = (stream: Readable | null): Interface =>
    createInterface(stream ?? Readable.from([]));
  let complaints = '';
  let error: BuildError | undefined;
  lines(child.stdout).on('line', (line) => line && log(stripVTControlCharacters(line)));
  lines(child.stderr).on('line', (line) => (complaints += `${stripVTControlCharacters(line)}\n`));
  child.on('message', (sent: BuildError) => (error = sent));
  let seconds = 0;
  const pulse = setInterval(
    () => log(`Still building (${(seconds += PULSE_S)} s)…`),
    PULSE_S * 1000,
  );
  const [code, signal] = await once(child, 'close').finally(() => clearInterval(pulse));
  if (error) throw explainBuildError(error, complaints, { content, base: settings.base });
  if (complaints.trim()) log(complaints.trim());
  if (code !== 0)
    throw new Failure(`The build stopped unexpectedly (${signal ?? `code ${code}`}).`);
}
