/** Hexes lie in rows, and every second row is half a hex to the right. `C2` is the third hex of the second row. */
export const HEX_NAME = /^[A-Z][1-9]\d?$/;

export const hexName = (column: number, row: number): string =>
  String.fromCharCode(65 + column) + (row + 1);

/** Both count from 0. */
export const placeOfHex = (hex: string): { column: number; row: number } => ({
  column: hex.charCodeAt(0) - 65,
  row: Number(hex.slice(1)) - 1,
});

/** Counts the far hex and not the near one. */
export function hexDistance(from: string, to: string): number {
  const [near, far] = [placeOfHex(from), placeOfHex(to)];
  const down = far.row - near.row;
  const along = far.column - (far.row >> 1) - (near.column - (near.row >> 1));
  return Math.max(Math.abs(down), Math.abs(along), Math.abs(down + along));
}
