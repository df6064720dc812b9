/** Lines of cells, padded so that their columns line up. */
export function inColumns(lines: string[][]): string {
  const widths: number[] = [];
  for (const cells of lines)
    cells.forEach((cell, at) => (widths[at] = Math.max(widths[at] ?? 0, cell.length)));
  return lines
    .map((cells) =>
      cells
        .map((cell, at) => cell.padEnd(widths[at] ?? 0))
        .join('  ')
        .trimEnd(),
    )
    .join('\n');
}

export const counted = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? '' : 's'}`;

/** Other people's words must not steer the terminal. */
export const forTerminal = (text: string): string => text.replace(/[^\P{Cc}\n]/gu, '');
