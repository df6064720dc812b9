/** Cuts a book's blocks into sections, one for each heading and numbered rule. */
import type { PhrasingContent, RootContent } from 'mdast';
import { headingOf, labelOf, type Label, type Numbering } from '../../core/book/numbers.ts';
import type { Line } from './lines.ts';
import { allNodes, cut, cutAll, oneLine, paragraph, textOf } from './nodes.ts';
import type { Parts, PartsOf } from './series.ts';
import { hasTitles, runsTitlesIn, titleLength } from './titles.ts';

export interface Section extends Label {
  parts: Parts;
  /** The depth of its heading, if the book gave it one. */
  rank?: number;
  /** The names by which the book's links lead to its heading. */
  anchors: string[];
  blocks: RootContent[];
  sections: Section[];
}

export const emptySection = (title = ''): Section => ({
  number: '',
  label: '',
  title,
  parts: [],
  anchors: [],
  blocks: [],
  sections: [],
});

/** The label as printed, unless the loader would read another number from the heading. */
function readable(printed: Label, words: Numbering): Label {
  if (!printed.number) return labelOf(printed.title, words);
  const label = oneLine(printed.label).replace(printed.title ? /^$/ : /\s*[-–—:]$/, '');
  const read = labelOf(headingOf({ ...printed, label }), words);
  return read.number === printed.number ? read : { ...printed, label: `[${printed.number}]` };
}

const isWordless = ({ type }: { type: string }): boolean =>
  type === 'image' || type === 'footnoteReference';

/** The first section holds what comes before any heading. None is nested yet. */
export function sectionsOf(
  blocks: RootContent[],
  lines: Line[],
  starts: Set<Line>,
  partsOf: PartsOf,
  words: Numbering,
): Section[] {
  const sections = [emptySection()];
  const runsIn = runsTitlesIn([...starts]);
  const levels = Map.groupBy(starts, ({ label }) => partsOf(label.number).length);
  const untitled = [...levels].flatMap(([level, peers]) =>
    level > 1 && !hasTitles(peers) ? level : [],
  );
  const byNode = Map.groupBy(
    [...lines.entries()].filter(([, line]) => starts.has(line)),
    ([, { node }]): RootContent => node,
  );
  const keep = (block: RootContent): void => void sections.at(-1)?.blocks.push(block);
  function keepText(children: PhrasingContent[]): void {
    const block = paragraph(children);
    if (textOf(block).trim() || allNodes(children).some(isWordless)) keep(block);
  }

  function open(
    line: Line,
    next: Line | undefined,
    content: PhrasingContent[],
    isEnd: boolean,
  ): void {
    const parts = partsOf(line.label.number);
    const isAlone =
      !isEnd && !!next && starts.has(next) && partsOf(next.label.number).length <= parts.length;
    const length = titleLength(line, runsIn, isAlone || untitled.includes(parts.length));
    const [head, rest] = cut(content, line.from + length);
    const isHeading = line.node.type === 'heading';
    const title = oneLine(line.label.title.slice(0, length)).replace(
      isHeading ? /(?<=.) ?:$/ : /(?<=.) ?(\.?[-–—]|:|(?<!\.\p{L}?)\.)$/u,
      '',
    );
    sections.push({
      ...emptySection(),
      ...readable({ ...line.label, title }, words),
      parts,
      rank: line.node.type === 'heading' ? line.node.depth : undefined,
      anchors: [line.at === 0 ? [line.node] : [], allNodes(head)]
        .flat()
        .flatMap(({ data }) => data?.anchors ?? []),
    });
    keepText([...(allNodes(head).filter(isWordless) as PhrasingContent[]), ...rest]);
  }

  function add(block: RootContent, after?: RootContent): void {
    const own = byNode.get(block);
    if (own && (block.type === 'paragraph' || block.type === 'heading')) {
      const [before = [], ...pieces] = cutAll(
        block.children,
        own.map(([, { at }]) => at),
      );
      keepText(before);
      const hasFigure = !!after && !['paragraph', 'heading', 'list'].includes(after.type);
      for (const [at, [place, line]] of own.entries())
        open(line, lines[place + 1], pieces[at] ?? [], hasFigure && line.isLast);
    } else if (
      block.type === 'list' &&
      allNodes([block]).some((node) => byNode.has(node as RootContent))
    ) {
      let run: typeof block | undefined;
      for (const [at, item] of block.children.entries()) {
        if (allNodes([item]).some((node) => byNode.has(node as RootContent))) {
          run = undefined;
          addAll(item.children);
        } else if (run) run.children.push(item);
        else keep((run = { ...block, start: (block.start ?? 1) + at, children: [item] }));
      }
    } else if (block.type === 'heading') keepText(block.children);
    else keep(block);
  }
  const addAll = (some: RootContent[]): void =>
    some.forEach((block, at) => add(block, some[at + 1]));

  addAll(blocks);
  return sections;
}
