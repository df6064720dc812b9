/** Gathers what the reader has chosen: the page's own blocks, the rules that they quote, and bookmarks. */
import { BOOKMARKS } from '../../../core/book/papers.ts';
import { fetchPage } from '../../../ui/fetch-page.ts';
import { urlOf } from '../../../ui/urls.ts';
import { copyOf, type Part } from '../paging/blocks.ts';
import { bookmarkedParts } from './bookmarks.ts';
import { quote } from './quotes.ts';
import { addSecond } from './second.ts';

export interface Wanted {
  sections: string[];
  /** The language, and the address of the sheet in it. */
  second?: { lang: string; path: string };
}

const desk = document.querySelector('.desk') as HTMLElement;
const originals = [...desk.querySelectorAll<HTMLElement>('.block')];
const spares = [...desk.querySelectorAll<HTMLElement>('[data-spare]')];
for (const spare of spares) spare.remove();
// The author's text is fetched like any other page's.
document.querySelector('main > .prose')?.remove();

/** The page's own blocks, which need nothing fetched. `beside` is the same blocks in a second language. */
export function ownParts({ sections, second }: Wanted, beside?: Element[]): Part[] {
  return [undefined, ...sections.filter((id) => id !== BOOKMARKS)].map((id) => {
    const spare = spares.find(({ dataset }) => dataset.spare === id);
    const alone = !!spare?.dataset.leansOn?.split(',').some((other) => !sections.includes(other));
    const blocks = originals.flatMap((original, at) => {
      if (original.dataset.section !== id || !!spare?.contains(original) !== alone) return [];
      const block = copyOf(original);
      if (second && !block.matches('.quotes')) addSecond(block, beside?.[at], second.lang);
      return block;
    });
    const name = blocks[0]?.querySelector('h2')?.dataset.name ?? blocks[0]?.dataset.name ?? '';
    return { name, blocks, newSide: blocks[0]?.dataset.newSide === '' };
  });
}

/** It goes with the author's sections, or else is all that the author has put on the sheet. */
const hasOpening = ({ sections }: Wanted): boolean =>
  desk.dataset.hasOpening === '' &&
  (originals[1] ? sections.some((id) => id !== BOOKMARKS) : sections.length === 0);

export const needsFetching = (wanted: Wanted): boolean =>
  hasOpening(wanted) ||
  wanted.sections.includes(BOOKMARKS) ||
  originals.some(
    (block) => block.matches('.quotes') && wanted.sections.includes(block.dataset.section ?? ''),
  );

async function filled(block: HTMLElement, second?: string): Promise<HTMLElement[]> {
  if (!block.matches('.quotes')) return [block];
  const quotes = [...block.querySelectorAll('a')].map(({ pathname, hash, dataset }) => ({
    path: pathname,
    anchor: hash.slice(1),
    isHeadless: dataset.headless === '',
  }));
  const blocks = await quote(quotes, second);
  for (const each of blocks) {
    each.dataset.section = block.dataset.section;
    each.classList.toggle('wide', block.dataset.wide === '');
  }
  return blocks;
}

/** `noteLabel` heads the reader's notes. */
export async function fetchParts(wanted: Wanted, noteLabel: string): Promise<Part[]> {
  const { sections, second } = wanted;
  const beside = second && [...(await fetchPage(second.path)).querySelectorAll('.desk .block')];
  const { lang, dataset } = document.documentElement;
  const opening = {
    path: urlOf(lang, dataset.game, 'sheet'),
    anchor: '',
    isOpening: true,
    isHeadless: true,
  };
  const [parts, intro, marked] = await Promise.all([
    Promise.all(
      ownParts(wanted, beside).map(async (part) => ({
        ...part,
        blocks: (await Promise.all(part.blocks.map((block) => filled(block, second?.lang)))).flat(),
      })),
    ),
    quote(hasOpening(wanted) ? [opening] : [], second?.lang),
    sections.includes(BOOKMARKS) ? bookmarkedParts(noteLabel, second?.lang) : [],
  ]);
  parts[0]?.blocks.push(...intro);
  // A rule may be a heading and no more.
  return [...parts, ...marked].filter(
    ({ blocks }, at) => at === 0 || blocks.some((block) => !block.matches('.opening')),
  );
}
