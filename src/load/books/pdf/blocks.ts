/** Paragraphs and grids to Markdown's blocks. */
import type { List, ListItem, PhrasingContent, RootContent, Table } from 'mdast';
import type { Joiner } from './hyphens.ts';
import { BULLET, isRaised, lineOf, linesOf, median, split, wordsOf } from './page.ts';
import type { Grid, Inset, Line } from './page.ts';
import { isBold } from './paragraphs.ts';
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
  return {
    type: 'table',
    children: grid.map((row, at) => ({
      type: 'tableRow',
      children: row.map((cell) => ({
        type: 'tableCell',
        children: phrasesOf(linesOf(cell), join, at === 0),
      })),
    })),
  };
}

/** How much a heading stands out. Nothing, for other paragraphs. */
function weightOf(lines: Paragraph, body: number): number | undefined {
  const text = lines.map((line) => line.text).join(' ');
  const size = median(lines.map((line) => line.size));
  if (lines.length > 3 || text.length > 160 || !/\p{L}{2}|\d/u.test(text) || BULLET.test(text))
    return undefined;
  if (size > body * 1.14) return /^\p{Ll}|,$/u.test(text) && size < body * 1.3 ? undefined : size;
  const standsOut = lines.every(isBold) && size > body * 0.85;
  if (!standsOut || /^\p{Ll}{2}|\p{L}[.,;!]$/u.test(text) || text.length > 100) return undefined;
  return Math.max(size, body) * (/\p{Ll}/u.test(text) ? 0.9 : 0.99);
}

function withoutBullet([first, ...rest]: Paragraph): Line[] {
  const spans = first.spans
    .map((span, at) =>
      at ? span : { ...span, text: `${span.text} `.replace(BULLET, '').replace(/ $/, '') },
    )
    .filter(({ text }) => text);
  return [lineOf(spans), ...rest];
}

export function blocksOf(items: (Paragraph | Inset)[], body: number, join: Joiner): RootContent[] {
  const weights = items.map((item) => (Array.isArray(item) ? weightOf(item, body) : undefined));
  const ranks = split(
    [...new Set(weights.filter((weight) => weight !== undefined))].sort((a, b) => b - a),
    (weight, _, [top = 0]) => weight < top * 0.94,
  );
  const blocks: RootContent[] = [];
  let lists: { list: List; indent: number }[] = [];
  for (const [at, item] of items.entries()) {
    const weight = weights[at];
    if (Array.isArray(item) && BULLET.test(item[0].text)) {
      const indent = item[0].left - item[0].column.left;
      while (lists.length > 1 && indent < (lists.at(-1)?.indent ?? 0) - body / 2) lists.pop();
      const parent = lists.at(-1);
      if (!parent || indent > parent.indent + body / 2) {
        const list: List = { type: 'list', ordered: false, spread: false, children: [] };
        (parent?.list.children.at(-1)?.children ?? blocks).push(list);
        lists.push({ list, indent });
      }
      const children: ListItem['children'] = [
        { type: 'paragraph', children: phrasesOf(withoutBullet(item), join) },
      ];
      lists.at(-1)?.list.children.push({ type: 'listItem', spread: false, children });
      continue;
    }
    lists = [];
    if (weight !== undefined && Array.isArray(item)) {
      const depth = Math.min(6, ranks.findIndex((rank) => rank.includes(weight)) + 1) as 1;
      blocks.push({ type: 'heading', depth, children: phrasesOf(item, join, true) });
    } else if (Array.isArray(item))
      blocks.push({ type: 'paragraph', children: phrasesOf(item, join) });
    else if (!Array.isArray(item.content)) blocks.push(item.content);
    else {
      const [table, last, before] = [tableOf(item.content, join), blocks.at(-1), items[at - 1]];
      // A table that starts higher up than the one before ends has gone on in a new column.
      const goesOn = before && 'top' in before && item.top < before.bottom;
      const [head] = table.children;
      if (
        goesOn &&
        last?.type === 'table' &&
        last.children[0]?.children.length === head?.children.length
      ) {
        const isRepeated = JSON.stringify(head) === JSON.stringify(last.children[0]);
        last.children.push(...table.children.slice(isRepeated ? 1 : 0));
      } else blocks.push(table);
    }
  }
  return blocks;
}
