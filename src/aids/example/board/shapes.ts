/** The geometry of a board's places. A hex is 60 units from flat to flat. */
import type { Box, Point } from '../../../ui/board/view.ts';

/** Hexes are named for what is at their top. */
export type Shape = 'pointed' | 'flat' | 'squares' | 'picture';

export interface Layout {
  shape: Shape;
  box: Box;
  /** The centre of each, by its printed number or its name. */
  places: Record<string, Point>;
}

export const ACROSS = 60;
/** From one row of pointed hexes to the next. */
export const ROW = 52;

export const hasHexes = ({ shape }: Pick<Layout, 'shape'>): boolean =>
  shape === 'pointed' || shape === 'flat';

export const centreOf = ({ places }: Layout, place = ''): Point => places[place] as Point;

/** Counts the far hex and not the near one. */
export function hexDistance(layout: Layout, from: string, to: string): number {
  const [[x, y], [farX, farY]] = [centreOf(layout, from), centreOf(layout, to)];
  const [wide, high] = layout.shape === 'flat' ? [farY - y, farX - x] : [farX - x, farY - y];
  const down = high / ROW;
  const along = wide / ACROSS - down / 2;
  return Math.max(Math.abs(down), Math.abs(along), Math.abs(down + along));
}

const OUTLINES: Record<Shape, string> = {
  pointed: 'm0-35l30 18v34l-30 18-30-18v-34z',
  flat: 'm-35 0l18-30h34l18 30-18 30h-34z',
  squares: 'm-30-30h60v60h-60z',
  picture: 'm-34 0a34 34 0 1 0 68 0a34 34 0 1 0-68 0',
};

/** One path for any number of places. */
export const outlineOf = (layout: Layout, places: string[]): string =>
  places.map((place) => `M${centreOf(layout, place).join(' ')}${OUTLINES[layout.shape]}`).join('');

/** Holds these points with a margin. */
export function boxAround(points: Point[], margin: number): Box {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  const [left, top] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
  return [left, top, Math.max(...xs) + margin - left, Math.max(...ys) + margin - top];
}

/** The least that a close-up shows, and the most that can be read on a phone. */
const [LEAST, READABLE]: [Point, Point] = [
  [300, 230],
  [440, 340],
];

export const isLarge = ({ box }: Layout): boolean => box[2] > READABLE[0] || box[3] > READABLE[1];

/** The part of the board round some places. It has the whole's proportions, so nothing under it jumps. */
export function closeUp(layout: Layout, places: string[]): Box {
  const [left, top, wide, high] = layout.box;
  const [x, y, width, height] = boxAround(
    places.map((place) => centreOf(layout, place)),
    46,
  );
  const share = Math.min(
    1,
    Math.max(width / wide, height / high, Math.min(LEAST[0] / wide, LEAST[1] / high)),
  );
  const start = (middle: number, from: number, whole: number): number =>
    Math.max(from, Math.min(middle - (whole * share) / 2, from + whole * (1 - share)));
  return [
    start(x + width / 2, left, wide),
    start(y + height / 2, top, high),
    wide * share,
    high * share,
  ].map(Math.round) as Box;
}
