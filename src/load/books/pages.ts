/** Shares a book's sections out among pages: one a chapter, unless that is too long or far too short. */
import type { Nodes, RootContent } from 'mdast';
import { headingOf } from '../../core/book/numbers.ts';
import { cached } from '../../core/maps.ts';
import { allNodes, paragraph, textOf } from './nodes.ts';
import type { Section } from './sections.ts';
import { strideOf } from './series.ts';

/** In letters, with an allowance for the markup of each heading and cell. */
const SIZES = { longest: 90_000, split: 50_000, tiny: 1500, gathered: 8000, heading: 80, node: 6 };
const MANY = { chapters: 12, scraps: 7 };

/** A stretch of a page. One that carries on a section from the last page has no heading. */
interface Passage {
  section: Section;
  /** How far down the book's tree it is. */
  level: number;
  hasHeading: boolean;
  blocks: RootContent[];
}

export interface BookPage {
  title: string;
  /** The section whose heading is the title. */
  head?: Section;
  passages: Passage[];
}

const known = new WeakMap<Nodes | Section, number>();
const sizeOfBlock = (block: Nodes): number =>
  cached(known, block, () => textOf(block).length + allNodes([block]).length * SIZES.node);
const sum = <Item>(items: Item[], size: (item: Item) => number): number =>
  items.reduce((total, item) => total + size(item), 0);
const sizeOf = (passages: Passage[]): number =>
  sum(passages, ({ blocks }) => SIZES.heading + sum(blocks, sizeOfBlock));

/** Runs of about equal size, none much over `most` unless one item is. */
function pack<Item>(items: Item[], size: (item: Item) => number, most: number): Item[][] {
  const total = sum(items, size);
  const share = total / Math.ceil(total / most);
  let filled = 0;
  const runOf = (item: Item): number =>
    Math.floor(((filled += size(item)) - size(item) / 2) / share);
  return [...Map.groupBy(items, runOf).values()];
}

/** A block that no page could hold, in parts. A table repeats its header. */
function partsOf(block: RootContent): RootContent[] {
  if (sizeOfBlock(block) <= SIZES.longest) return [block];
  const fits = (nodes: Nodes[]) => nodes.every((node) => sizeOfBlock(node) <= SIZES.split);
  if (block.type === 'table' && fits(block.children))
    return pack(block.children.slice(1), sizeOfBlock, SIZES.split).map((rows) => ({
      ...block,
      children: [...block.children.slice(0, 1), ...rows],
    }));
  if (block.type === 'list' && fits(block.children))
    return pack(block.children, sizeOfBlock, SIZES.split).map((children) => ({
      ...block,
      start: (block.start ?? 1) + block.children.findIndex((item) => item === children[0]),
      children,
    }));
  if (block.type === 'paragraph' && fits(block.children))
    return pack(block.children, sizeOfBlock, SIZES.split).map(paragraph);
  if (block.type === 'list' || block.type === 'listItem' || block.type === 'blockquote')
    return block.children
      .flatMap((child) => (child.type === 'listItem' ? child.children : child))
      .flatMap(partsOf);
  return (textOf(block).match(/[^]{1,5000}(?:\s|$)|[^]{1,5000}/gu) ?? []).map(paragraph);
}

const passagesOf = (section: Section, level: number): Passage[] => [
  { section, level, hasHeading: true, blocks: section.blocks },
  ...section.sections.flatMap((each) => passagesOf(each, level + 1)),
];

/** The largest stretches of a section that each fit on a page. */
function stretchesOf(section: Section, level: number, most: number): Passage[][] {
  const whole = passagesOf(section, level);
  if (sizeOf(whole) <= most) return [whole];
  const [first = [], ...rest] = pack(section.blocks.flatMap(partsOf), sizeOfBlock, SIZES.split);
  return [
    ...[first, ...rest].map((blocks, at) => [{ section, level, hasHeading: at === 0, blocks }]),
    ...section.sections.flatMap((each) => stretchesOf(each, level + 1, SIZES.split)),
  ];
}

const nameOf = (section?: Section): string => (section?.title || section?.label) ?? '';

/** Such as "8.5–8.9", if the page starts and ends with numbers of the book's own. */
function spanOf(passages: Passage[]): string | undefined {
  const top = Math.min(...new Set(passages.map(({ level }) => level)));
  const tops = passages.filter(({ level }, at) => level === top || at === 0);
  const [first = '', last = first] = [tops[0], tops.at(-1)].map((each) => each?.section.number);
  const isSpan = passages[0]?.hasHeading && first && last && first !== last;
  return isSpan ? `${first}–${last}` : undefined;
}

function gatheredPage(chapters: Section[]): BookPage {
  const passages = chapters.flatMap((chapter) => passagesOf(chapter, 1));
  const [first, last] = [nameOf(chapters[0]), nameOf(chapters.at(-1))];
  const names = first.length + last.length < 50 ? `${first} – ${last}` : `${first} …`;
  return { title: (!chapters[0]?.title && spanOf(passages)) || names, passages };
}

