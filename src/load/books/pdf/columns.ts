/** The order of reading: a page is cut along its gutters, and then each part of it. */
import { boxOf, heightOf, isLevel, MARKER, middleOf, split, widthOf } from './page.ts';
import type { Box, Inset, Span } from './page.ts';

export interface Column {
  spans: Span[];
  insets: Inset[];
}

/** An inset, or a stretch of a line that no gutter can cross. */
interface Piece extends Box {
  spans: Span[];
  inset?: Inset;
  order: number;
  isProse: boolean;
}

function piecesOf({ spans, insets }: Column, em: number): Piece[] {
  const stretches = split(spans, (span, before, run) => {
    const gap = span.left - before.right;
    const hangs = run.length === 1 && MARKER.test(before.text.trim());
    return !isLevel(span, before) || gap < -em || gap > em * (hangs ? 4 : 0.8);
  });
  return [
    ...stretches.map((run) => {
      const box = boxOf(run);
      const words = run.map(({ text }) => text).join(' ');
      const isProse = widthOf(box) > em * 8 && /\p{L}{2}.* .*\p{L}{2}/u.test(words);
      return { ...box, spans: run, order: run[0].order, isProse };
    }),
    // A picture may reach into the gutter.
    ...insets.map((inset) => {
      const spare = Math.min(em, widthOf(inset) / 4);
      const box = { ...inset, left: inset.left + spare, right: inset.right - spare };
      return { ...box, spans: [], inset, order: NaN, isProse: false };
    }),
  ];
}

const textOf = (pieces: Piece[]): Piece[] => pieces.filter(({ inset }) => !inset);

/** Whether the file goes to and fro across a gap, as it does in the rows of a table. */
function alternates(pieces: Piece[], x: number): boolean {
  const turns = split(textOf(pieces), (a, b) => a.left > x !== b.left > x).length;
  const right = textOf(pieces).filter(({ left }) => left > x).length;
  return turns > 2 && turns >= Math.min(right, textOf(pieces).length - right);
}

/** The share of a side's lines that meet the gap with running text, and how many those are. */
function proseAt(side: Piece[], nearness: (piece: Piece) => number): [number, number] {
  const nearest = split(
    textOf(side).sort((a, b) => a.top - b.top),
    (piece, _, [first]) => middleOf(piece) > (first?.bottom ?? 0),
  ).map((row) => row.reduce((a, b) => (nearness(b) > nearness(a) ? b : a)));
  const count = nearest.filter(({ isProse }) => isProse).length;
  return [count / (nearest.length || 1), count];
}

function isGutter(pieces: Piece[], x: number, em: number): boolean {
  const left = pieces.filter((piece) => piece.left < x);
  const right = pieces.filter((piece) => piece.left > x);
  const [a, b] = [boxOf(left), boxOf(right)];
  if (widthOf(a) < em * 6 || right.length === 0 || b.top > a.bottom || a.top > b.bottom)
    return false;
  const [leftShare, leftCount] = proseAt(left, (piece) => piece.right);
  const [rightShare, rightCount] = proseAt(right, (piece) => -piece.left);
  if (alternates(pieces, x))
    return Math.min(leftShare, rightShare) > 0.55 && Math.min(leftCount, rightCount) > 3;
  return (
    Math.max(leftShare, rightShare) > 0.3 ||
    Math.max(leftCount, rightCount) > 5 ||
    pieces.some(({ inset }) => inset && widthOf(inset) > em * 8)
  );
}

/**
 * Columns start afresh under a short heading that spans them, though it leaves the gutter clear.
 * Either the file finishes both columns before it, or it stands alone between two white bands.
 */
function tiersOf(pieces: Piece[], x: number, em: number): Piece[][] {
  const sorted = pieces.toSorted((a, b) => a.top - b.top);
  let bottom = sorted[0]?.bottom ?? 0;
  const bands = split(sorted, (piece) => {
    const isClear = piece.top - bottom > em * 0.45;
    bottom = Math.max(bottom, piece.bottom);
    return isClear;
  });
  const isInOrder = !alternates(
    pieces.filter(({ isProse }) => isProse),
    x,
  );
  return split(bands, (band, _, tier) => {
    const above = textOf(tier.flat());
    if (!above.some(({ left }) => left > x)) return false;
    if (!isInOrder) return band.every((it) => it.left < x && (it.spans[0]?.size ?? 0) > em * 1.15);
    const last = above.reduce((most, { order }) => Math.max(most, order), 0);
    const below = textOf(bands.slice(bands.indexOf(band)).flat());
    return below.some(({ left }) => left < x) && below.every(({ order }) => order > last);
  }).map((tier) => tier.flat().sort((a, b) => (a.order || 0) - (b.order || 0)));
}

function cut(pieces: Piece[], em: number): Piece[][] {
  let best: { x: number; tier: Piece[]; height: number } | undefined;
  const byHeight = pieces.toSorted((a, b) => middleOf(a) - middleOf(b));
  for (const edge of new Set(pieces.map(({ left }) => Math.floor(left)))) {
    const x = edge - em * 0.3;
    const crosses = ({ left, right }: Piece): boolean => left < edge && right > edge - em * 0.6;
    const crossing = pieces.filter(crosses);
    for (const run of split(byHeight, (a, b) => crosses(a) || crosses(b))) {
      if (run.length < 2 || heightOf(boxOf(run)) <= (best?.height ?? 0)) continue;
      const clear = run.filter(
        (it) => !crossing.some(({ top, bottom }) => middleOf(it) > top && middleOf(it) < bottom),
      );
      if (!clear.some(({ left }) => left < x) || !clear.some(({ left }) => left > x)) continue;
      for (const tier of tiersOf(clear, x, em)) {
        const height = heightOf(boxOf(tier));
        if (height > (best?.height ?? 0) && isGutter(tier, x, em)) best = { x, tier, height };
      }
    }
  }
  if (!best) return [pieces];
  const { x } = best;
  const [tier, middle] = [new Set(best.tier), middleOf(boxOf(best.tier))];
  const partOf = (piece: Piece): number =>
    tier.has(piece) ? (piece.left < x ? 1 : 2) : middleOf(piece) < middle ? 0 : 3;
  return [0, 1, 2, 3]
    .map((part) => pieces.filter((piece) => partOf(piece) === part))
    .flatMap((part) => (part.length > 0 ? cut(part, em) : []));
}

export const columnsOf = (page: Column, em: number): Column[] =>
  cut(piecesOf(page, em), em).map((pieces) => ({
    spans: pieces.flatMap(({ spans }) => spans),
    insets: pieces.flatMap(({ inset }) => inset ?? []),
  }));
