/** The figures that are dice. */
import {
  askedBy,
  beside,
  isClaimed,
  isFigure,
  isPlain,
  neededBy,
  tell,
  type Draft,
} from './draft.ts';
import type { Piece } from './types.ts';

function roll(draft: Draft, piece: Piece): void {
  const { modifier, dice } = draft.outline;
  const [face = '', by, ...more] = piece.text.split('+');
  draft.used.add(piece);
  if (modifier && by && !more[0] && dice[0]?.count === 1) {
    draft.rolled.push({ piece, value: Number(face) });
    return tell(draft, [piece], { [modifier]: by });
  }
  const faces = (dice[0]?.count ?? 1) > 1 ? piece.text.split(/(?<=\d)[+,]/) : [piece.text];
  for (const text of faces) draft.rolled.push({ piece, value: /^\d+$/.test(text) ? +text : NaN });
}

/** After the first figure of a roll come the other dice: "5 and 6", "5-6", "5, 6" or "5 6". */
function rollOn(draft: Draft, first: Piece): void {
  const { row, outline, rolled } = draft;
  roll(draft, first);
  const rest = row.slice(row.indexOf(first) + 1).filter(({ isArticle }) => !isArticle);
  const isShort = rolled.length < (outline.dice[0]?.count ?? 0);
  const kind = rest[0]?.kind;
  // "Rolled 3-1", on one die.
  if (!isShort && outline.modifier && rest[0]?.text === '-')
    if (isPlain(draft, rest[1]) && !isClaimed(draft, rest[1]))
      return tell(draft, [rest[0], rest[1]], { [outline.modifier]: `-${rest[1].text}` });
  const isJoined = kind === 'and' || (isShort && (kind === 'dash' || kind === 'stop'));
  const next = rest[isJoined ? 1 : 0];
  if (!(isJoined || isShort) || !isPlain(draft, next) || isClaimed(draft, next)) return;
  if (isJoined && rest[0]) draft.used.add(rest[0]);
  rollOn(draft, next);
}

export function readRolls(draft: Draft): void {
  const { row, outline } = draft;
  const words = row.filter(({ kind }) => kind === 'roll');
  for (const word of words) {
    const figure = beside(draft, word, 1);
    // The word may mean a shot as well, as in "tiro a 3 esagoni".
    const isNeeded = neededBy(outline).includes(askedBy(draft, beside(draft, figure, 1))?.id ?? '');
    if (isFigure(draft, figure) && !(isNeeded && isClaimed(draft, figure))) rollOn(draft, figure);
  }
  if ((outline.dice[0]?.count ?? 0) < 2) return;
  for (const [at, piece] of row.entries()) {
    const next = row[at + 1];
    if (piece.kind === 'double' && isPlain(draft, next)) {
      draft.used.add(piece);
      roll(draft, next);
      roll(draft, next);
    }
    const isTwo = row[at + 1]?.kind === 'and' && isPlain(draft, row[at + 2]);
    const isSum = /^\d\+\d$/.test(piece.text) && !outline.pair;
    const hasLabel = askedBy(draft, beside(draft, piece, -1)) ?? isClaimed(draft, piece);
    if (!draft.rolled[0] && (isTwo || isSum) && isPlain(draft, piece) && !hasLabel)
      if (!isTwo || !isClaimed(draft, row[at + 2] ?? piece)) rollOn(draft, piece);
  }
}

/** "6 on the die" and "ho fatto uno", once the labels have taken their figures. */
export function readLateRoll(draft: Draft): void {
  const { row, rolled } = draft;
  for (const [at, word] of row.entries()) {
    const before = beside(draft, word, -1);
    // A figure is still to come after "un" or "a".
    const next = row[at + 1];
    const article = next?.isArticle && next.typed[2] && !beside(draft, word, 1) ? next : undefined;
    const face = isFigure(draft, before) ? before : article;
    if (word.kind === 'roll' && !rolled[0] && face) roll(draft, face);
  }
}
