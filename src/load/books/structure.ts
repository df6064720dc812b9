/** Finds a book's chapters and rules. */
import type { FootnoteDefinition, RootContent, TableRow } from 'mdast';
import { labelOf, type Numbering } from '../../core/book/numbers.ts';
import { withoutContents } from './contents.ts';
import { isTitle, linesOf, standsOut, type Line } from './lines.ts';
import type { Manuscript } from './manuscript.ts';
import { nest } from './nesting.ts';
import { allNodes, isFinished, oneLine, paragraph, rewrite, textOf } from './nodes.ts';
import { outlineNumbers } from './outline-numbers.ts';
import { compoundsIn, mendProse } from './prose.ts';
import { emptySection, sectionsOf, type Section } from './sections.ts';
import { numberedLines } from './sequence.ts';
import { schemeOf } from './series.ts';

export interface Book {
  /** Its title if it has one, its opening, and its chapters. */
  root: Section;
  footnotes: Map<string, FootnoteDefinition>;
  remarks: string[];
}

const withAllUnder = (section: Section): Section[] => [
  section,
  ...section.sections.flatMap(withAllUnder),
];

/** In reading order, with the opening first. */
export const sectionsOfBook = ({ root }: Book): Section[] => withAllUnder(root);

/** Each section with its own text, and after that the footnotes that it cites. */
export function plainRules(book: Book): { number: string; title: string; text: string }[] {
  return sectionsOfBook(book).flatMap((section) => {
    const { number, title, blocks } = section;
    const notes = allNodes(blocks).flatMap((node) =>
      node.type === 'footnoteReference' ? (book.footnotes.get(node.identifier) ?? []) : [],
    );
    const text = [...blocks, ...new Set(notes)]
      .map((block) => textOf(block).trim())
      .filter(Boolean)
      .join('\n\n');
    return section === book.root && !text ? [] : { number, title, text };
  });
}

/** The first heading names the book, unless it is only the first of the chapters. */
function takeTitle(root: Section, sections: Section[], stated?: string): void {
  const [first, ...rest] = sections;
  root.title = oneLine(stated ?? '');
  if (!first || first.number || root.blocks.map(textOf).join('').length > 200) return;
  const peers = rest.filter(({ rank }) => (rank ?? Infinity) <= (first.rank ?? 0));
  const isTitled =
    first.rank === undefined
      ? root.blocks.length === 0 && !stated
      : peers.length === 0 ||
        first.title.toLowerCase() === root.title.toLowerCase() ||
        (!stated &&
          (peers.length === 1 ||
            first.blocks.length + rest.indexOf(peers[0] as Section) === 0 ||
            peers[0]?.number));
  if (!isTitled) return;
  // "Rulebook" says less than the file's own "Two Rivers rulebook".
  const isFuller =
    !first.title.includes(' ') &&
    root.title.toLowerCase().endsWith(` ${first.title.toLowerCase()}`);
  Object.assign(root, {
    title: isFuller ? root.title : first.title,
    anchors: first.anchors,
    blocks: [...root.blocks, ...first.blocks],
  });
  sections.shift();
}

/** In a file with no headings, a line that stands alone in bold or capitals is one. */
function unmarkedHeadings(lines: Line[], rules: Set<Line>): Line[] {
  if (lines.filter(({ node }) => node.type === 'heading').length > 1) return [];
  return lines.filter(
    (line, at) =>
      !line.label.number &&
      line.at === 0 &&
      !line.nesting &&
      standsOut(line) &&
      isTitle(line) &&
      !/[.!]$/.test(line.text) &&
      !!lines[at + 1] &&
      !(rules.has(lines[at - 1] as Line) && !lines[at - 1]?.label.title),
  );
}

/** Some books are laid out as a table, with each rule's number in a column beside its text. */
function outOfTables(blocks: RootContent[], words: Numbering): RootContent[] {
  const printed = new Set(linesOf(blocks, words).map(({ label }) => label.number));
  const isRule = ({ children: [first, ...rest] }: TableRow): boolean => {
    const { number, title } = labelOf(first ? textOf(first).trim() : '', words);
    return (
      /\d\D+\d/.test(number) &&
      !title &&
      !printed.has(number) &&
      isFinished(rest.map(textOf).join(''))
    );
  };
  return blocks.flatMap((block) =>
    block.type === 'table' &&
    block.children.filter(isRule).length > Math.max(1, block.children.length / 2)
      ? block.children.map((row) =>
          paragraph(
            row.children.flatMap(({ children }) => [{ type: 'text', value: ' ' }, ...children]),
          ),
        )
      : block,
  );
}

export function structureOf(manuscript: Manuscript, words: Numbering): Book {
  const footnotes = new Map<string, FootnoteDefinition>();
  const text: RootContent[] = rewrite(manuscript.blocks, (node) => {
    if (node.type !== 'footnoteDefinition') return node;
    // The second of one name is kept too, as one that nothing cites.
    footnotes.set(footnotes.has(node.identifier) ? `\0${footnotes.size}` : node.identifier, node);
    return [];
  });
  const { blocks, remarks } = withoutContents(outOfTables(text, words), words);
  const lines = linesOf(blocks, words);
  const partsOf = schemeOf(
    lines.map(({ label }) => label.number).filter((number) => number.includes('.')),
  );
  const starts = numberedLines(lines, partsOf, words);
  for (const [line, number] of outlineNumbers(lines, starts, words)) {
    const label = number === line.label.number ? line.label.label : number;
    line.label = { ...line.label, number, label };
    starts.add(line);
  }
  for (const line of unmarkedHeadings(lines, starts)) starts.add(line);
  for (const line of lines) if (line.node.type === 'heading') starts.add(line);

  const [root = emptySection(), ...sections] = sectionsOf(blocks, lines, starts, partsOf, words);
  takeTitle(root, sections, manuscript.title);
  const compounds = compoundsIn(lines.map((line) => line.text).join('\n'));
  const cited = new Set(
    allNodes([...blocks, ...footnotes.values()]).flatMap((node) =>
      node.type === 'footnoteReference' ? node.identifier : [],
    ),
  );
  const uncited = [...footnotes].flatMap(([name, note]) => (cited.has(name) ? [] : note));
  (sections.at(-1) ?? root).blocks.push(...uncited.flatMap(({ children }) => children));
  if (uncited.length > 0)
    remarks.push(
      `Footnotes that nothing cites are at the end of the book, as text: ${uncited.length}.`,
    );
  for (const section of [root, ...sections]) {
    section.anchors.push(...allNodes(section.blocks).flatMap(({ data }) => data?.anchors ?? []));
    section.blocks = mendProse(section.blocks, compounds);
  }
  nest(root, sections);
  return { root, footnotes, remarks: [...manuscript.remarks, ...remarks] };
}
