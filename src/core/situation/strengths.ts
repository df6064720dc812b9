/** The figures that a table cannot do without, where no label says which is which. */
import {
  askedBy,
  beside,
  isClaimed,
  isFigure,
  isGiven,
  isNamed,
  isPlain,
  isYear,
  neededBy,
  tell,
  type Draft,
} from './draft.ts';
import type { Piece } from './types.ts';

/** Of several pairs, as in "morale 3 vs 2, 10 vs 4", the strengths are the one that has no other name. */
export function readPair(draft: Draft, kinds: Piece['kind'][]): void {
  const { row, outline } = draft;
  if (!outline.pair || draft.link) return;
  const pairs = row.flatMap((link, at) => {
    // "4 defending against 12"
    const isDefender =
      link.kind === 'against' && askedBy(draft, row[at - 1])?.id === outline.pair?.[1];
    const from = isDefender ? at - 2 : at - 1;
    const left = row[from];
    const right = link.kind === 'against' ? beside(draft, link, 1) : row[at + 1];
    if (!kinds.includes(link.kind) || !isPlain(draft, left) || !isPlain(draft, right)) return [];
    const isOdds = link.kind === 'colon' && [left.text, right.text].includes('1');
    // As in "3:1 vs 4:1", "12/2 vs 4" and "9 morale 2 vs 3".
    const [sign, after] = [row[from - 1], row[row.indexOf(right) + 1]];
    const name = beside(draft, left, -1);
    const isPart =
      (/^[:/]$/.test(sign?.text ?? '') && row[from - 2]?.kind === 'figure') ||
      after?.text === '/' ||
      (sign?.kind === 'word' && sign.text === after?.text) ||
      (name?.senses?.filter(({ input, value }) => input && !value).length ?? 0) > 1;
    const isOther = (outline.subtracts && isOdds) || isPart || (isYear(left) && isYear(right));
    return isOther ? [] : { left, link, right, isTurned: isDefender || link.isTurned };
  });
  const [pair, rival] = pairs.filter(
    ({ left }) => !pairs[1] || beside(draft, left, -1)?.kind !== 'input',
  );
  if (!pair || rival) return;
  // "Defence 4 against 13"
  const isTurned =
    pair.isTurned || askedBy(draft, beside(draft, pair.left, -1))?.id === outline.pair[1];
  const [first, second] = isTurned ? [pair.right, pair.left] : [pair.left, pair.right];
  tell(draft, [first], { [outline.pair[0]]: first.text });
  tell(draft, [second], { [outline.pair[1]]: second.text });
  draft.used.add((draft.link = pair.link));
}

/** A table that is read by one figure takes the first that nothing names, as in "bombardment 14". */
export function readOnlyFigure(draft: Draft): void {
  const [id, other] = neededBy(draft.outline);
  const figure = draft.row.find((piece) => isFigure(draft, piece));
  if (!id || other || !figure || draft.row.some((piece) => askedBy(draft, piece)?.id === id))
    return;
  const before = beside(draft, figure, -1);
  const isFirst = !before || !askedBy(draft, before);
  const follows = !!before && isNamed(before);
  const isAlone = draft.row.filter((piece) => isFigure(draft, piece)).length === 1;
  const isOwn = isFirst && (!isClaimed(draft, figure) || (follows && isAlone));
  // Unless the table is named, only another of its labels can vouch for it.
  const isVouched =
    draft.row.some(isNamed) ||
    (draft.row.some(({ kind }) => kind === 'input') &&
      !!draft.rolled[0] &&
      !draft.row.some(({ kind }) => /^(word|against|colon|dash)$/.test(kind)));
  if (isOwn && isVouched && !isYear(figure)) tell(draft, [figure], { [id]: figure.text });
}

/** The figures that are left, where there are just as many as are still needed. */
export function readRest(draft: Draft): void {
  const { row, outline } = draft;
  const spare = row.filter((piece) => isPlain(draft, piece) && !isYear(piece));
  const missing = (outline.pair ?? neededBy(outline)).filter((id) => !isGiven(draft, id));
  const link = row.find(({ kind }) => kind === 'against');
  function isInPlace(piece: Piece, at: number): boolean {
    if (!outline.pair) return spare.length === 1 && !!neededBy(outline)[1] && row.some(isNamed);
    const isAhead = !!link && piece.start < link.start;
    if (link) return (isAhead !== !!link.isTurned) === (missing[at] === outline.pair[0]);
    // With at most one word between them, which may be "against" in a language that no locale knows.
    return spare.length === 2 && row.indexOf(piece) - row.indexOf(spare[0] ?? piece) < 3;
  }
  if (spare.length !== missing.length || !spare.every(isInPlace)) return;
  spare.forEach((piece, at) => tell(draft, [piece], { [missing[at] ?? '']: piece.text }));
}
