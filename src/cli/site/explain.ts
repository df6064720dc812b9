/** Astro's errors speak of a stage and of bundled chunks. An author needs their own file. */
import { ContentError } from '../../load/files/faults.ts';
import { pageOf, writtenPages, type Content } from '../../load/model.ts';
import { Failure } from '../command.ts';
import type { BuildError } from './astro-build.ts';

interface Site {
  content: Content;
  base: string;
}

const PAGE = /content\/(games\/[^\n:']+?\.mdx)(?::(\d+):\d+$)?/m;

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

/** Exports run before any page is drawn, so the error names none. Find the one that it can be. */
function pageOfExport({ message, stack = '' }: BuildError, { content }: Site): string | undefined {
  if (!stack.includes('getModuleForRoute')) return undefined;
  const name = /^(\S+) is not defined/.exec(message)?.[1] ?? '';
  const suspects = content.games
    .flatMap(writtenPages)
    .filter(({ declarations }) => /^export /m.test(declarations) && declarations.includes(name));
  return suspects.length === 1 ? suspects[0]?.file : undefined;
}

/** The page that an address shows, which may be the original of one that is not translated. */
function pageAt(route: string, { content, base }: Site): string | undefined {
  const path = route.startsWith(base) ? route.slice(base.length) : route.slice(1);
  const [lang = '', id, slug] = path.split('/');
  const game = content.games.find((each) => each.id === id);
  return game && pageOf(game, lang, slug || 'index')?.file;
}

/** `output` is what Astro wrote to standard error. */
export function explainBuildError(error: BuildError, output: string, site: Site): Error {
  const { message, stack = '' } = error;
  const uncompiled = failedToCompile(error);
  if (uncompiled) return uncompiled;
  const route = /Caught error rendering (\S+):/.exec(output)?.[1];
  const file =
    route && stack.includes('_createMdxContent') ? pageAt(route, site) : pageOfExport(error, site);
  if (file) return pageError(file, `This page could not be drawn: ${message}`, AS_CODE);
  // These come from a bug of ours, and its report needs the stack.
  const isBug = /^(Type|Reference|Range)Error/.test(stack);
  return new Failure(`The build failed${route ? ` at ${route}` : ''}: ${isBug ? stack : message}`);
}
