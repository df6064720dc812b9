/** A table of data becomes a full grid. One that only lays out a page gives way to its text. */
import type { Element } from 'hast';
import type { Handle } from 'hast-util-to-mdast';
import type { Nodes, PhrasingContent, RootContent, TableCell, TableRow } from 'mdast';
import * as tree from './tree.ts';

const { attribute, descendants, element, elementsIn, holds, isBlank, textOf } = tree;

const PROSE = 80;
const WIDEST = 200;
const RULE_NUMBER = /^[[(]?[A-Z]?\d+(\.\w+)+[.)\]]?$/;

function rowsOf(table: Element): Element[][] {
  const parts = elementsIn(table).filter((part) => /^t(head|body|foot)$/.test(part.tagName));
  const rank = (part: Element) => ['thead', 'tbody', 'tfoot'].indexOf(part.tagName);
  return parts
    .sort((a, b) => rank(a) - rank(b))
    .flatMap((part) => {
      const rows = elementsIn(part).map((row) =>
        elementsIn(row).filter((one) => tree.is(one, /^t[dh]$/)),
      );
      for (const [at, cells] of rows.entries())
        for (const cell of cells) {
          if (part.tagName === 'thead') cell.tagName = 'th';
          const span = parseInt(attribute(cell, 'rowSpan'));
          cell.properties.rowSpan = span === 0 ? rows.length - at : span || 1;
        }
      return rows;
    });
}

/** A merged cell stands in every place that it covers. */
function gridOf(rows: Element[][]): (Element | undefined)[][] {
  const grid = rows.map((): (Element | undefined)[] => []);
  for (const [top, cells] of rows.entries()) {
    let left = 0;
    for (const cell of cells) {
      while (grid[top]?.[left]) left++;
      const width = Math.min(Math.max(parseInt(attribute(cell, 'colSpan')) || 1, 1), WIDEST);
      for (const row of grid.slice(top, top + Math.max(Number(cell.properties.rowSpan), 1)))
        for (let at = left; at < left + width; at++) row[at] ??= cell;
      left += width;
    }
  }
  // A column in which no cell begins comes of a span that is wider than it need be.
  const starts = new Set(
    grid.flatMap((row) => row.flatMap((cell, at) => (cell === row[at - 1] ? [] : at))),
  );
  const columns = [...starts].sort((a, b) => a - b);
  return grid.map((row) => columns.map((at) => row[at]));
}

function isLayout(table: Element, rows: Element[][]): boolean {
  const cells = rows.flat();
  if (attribute(table, 'role') === 'presentation' || cells.length < 2) return true;
  const hasHead = rows.length > 1 && cells.some((cell) => cell.tagName === 'th');
  const isPage = (cell: Element) => {
    const blocks = descendants(cell).filter((one) => tree.is(one, /^(p|h[1-6]|br|li|table)$/));
    return holds(cell, tree.HEADING)
      ? blocks.length > 1
      : !hasHead && blocks.length > 2 && textOf(cell).length > 500;
  };
  const isFull = (cell: Element) => textOf(cell).length > PROSE || holds(cell, /^(table|img)$/);
  return (
    cells.some(isPage) ||
    rows.every((row) => row.length < 2 || (!hasHead && row.length < 3 && row.some(isBlank))) ||
    (rows.length === 1 && cells.some(isFull))
  );
}

/** Rules set with the number in one column and the text in the next. */
function isRules(rows: Element[][]): boolean {
  const numbered = rows.filter(([number]) => number && RULE_NUMBER.test(textOf(number)));
  const sentences = numbered.filter(
    ([, body]) => body && /\S+ \S+ \S+ .*[.:;]$/.test(textOf(body)),
  );
  return rows.every((row) => row.length <= 2) && sentences.length >= Math.max(rows.length / 2, 1);
}

/** A cell is one line in Markdown, so blocks in it are set apart by breaks. */
function lineOf(nodes: Nodes[]): PhrasingContent[] {
  const linesOf = (node: Nodes): PhrasingContent[][] => {
    if (node.type === 'code') return [[{ type: 'inlineCode', value: node.value }]];
    if (node.type === 'paragraph' || node.type === 'heading') return [node.children];
    if (node.type === 'tableRow') {
      const cells = node.children.map((cell) => cell.children).filter((cell) => cell.length);
      return [cells.flatMap((cell, at) => (at ? [{ type: 'text', value: ' | ' }, ...cell] : cell))];
    }
    if (node.type !== 'list') return 'children' in node ? node.children.flatMap(linesOf) : [];
    return node.children.map((item, at) => [
      { type: 'text', value: node.ordered ? `${(node.start ?? 1) + at}. ` : '• ' },
      ...lineOf(item.children),
    ]);
  };
  return nodes
    .flatMap(linesOf)
    .filter((line) => line.length)
    .flatMap((line, at) => (at ? [{ type: 'break' }, ...line] : line));
}

const isBold = (node: Element): boolean =>
  node.children.every(
    (one) => isBlank(one) || (one.type === 'element' && (one.tagName === 'strong' || isBold(one))),
  );

export const table: Handle = (state, node) => {
  const flow = (part: Element): RootContent[] => state.toFlow(state.all(part));
  const rows = rowsOf(node);
  const blocks = elementsIn(node)
    .filter((part) => part.tagName === 'caption')
    .flatMap(flow);
  if (isRules(rows))
    for (const [number, body] of rows) {
      if (!number || !body || holds(number, /^(img|note-call)$/)) continue;
      tree.prepend(body, [tree.text(`${textOf(number)} `)]);
      number.children = [];
    }
  else if (!isLayout(node, rows)) return [...blocks, ...dataTable(gridOf(rows), flow)];
  return [...blocks, ...rows.flat().flatMap(flow)];
};

function dataTable(
  full: (Element | undefined)[][],
  flow: (cell: Element) => RootContent[],
): RootContent[] {
  const grid = full.filter((row) => row.some((cell) => cell && !isBlank(cell)));
  const isBand = (row: (Element | undefined)[] = []) =>
    row.length > 1 && row.every((cell) => cell === row[0]);
  // A cell across the whole top is the table's title.
  const title = isBand(grid[0]) && grid.length > 1 ? grid.shift()?.[0] : undefined;
  const seen = new Set([title]);
  const rows = grid.map((row): TableRow => {
    const cells = row.map((cell = element('td')): TableCell => {
      // A result that spans two columns holds in both, and a blank would say that it does not.
      const isShown = !seen.has(cell) || (!isBand(row) && textOf(cell).length <= PROSE);
      seen.add(cell);
      return { type: 'tableCell', children: isShown ? lineOf(flow(cell)) : [] };
    });
    return { type: 'tableRow', children: cells };
  });
  const [head] = grid;
  if (!head) return [];
  const filled = head.filter((cell) => cell !== undefined).filter((cell) => !isBlank(cell));
  const hasCorner = head.length > 2 && filled.length === head.length - 1 && filled[0] !== head[0];
  if (!hasCorner && !filled.every((cell) => cell.tagName === 'th' || isBold(cell)))
    rows.unshift({
      type: 'tableRow',
      children: head.map(() => ({ type: 'tableCell', children: [] })),
    });
  const align = (grid.at(-1) ?? []).map(
    (cell) =>
      (['center', 'right'] as const).find((side) => side === cell?.properties.align) ?? null,
  );
  const name = title ? lineOf(flow(title)) : [];
  const above: RootContent[] = name.length
    ? [{ type: 'paragraph', children: [{ type: 'strong', children: name }] }]
    : [];
  return [...above, { type: 'table', align, children: rows }];
}
