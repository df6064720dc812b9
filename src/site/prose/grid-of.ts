/** Gives a written table the markup of our grids, going by what its cells hold. */
import { parse, type HTMLElement } from 'node-html-parser';

/** In letters. Longer words wrap, a longer label is no row's header, and a longer text needs more room. */
const [SHORT, LABEL, SENTENCE] = [14, 32, 60];

const textOf = (cell: HTMLElement): string => cell.text.replace(/\s+/g, ' ').trim();
const isEmpty = (cell: HTMLElement): boolean => !textOf(cell) && !cell.querySelector('img, svg');
const cellsOf = (row: HTMLElement): HTMLElement[] =>
  row.children.filter(({ rawTagName }) => /^t[dh]$/.test(rawTagName));
const wraps = (cell: HTMLElement): boolean =>
  textOf(cell).length > SHORT && /\p{L}{3}/u.test(textOf(cell));

/** The cells that lie in one column alone, by column. */
function columnsOf(rows: HTMLElement[]): HTMLElement[][] {
  const columns: HTMLElement[][] = [];
  const freeFrom: number[] = [];
  rows.forEach((row, down) => {
    let at = 0;
    for (const cell of cellsOf(row)) {
      const spanOf = (name: string): number => Math.min(Number(cell.getAttribute(name)) || 1, 1000);
      while ((freeFrom[at] ?? 0) > down) at++;
      if (spanOf('colspan') === 1) (columns[at] ??= []).push(cell);
      for (const end = at + spanOf('colspan'); at < end; at++)
        freeFrom[at] = down + spanOf('rowspan');
    }
  });
  return columns;
}

/** Takes and gives what is inside `<table>`. */
export function gridOf(inside: string): string {
  const table = parse(inside);
  const parts = table.children;
  const rows = parts
    .flatMap((part) => (part.rawTagName === 'tr' ? part : part.children))
    .filter(({ rawTagName }) => rawTagName === 'tr');
  const isHead = (row: HTMLElement): boolean =>
    row.parentNode?.rawTagName === 'thead' ||
    cellsOf(row).every((cell) => cell.rawTagName === 'th');
  const body = rows.slice(
    Math.max(
      0,
      rows.findIndex((row) => !isHead(row)),
    ),
  );
  const above = rows.slice(0, rows.length - body.length);
  // Markdown cannot write a table without a header.
  const head = above.filter((row) => !cellsOf(row).every(isEmpty));

  const columns = columnsOf(body);
  const labels = columns[0] ?? [];
  const hasLabels = columns.length > 1 && labels.every((cell) => textOf(cell).length <= LABEL);
  for (const cell of hasLabels ? labels : []) {
    cell.classList.add('label');
    cell.tagName = 'th';
    cell.setAttribute('scope', 'row');
  }
  for (const cell of columns.filter((column) => column.some(wraps)).flat())
    cell.classList.add('words');
  for (const cell of hasLabels ? (columnsOf(head)[0] ?? []) : []) cell.classList.add('corner');
  columnsOf(head).forEach((column, at) => {
    if (columns[at]?.some(wraps)) for (const cell of column) cell.classList.add('words');
  });
  for (const cell of rows.flatMap(cellsOf)) {
    if (wraps(cell)) cell.classList.add(textOf(cell).length > SENTENCE ? 'longer' : 'long');
    if (!isEmpty(cell)) continue;
    // A header with nothing to say would be read out as one.
    cell.tagName = 'td';
    cell.removeAttribute('scope');
  }

  const titles = parts.filter(({ rawTagName }) => /^(caption|colgroup)$/.test(rawTagName));
  for (const title of titles)
    if (title.rawTagName === 'caption') title.innerHTML = `<span>${title.innerHTML}</span>`;
  return `${titles.join('')}${head[0] ? `<thead>${head.join('')}</thead>` : ''}<tbody>${body.join('')}</tbody>`;
}
