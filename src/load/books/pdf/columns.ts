/** The order of reading: a page is cut along its gutters, and then each part of it. */
import {
  boxOf,
  centreOf,
  heightOf,
  isLevel,
  MARKER,
  median,
  middleOf,
  split,
  touches,
  widthOf,
} from './page.ts';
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
      const isProse =
        (widthOf(box) > em * 8 && /\p{L}{2}.* .*\p{L}{2}/u.test(words)) ||
        /^\[?\d+\.\d\S* +\p{L}{3}/u.test(words);
      return { ...box, spans: run, order: run[0].order, isProse };
    }),
    // A picture may reach into the gutter, or under a line.
    ...insets.map((inset) => {
      const spare = Math.min(em, widthOf(inset) / 4, heightOf(inset) / 4);
      const { left, top, right, bottom } = inset;
      const box = {
        left: left + spare,
        top: top + spare,
        right: right - spare,
        bottom: bottom - spare,
      };
      return { ...box, spans: [], inset, order: NaN, isProse: false };
    }),
  ];
}

const textOf = (pieces: Piece[]): Piece[] => pieces.filter(({ inset }) => !inset);

/** Whether the file goes to and fro across a gap, as it does in the rows of a table. */
function alternates(pieces: Piece[], x: number): boolean {
  const text = textOf(pieces).sort((a, b) => a.order - b.order);
  const turns = split(text, (a, b) => a.left > x !== b.left > x).length;
  const right = text.filter(({ left }) => left > x).length;
  return turns > 4 && turns >= Math.min(right, text.length - right);
}

/** What each line of one side has next to the gap. */
function sideOf(pieces: Piece[], nearness: (piece: Piece) => number) {
  const rows = split(
    textOf(pieces).sort((a, b) => a.top - b.top),
    (piece, _, [first]) => middleOf(piece) > (first?.bottom ?? 0),
  ).map((row) => row.reduce((a, b) => (nearness(b) > nearness(a) ? b : a)));
  const prose = rows.filter(({ isProse }) => isProse);
  const wrapped = prose.filter(({ spans }) => /^\p{Ll}/u.test(spans[0]?.text ?? ''));
  return {
    ...boxOf(pieces),
    rows,
    prose: prose.length,
    share: prose.length / (rows.length || 1),
    flows: prose.length > 1 && wrapped.length > rows.length / 4,
  };
}

/** Whether a gap parts columns of text, and not those of a table or numbers from their rules. */
function isGutter(pieces: Piece[], x: number, em: number): boolean {
  const a = sideOf(
    pieces.filter(({ left }) => left < x),
    ({ right }) => right,
  );
  const b = sideOf(
    pieces.filter(({ left }) => left > x),
    ({ left }) => -left,
  );
  if (x - a.left < em * 6 || b.top > a.bottom || a.top > b.bottom) return false;
  if (alternates(pieces, x))
    return (
      (Math.min(a.share, b.share) > 0.55 && Math.min(a.prose, b.prose) > 3) ||
      (a.flows && b.flows) ||
      (a.flows && a.share > 0.8 && a.prose > 3 && b.prose > 0)
    );
  // The last word of a loose line is no column, and nor are the cells of a row or two at the foot.
  const [first] = b.rows;
  const isAtFoot = a.rows.length > b.rows.length && Math.abs(a.bottom - b.bottom) < em / 4;
  if (first && b.rows.length < 3 && (isAtFoot || a.rows.some(({ order }) => order > first.order)))
    return false;
  if (a.flows || b.flows) return true;
  const cells = a.rows.filter((left) =>
    b.rows.some(
      (it) => Math.abs(it.bottom - left.bottom) < em / 4 && !(it.isProse && left.isProse),
    ),
  );
  return (
    cells.length < Math.max(1, Math.min(a.rows.length, b.rows.length) * 0.6) &&
    ((Math.max(a.share, b.share) > 0.3 && a.prose + b.prose > 1) ||
      Math.max(a.prose, b.prose) > 5 ||
      pieces.some(({ inset }) => inset && widthOf(inset) > em * 8))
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
    const isCentredTitle = above.length < 4 && tier.flat().every(({ left }) => left > x + em * 2.5);
    if (isCentredTitle && band.some(({ left }) => left < x)) return true;
    if (!isInOrder) return band.every((it) => it.left < x && (it.spans[0]?.size ?? 0) > em * 1.15);
    const last = above.reduce((most, { order }) => Math.max(most, order), 0);
    const below = textOf(bands.slice(bands.indexOf(band)).flat());
    return below.some(({ left }) => left < x) && below.every(({ order }) => order > last);
  }).map((tier) => tier.flat());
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

/** Where a table or an address runs over the next column, only the file's order parts the two. */
function untangle(pieces: Piece[], em: number): Piece[][] {
  const text = textOf(pieces);
  const tall = heightOf(boxOf(text)) / 2;
  const flows = split(text, (piece, before) => before.top - piece.top > Math.max(tall, em * 8));
  const collides = (flow: Piece[], at: number): boolean =>
    flow.some((a) => a.isProse && flows[at - 1]?.some((b) => touches(a, b, -em / 4)));
  if (flows.length > 3 || !flows.some(collides)) return [pieces];
  const margins = flows.map((flow) => median(flow.map(({ left }) => left)));
  for (const piece of pieces.filter(({ inset }) => inset))
    flows[
      Math.max(
        0,
        margins.findLastIndex((left) => left < centreOf(piece)),
      )
    ]?.push(piece);
  return flows;
}

export const columnsOf = (page: Column, em: number): Column[] =>
  untangle(piecesOf(page, em), em)
    .flatMap((pieces) => cut(pieces, em))
    .map((pieces) => ({
      spans: pieces.flatMap(({ spans }) => spans),
      insets: pieces.flatMap(({ inset }) => inset ?? []),
    }));
