/** Finds a printed table of contents, which the site's own replaces. */
import type { Nodes, RootContent } from 'mdast';
import { isCompound, labelOf, numberKey, type Numbering } from '../../core/book/numbers.ts';
import { linesOf, LONGEST_TITLE, standsOut } from './lines.ts';
import { allNodes, isFinished, oneLine, textOf } from './nodes.ts';

const PAGE = /(?:[.·…_] ?){2,}\s*\d{1,4}$|\s\d{1,4}$/;
const keyOf = (title: string): string => title.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '');

interface Listing {
  block: RootContent;
  /** For each of its lines that names a later part of the book, that part's place. */
  targets: number[];
  /** How many of those are links, or have a page or a number such as 4.2. */
  sure: number;
  others: number;
  isProse: boolean;
}

const isInnerLink = (node: Nodes): boolean => node.type === 'link' && !URL.canParse(node.url);

function listingsOf(blocks: RootContent[], words: Numbering): Listing[] {
  const places = new Map<string, number>();
  blocks.forEach((block, at) => {
    for (const line of linesOf([block], words)) {
      const { label, node } = line;
      if (isCompound(label.number)) places.set(`#${numberKey(label.number)}`, at);
      if (label.number || node.type === 'heading' || standsOut(line))
        places.set(keyOf(label.title.slice(0, LONGEST_TITLE)), at);
    }
  });
  places.delete('');
  return blocks.map((block, at) => {
    const listing: Listing = { block, targets: [], sure: 0, others: 0, isProse: false };
    const links = new Set(
      allNodes([block])
        .filter(isInnerLink)
        .map((node) => keyOf(textOf(node))),
    );
    for (const line of textOf(block).split('\n').map(oneLine).filter(Boolean)) {
      const entry = line
        .slice(0, 300)
        .replace(PAGE, '')
        .replace(/[\s.·…_]+$/, '');
      const { number, title } = labelOf(entry, words);
      const isLinked = links.has(keyOf(line)) || links.has(keyOf(title));
      const isPaged = PAGE.test(line.slice(0, 300));
      const isShort =
        entry.length <= LONGEST_TITLE + 20 && (!isFinished(line) || line.endsWith('?'));
      const byNumber = places.get(`#${numberKey(number)}`) ?? 0;
      const target = Math.max(places.get(keyOf(title)) ?? 0, title ? byNumber : 0);
      if (isLinked || (isShort && (target > at || /\.{4} ?\d+$/.test(line)))) {
        listing.targets.push(Math.max(target, at));
        if (block.type !== 'heading' && (isLinked || isPaged || byNumber > at)) listing.sure++;
      } else if (isShort) listing.others++;
      else listing.isProse = true;
    }
    listing.isProse ||= listing.others > Math.max(1, listing.targets.length / 2);
    return listing;
  });
}

/** The blocks without any table of contents, and the first and last line of each. */
export function withoutContents(
  blocks: RootContent[],
  words: Numbering,
): { blocks: RootContent[]; remarks: string[] } {
  const listings = listingsOf(blocks, words);
  const dropped = new Set<RootContent>();
  const remarks: string[] = [];
  const isEntry = (at: number): boolean => !!listings[at]?.targets.length && !listings[at].isProse;
  const isText = (at: number): boolean => isEntry(at) && blocks[at]?.type !== 'heading';
  for (let start = 0; start < blocks.length; start++) {
    if (!isEntry(start)) continue;
    let [end, limit] = [start, blocks.length];
    // It ends where the first part that it names begins.
    for (let at = start; at < Math.min(limit, end + 4) && !listings[at]?.isProse; at++) {
      if (isText(at)) end = at;
      limit = Math.min(limit, ...(listings[at]?.targets.filter((target) => target > at) ?? []));
    }
    const run = listings.slice(start, end + 1);
    const targets = run.flatMap((listing) => listing.targets);
    const sure = run.reduce((sum, listing) => sum + listing.sure, 0);
    const reach = (targets.at(-1) ?? 0) - (targets[0] ?? 0);
    // A list of the phases of a turn also names later headings, but of one part of the book.
    const spansBook =
      start < Math.max(6, blocks.length / 10) && reach > (blocks.length - end) * 0.6;
    const isOrdered =
      targets.filter((target, at) => target >= (targets[at - 1] ?? 0)).length >
      targets.length * 0.6;
    if (targets.length < 3) continue;
    // Rules that are printed again at the back have other rules between them and their copies.
    const between = linesOf(blocks.slice(end + 1, Math.min(limit, end + 200)), words);
    const leadsOn =
      run.some(({ block }) => allNodes([block]).some(isInnerLink)) ||
      limit === blocks.length ||
      between.filter(({ label }) => /\d\.\d/.test(label.number)).length < 3;
    if (isText(end) && isOrdered && leadsOn && (sure > targets.length * 0.6 || spansBook)) {
      const [head, after] = [blocks[start - 1], blocks[end + 1]];
      const isAlone = after?.type === 'heading' || after?.type === 'thematicBreak';
      const hasHead =
        head?.type === 'heading' &&
        start > 1 &&
        !labelOf(textOf(head), words).number &&
        (isAlone || end + 1 === limit);
      const all = blocks.slice(hasHead ? start - 1 : start, end + 1);
      for (const block of all) dropped.add(block);
      const lines = all
        .flatMap((block) => textOf(block).split('\n'))
        .map(oneLine)
        .filter(Boolean);
      remarks.push(
        `A table of contents of ${lines.length} lines was left out, since the site makes its own: from "${lines[0]}" to "${lines.at(-1)}".`,
      );
    }
    start = end;
  }
  return { blocks: blocks.filter((block) => !dropped.has(block)), remarks };
}
