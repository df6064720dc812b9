/** Hexes lie in rows, and every second row is half a hex to the right. `C2` is the third hex of the second row. */
import type { Script } from './types.ts';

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

export type Point = [x: number, y: number];

const WIDTH = 60;
const ROW = 52;
const MARGIN = 38;

export function centreOf(hex: string): Point {
  const { column, row } = placeOfHex(hex);
  return [(column + (row % 2) / 2) * WIDTH, row * ROW];
}

/** One path for any number of hexes. */
export const cornersOf = (centres: Point[]): string =>
  centres.map(([x, y]) => `M${x} ${y - 35}l30 18v34l-30 18-30-18v-34z`).join('');

export const hexesOf = ({ columns, rows }: Script['map']): string[] =>
  Array.from({ length: columns * rows }, (_, at) =>
    hexName(at % columns, Math.floor(at / columns)),
  );

export const viewBoxOf = ({ columns, rows }: Script['map']): string =>
  `${-MARGIN} ${-MARGIN} ${(columns - 0.5) * WIDTH + 2 * MARGIN} ${(rows - 1) * ROW + 2 * MARGIN}`;

/** Lays the x axis along the line between two hexes. */
export function lineBetween(
  from: string,
  to: string,
): { transform: string; length: number; middle: Point } {
  const [[x, y], [farX, farY]] = [centreOf(from), centreOf(to)];
  const angle = Math.round((Math.atan2(farY - y, farX - x) * 180) / Math.PI);
  return {
    transform: `translate(${x} ${y}) rotate(${angle})`,
    length: Math.round(Math.hypot(farX - x, farY - y)),
    middle: [(x + farX) / 2, (y + farY) / 2],
  };
}
