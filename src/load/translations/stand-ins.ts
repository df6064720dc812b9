/** Fills a page that is only partly translated with the rules of the nearest language that has them. */
import { offersOf } from '../../core/book/aid.ts';
import {
  pageOf,
  wordingsFor,
  type ComponentUse,
  type Game,
  type Page,
  type Wording,
} from '../../core/book/model.ts';
import type { Block, Part, PartSource } from '../../core/book/parts.ts';
import type { Folder } from '../../core/files/folder.ts';
import { readPage } from '../page/page.ts';
import { borrowed, edgesOf, laidOut, pageText } from '../page/parts.ts';

/** The components of `next` that the translation has nowhere. */
function lackingIn(game: Game, own: Page, next: Page): Set<Block> {
  const keyOf = (use: ComponentUse): string => `${use.name} ${offersOf(game, use)[0]?.value}`;
  const given = new Set(own.components.map(keyOf));
  const uses = next.components.filter((use) => !given.has(keyOf(use)));
  const lines = uses[0] ? next.source.split(/\r\n?|\n/) : [];
  const starts = uses.map(({ line = 0 }) => lines[line - 1]?.trimEnd());
  return new Set(
    (uses[0] ? [...next.parts.values()] : [])
      .flatMap(({ blocks }) => blocks)
      .filter(({ kind, source }) => kind === 'fixed' && starts.includes(source.split('\n')[0])),
  );
}

function filled(folder: Folder, game: Game, own: Page, next: Page): Page | undefined {
  const lacking = lackingIn(game, own, next);
  if (lacking.size === 0 && [...next.parts.keys()].every((anchor) => own.parts.get(anchor)?.head))
    return own;

  function choose(source: PartSource, translated?: PartSource): PartSource {
    if (!translated) return borrowed(source as Part);
    const [top] = edgesOf(source.blocks);
    const missing = source.blocks.filter((block) => lacking.has(block));
    const [before, after] = [
      missing.filter((block) => top.includes(block)),
      missing.filter((block) => !top.includes(block)),
    ];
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
      const page = next && filled(folder, game, own, next);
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
