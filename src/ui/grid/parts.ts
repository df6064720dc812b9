/** Cuts a wide table into parts, each with the headers of its rows. */

type Extent = [left: number, right: number];

const cellsOf = (table: HTMLTableElement): HTMLTableCellElement[] =>
  [...table.rows].flatMap((row) => [...row.cells]);

/** Where each cell lies when the table is as narrow as its words allow. */
function measure(table: HTMLTableElement): Extent[] {
  const probe = table.cloneNode(true) as HTMLTableElement;
  probe.style.cssText = 'width:0;min-width:0';
  for (const cell of cellsOf(probe)) cell.style.cssText += ';position:static;overflow-wrap:normal';
  table.after(probe);
  const spans = cellsOf(probe).map(({ offsetLeft, offsetWidth }): Extent => [
    offsetLeft,
    offsetLeft + offsetWidth,
  ]);
  probe.remove();
  return spans;
}

/** None, if it fits in `paper` pixels. */
export function partsOf(table: HTMLTableElement, paper: number): HTMLTableElement[] {
  const spans = measure(table);
  const starts = [...new Set(spans.map(([left]) => left))].sort((a, b) => a - b);
  const end = spans.reduce((most, [, right]) => Math.max(most, right), 0);
  const headers = spans[0]?.[1] ?? 0;
  const isTitled = headers > end / 2;
  const lead = isTitled ? (starts[1] ?? end) - 1 : headers - 1;
  const groups: number[][] = [];
  starts.forEach((left, at) => {
    const group = groups.at(-1);
    if (left < lead) return;
    if (group && lead + (starts[at + 1] ?? end) - (group[0] ?? 0) <= paper) group.push(left);
    else groups.push([left]);
  });
  if (groups.length < 2) return [];
  return groups.map((group) => {
    const part = table.cloneNode(true) as HTMLTableElement;
    const kept = [...starts.filter((left) => left < lead), ...group];
    cellsOf(part).forEach((cell, at) => {
      const [from = 0, to = 0] = spans[at] ?? [];
      const columns = kept.filter((left) => left >= from && left < to - 1).length;
      if (columns > 0) cell.colSpan = columns;
      else cell.remove();
    });
    part.style.marginBottom = '1rem';
    return part;
  });
}
