/** Paragraphs and grids to Markdown's blocks. */
import type { List, PhrasingContent, RootContent, Table } from 'mdast';
import type { Numbering } from '../../../core/book/numbers.ts';
import { headingsOf } from './headings.ts';
import type { Joiner } from './hyphens.ts';
import { BULLET, isRaised, lineOf, linesOf, split, wordsOf } from './page.ts';
import type { Grid, Inset, Line, Span } from './page.ts';
import type { Paragraph } from './paragraphs.ts';

const raise = (text: string): string =>
  text.replace(/\d/g, (digit) => '⁰¹²³⁴⁵⁶⁷⁸⁹'.charAt(Number(digit)));

/** `isPlain` leaves out the weight that a heading has anyway. */
export function phrasesOf(lines: Line[], join: Joiner, isPlain = false): PhrasingContent[] {
  const runs = lines.flatMap((line, row) => {
    const below = lines[row + 1];
    const [cut, glue] = below ? join(line.text, below.text) : [0, ''];
    const words = wordsOf(line.spans);
    return line.spans.map((span, at) => {
      const word = (isRaised(span, line) ? raise : String)(words[at] ?? '');
      const text = at < words.length - 1 ? word : word.slice(0, word.length - cut) + glue;
      const [bold, italic] = [span.bold && !isPlain, span.italic && !isPlain];
      return { text, bold, italic, note: span.note };
    });
  });
  const phrases: PhrasingContent[] = [];
  const write = (value: string): void => {
    const last = phrases.at(-1);
    if (last?.type === 'text') last.value += value;
    else if (value) phrases.push({ type: 'text', value });
  };
  const styles = split(
    runs,
    (a, b) => a.bold !== b.bold || a.italic !== b.italic || a.note !== b.note,
  );
  for (const style of styles) {
    const [{ bold, italic, note }] = style;
    const text = style
      .map((run) => run.text)
      .join('')
      // Some programs give a printed hyphen the code of a soft one.
      .replace(/[\u00ad\u2010]/g, '-')
      .replace(/\p{Cc}/gu, '\ufffd')
      .replace(/(?: ?\.){6,} ?/g, ' … ');
    let phrase: PhrasingContent = { type: 'text', value: text.trim() };
    if (italic) phrase = { type: 'emphasis', children: [phrase] };
    if (bold) phrase = { type: 'strong', children: [phrase] };
    if (note) phrase = { type: 'footnoteReference', identifier: note };
    if (phrase.type === 'text' || !text.trim()) write(text);
    else {
      phrases.push(phrase);
      write(text.endsWith(' ') ? ' ' : '');
    }
  }
  return phrases;
}

function tableOf(grid: Grid, join: Joiner): Table {
  // A scan may have "D R" in one cell for the "DR" of another.
  const texts = grid.flat().map((cell) => lineOf(cell).text);
  const isSpread = (text: string): boolean => /^\S( \S)+$/.test(text);
  const closesUp = texts.some((text) => isSpread(text) && texts.includes(text.replaceAll(' ', '')));
  const cellOf = (cell: Span[], isHead: boolean): PhrasingContent[] => {
    const { text } = lineOf(cell);
    return closesUp && isSpread(text)
      ? [{ type: 'text', value: text.replaceAll(' ', '') }]
      : phrasesOf(linesOf(cell), join, isHead);
  };
  return {
    type: 'table',
    children: grid.map((row, at) => ({
      type: 'tableRow',
      children: row.map((cell) => ({ type: 'tableCell', children: cellOf(cell, at === 0) })),
    })),
  };
}

const NUMBERED = /^(\d{1,2})\.(?: |$)/;

function withoutMarker([first, ...rest]: Paragraph, marker: RegExp): Line[] {
  const spans = first.spans
    .map((span, at) =>
      at ? span : { ...span, text: `${span.text} `.replace(marker, '').replace(/ $/, '') },
    )
    .filter(({ text }) => text.trim());
  return [lineOf(spans), ...rest];
}

/** Adds the rows of a table that has gone on in a new column. */
function extend(table: Table, { children: rows }: Table): void {
  if (JSON.stringify(rows[0]) === JSON.stringify(table.children[0])) rows.shift();
  const isBroken = rows[0]?.children[0]?.children.length === 0;
  for (const [at, { children }] of (isBroken ? (rows.shift()?.children ?? []) : []).entries())
    if (children.length > 0)
      table.children.at(-1)?.children[at]?.children.push({ type: 'text', value: ' ' }, ...children);
  table.children.push(...rows);
}

export function blocksOf(
  items: (Paragraph | Inset)[],
  body: number,
  join: Joiner,
  numbering: Numbering,
): RootContent[] {
  const headings = headingsOf(items, body, numbering);
  const counts = items.map((item) =>
    Array.isArray(item) && !headings.has(item) ? Number(NUMBERED.exec(item[0].text)?.[1]) : NaN,
  );
  const blocks: RootContent[] = [];
  const lists: { list: List; indent: number }[] = [];

  function addItem(item: Paragraph, count?: number): void {
    const indent = item[0].left - item[0].column.left;
    const ordered = count !== undefined;
    const isOver = ({ list, indent: own }: (typeof lists)[number]): boolean =>
      indent < own + body / 2 &&
      (list.ordered !== ordered ||
        (ordered
          ? count !== (list.start ?? 1) + list.children.length
          : lists.length > 1 && indent < own - body / 2));
    for (let last = lists.at(-1); last && isOver(last); last = lists.at(-1)) lists.pop();
    const parent = lists.at(-1);
    const isNext =
      ordered && parent && count === (parent.list.start ?? NaN) + parent.list.children.length;
    if (!parent || (indent >= parent.indent + body / 2 && !isNext)) {
      const list: List = { type: 'list', ordered, start: count, spread: false, children: [] };
      (parent?.list.children.at(-1)?.children ?? blocks).push(list);
      lists.push({ list, indent });
    }
    const children = phrasesOf(withoutMarker(item, ordered ? NUMBERED : BULLET), join);
    lists.at(-1)?.list.children.push({
      type: 'listItem',
      spread: false,
      children: [{ type: 'paragraph', children }],
    });
  }

  function addInset({ content, top }: Inset, before?: Paragraph | Inset): void {
    if (!Array.isArray(content)) return void blocks.push(content);
    const [table, last] = [tableOf(content, join), blocks.at(-1)];
    const isHigher = before && 'top' in before && top < before.bottom;
    if (
      isHigher &&
      last?.type === 'table' &&
      last.children[0]?.children.length === content[0]?.length
    )
      extend(last, table);
    else blocks.push(table);
  }

  for (const [at, item] of items.entries()) {
    const [heading, count = NaN] = [headings.get(item), counts[at]];
    const isCounted = counts[at - 1] === count - 1 || counts[at + 1] === count + 1;
    if (Array.isArray(item) && (isCounted || BULLET.test(item[0].text))) {
      addItem(item, isCounted ? count : undefined);
      continue;
    }
    lists.length = 0;
    if (!Array.isArray(item)) addInset(item, items[at - 1]);
    else if (!heading) blocks.push({ type: 'paragraph', children: phrasesOf(item, join) });
    else {
      const children = phrasesOf(item, join, true).map((it) =>
        it.type === 'text' ? { ...it, value: heading.recase(it.value) } : it,
      );
      blocks.push({ type: 'heading', depth: heading.depth, children });
    }
  }
  return blocks;
}
