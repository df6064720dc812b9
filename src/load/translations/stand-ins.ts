/** Fills a page that is only partly translated with the rules of the nearest language that has them. */
import { pageOf, wordingsFor, type Game, type Page, type Wording } from '../../core/book/model.ts';
import type { Part, PartSource } from '../../core/book/parts.ts';
import type { Folder } from '../../core/files/folder.ts';
import { readPage } from '../page/page.ts';
import { borrowed, edgesOf, laidOut, pageText } from '../page/parts.ts';

const componentsOf = ({ components }: Page): Set<string> =>
  new Set(components.map(({ name, props }) => JSON.stringify([name, props])));

/** The blocks at the rule's edges that are components which the translation has nowhere. */
function lacking(part: Part, next: Page, own: Set<string>): Set<string> {
  const lines = next.source.split(/\r\n?|\n/);
  const starts = next.components
    .filter(({ name, props }) => !own.has(JSON.stringify([name, props])))
    .map(({ line = 0 }) => lines[line - 1]);
  return new Set(
    edgesOf(part.blocks)
      .flat()
      .filter(({ kind, source }) => kind === 'fixed' && starts.includes(source.split('\n')[0]))
      .map(({ source }) => source),
  );
}

function filled(folder: Folder, own: Page, next: Page): Page | undefined {
  const components = componentsOf(own);
  const hasAll = [...componentsOf(next)].every((each) => components.has(each));
  if (hasAll && [...next.parts.keys()].every((anchor) => own.parts.get(anchor)?.head)) return own;

  function choose(source: PartSource, translated?: PartSource): PartSource {
    const part = source as Part;
    if (!translated) return borrowed(part);
    const missing = hasAll ? new Set() : lacking(part, next, components);
    const [before = [], after = []] = edgesOf(part.blocks).map((blocks) =>
      blocks.filter((block) => missing.has(block.source)),
    );
    const end = translated.blocks.findLastIndex(({ kind }) => kind !== 'wrapper') + 1;
    return { ...translated, blocks: [...before, ...translated.blocks.slice(0, end), ...after] };
  }
  const text = pageText(laidOut(next.parts, own.parts, choose));
  const page = folder.attempt(() => readPage(folder, own, text));
  if (!page) return undefined;
  for (const part of page.parts.values()) {
    const mine = own.parts.get(part.anchor);
    const { lang = own.lang, behind } = (mine?.head ? mine : next.parts.get(part.anchor)) ?? {};
    Object.assign(part, { lang, behind });
  }
  return { ...page, lang: page.parts.get('')?.lang ?? own.lang };
}

export function fillPages(folder: Folder, game: Game): void {
  // A regional language stands on its parent's pages, so those come first.
  const wordings = [...game.wordings.values()].sort((a, b) => a.lang.length - b.lang.length);
  for (const wording of wordings) {
    const [, nearest] = wordingsFor(game, wording.lang) as [Wording, Wording?];
    for (const own of nearest ? wording.pages.values() : []) {
      const next = pageOf(game, nearest?.lang ?? '', own.slug);
      const page = next && filled(folder, own, next);
      if (next && !page)
        folder.report(
          { file: own.file },
          `This page is not shown, since the rules that it lacks do not fit into it from ${next.file}.`,
          'Give it the same headings and tags.',
          'warning',
        );
      if (next && page !== own) wording.filled.set(own.slug, page ?? next);
    }
  }
}