function pagesOfChapter(chapter: Section): BookPage[] {
  const runs = pack(stretchesOf(chapter, 1, SIZES.longest), sizeOf, SIZES.split);
  return runs.map((run, at) => {
    const passages = run.flat();
    if (at === 0) return { title: headingOf(chapter), head: chapter, passages };
    const span = spanOf(passages);
    return {
      title: (!chapter.title && span) || `${nameOf(chapter)} (${span ?? at + 1})`,
      passages,
    };
  });
}

/** A part, such as "The air game", holds chapters and is none itself. */
function isPart(section: Section, chapters: number): boolean {
  const { sections, parts } = section;
  const inner = sections.filter(
    (each) =>
      each.parts.length === 1 && each.sections.some((rule) => rule.parts[0] === each.parts[0]),
  );
  const holdsRules = sections.filter(({ word }) => word).length * 2 > sections.length;
  const isLong =
    (chapters <= 2 || holdsRules) &&
    sections.length > 1 &&
    parts.length === 0 &&
    sizeOf(passagesOf(section, 1)) > SIZES.split / 2;
  return isLong || inner.length * 2 > sections.length;
}

function chaptersOf(sections: Section[]): Section[] {
  return sections.flatMap((section) => {
    if (!isPart(section, sections.length)) return section;
    const inner = section.sections.splice(0);
    return [section, ...chaptersOf(inner)];
  });
}

const sizeOfChapter = (chapter: Section): number =>
  cached(known, chapter, () => sizeOf(passagesOf(chapter, 1)));

/** Cuts a list wherever two neighbours do not belong together. */
function runsOf<Item>(items: Item[], belong: (last: Item, next: Item) => boolean): Item[][] {
  let run = 0;
  return [
    ...Map.groupBy(items, (item, at) =>
      at > 0 && belong(items[at - 1] as Item, item) ? run : ++run,
    ).values(),
  ];
}

/** The chapters of each page. Scraps share one, and so do rules that lie in no chapter. */
function shared(chapters: Section[]): Section[][] {
  const total = sum(chapters, sizeOfChapter);
  const fits = (chapter: Section): boolean => sizeOfChapter(chapter) < SIZES.split;
  if (chapters.length > MANY.chapters && total < chapters.length * SIZES.tiny) {
    const most = Math.min(SIZES.split, Math.max(SIZES.gathered, total / MANY.chapters));
    return runsOf(chapters, (last, next) => fits(last) && fits(next)).flatMap((run) =>
      pack(run, sizeOfChapter, most),
    );
  }
  const isScrap = (each: Section): boolean =>
    (!each.number || (!!each.word && each.sections.length === 0)) &&
    sizeOfChapter(each) < SIZES.tiny;
  const scraps = new Set(
    runsOf(chapters, (last, next) => isScrap(last) && isScrap(next))
      .filter((run) => run.length > MANY.scraps)
      .flat(),
  );
  const isLoose = (each: Section): boolean =>
    scraps.has(each) ||
    (fits(each) &&
      (each.parts.length > 1 || (!each.title && !each.word && each.sections.length === 0)));
  const startsChapter = ({ parts: last }: Section, { parts }: Section): boolean =>
    last[0] !== parts[0] && strideOf(last, parts) === 'opens';
  return runsOf(
    chapters,
    (last, next) => isLoose(last) && isLoose(next) && !startsChapter(last, next),
  ).flatMap((run) => pack(run, sizeOfChapter, SIZES.split));
}

/** The first page is the book's opening. The chapters are taken out of `root`. */
export function pagesOf(root: Section): BookPage[] {
  // Headings before the first chapter that rank below it, such as "Read this first", are front matter.
  const top = Math.min(...new Set(root.sections.map(({ rank }) => rank ?? 0)));
  const first = root.sections.findIndex(({ number, rank = 0 }) => number || rank === top);
  const front = root.sections.slice(0, Math.max(0, first));
  const isShort = sum(front, sizeOfChapter) < SIZES.gathered;
  const holders = new Set(root.sections.filter(({ sections }) => sections.length > 0));
  const chapters = chaptersOf(root.sections.splice(isShort ? front.length : 0));
  const pages = pagesOfChapter(root);

  let waiting: RootContent[] = [];
  for (const run of shared(chapters)) {
    const only = run.length === 1 ? run[0] : undefined;
    const isEmpty = only && only.blocks.length + only.sections.length === 0;
    // A heading with nothing under it would be a blank page, so it stands over the next.
    if (isEmpty && (!only.number || holders.has(only)) && only !== chapters.at(-1)) {
      waiting.push(paragraph([{ type: 'strong', children: paragraph(headingOf(only)).children }]));
      continue;
    }
    const made = only ? pagesOfChapter(only) : [gatheredPage(run)];
    const [opening] = made[0]?.passages ?? [];
    if (opening) opening.blocks = [...waiting, ...opening.blocks];
    waiting = [];
    pages.push(...made);
  }
  return pages;
}
