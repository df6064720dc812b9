/** Astro's errors speak of a stage and of bundled chunks. An author needs their own file. */
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { ContentError } from '../../load/files/faults.ts';
import { pageOf, type Content } from '../../load/model.ts';
import { Failure } from '../command.ts';
import type { BuildError } from './astro-build.ts';

interface Site {
  content: Content;
  base: string;
}

const PAGE = /content\/(games\/[^\n:']+?\.mdx)(?::(\d+):\d+$)?/m;

/** The bundler heads each module in a chunk with `//#region PATH`. */
function moduleAt(url: string, line: number): string | undefined {
  const chunk = fileURLToPath(url);
  if (!existsSync(chunk)) return undefined;
  const above = readFileSync(chunk, 'utf8').split('\n', line);
  return above.findLast((text) => text.startsWith('//#region '));
}

function pageError(file: string, found: string, mend: string, line?: number): ContentError {
  return new ContentError([{ file, line, severity: 'error', found, mend }]);
}

const AS_CODE = 'MDX reads {…} and <…> as code. In prose, write { as \\{ and < as \\<.';

function failedToCompile({ message }: BuildError): ContentError | undefined {
  const [, file, line] = PAGE.exec(message) ?? [];
  if (!file || !message.startsWith('Build failed')) return undefined;
  const missing = /Could not resolve '(.*?)'/.exec(message)?.[1];
  if (missing)
    return pageError(
      file,
      `There is no file "${missing}".`,
      'Check the path, which starts from this page and stays inside games/.',
    );
  const reason = /^\w*Error: (?:\d+:\d+: )?(.*)/m.exec(message)?.[1];
  return reason
    ? pageError(file, `This is not valid MDX: ${reason}`, AS_CODE, Number(line) || undefined)
    : undefined;
}

/** The page whose imports and exports threw. The chunks are still there at that point. */
function pageInStack(stack: string): string | undefined {
  return [...stack.matchAll(/(file:\S+\.mjs):(\d+):\d+/g)]
    .map(([, url = '', line]) => PAGE.exec(moduleAt(url, Number(line)) ?? '')?.[1])
    .find(Boolean);
}

/** The page that an address shows, which may be the original of one that is not translated. */
function pageAt(route: string, { content, base }: Site): string | undefined {
  const path = route.startsWith(base) ? route.slice(base.length) : route.slice(1);
  const [lang = '', id, slug] = path.split('/');
  const game = content.games.find((each) => each.id === id);
  return game && pageOf(game, lang, slug || 'index')?.file;
}

/** Call this while the stage still stands. `output` is what Astro wrote to standard error. */
export function explainBuildError(error: BuildError, output: string, site: Site): Error {
  const { message, stack = '' } = error;
  const uncompiled = failedToCompile(error);
  if (uncompiled) return uncompiled;
  const route = /Caught error rendering (\S+):/.exec(output)?.[1];
  const file =
    route && stack.includes('_createMdxContent') ? pageAt(route, site) : pageInStack(stack);
  if (file) return pageError(file, `This page could not be drawn: ${message}`, AS_CODE);
  // These come from a bug of ours, and its report needs the stack.
  const isBug = /^(Type|Reference|Range)Error/.test(stack);
  return new Failure(`The build failed${route ? ` at ${route}` : ''}: ${isBug ? stack : message}`);
}
