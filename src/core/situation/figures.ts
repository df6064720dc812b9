/** Gives each figure to an input or to the dice, from the surest sign to the least sure. */
import type { Input } from '../tables/types.ts';
import {
  askedBy,
  beside,
  inputOf,
  isClaimed,
  isFigure,
  isFree,
  isGiven,
  isPlain,
  tell,
  type Draft,
} from './draft.ts';
import { readLateRoll, readRolls } from './rolls.ts';
import { readOnlyFigure, readPair, readRest } from './strengths.ts';
import { PART, type Piece } from './types.ts';

function give(draft: Draft, name: Piece, figure: Piece, { id }: Input): void {
  const { row, outline } = draft;
  const left = [name, figure]
    .flatMap((piece) => [row[row.indexOf(piece) - 1], row[row.indexOf(piece) + 1]])
    .find((side) => side?.kind === 'left');
  if (left && id === outline.shift)
    tell(draft, [name, figure, left], { [id]: figure.text.replace(/^[+-]?/, '-') });
  else tell(draft, [name, figure], { ...name.senses?.[0]?.implies, [id]: figure.text });
}

/** "Minus 1" */
function joinSigns(draft: Draft): void {
  const { row } = draft;
  for (const [at, sign] of row.entries()) {
    const figure = row[at + 1];
    if (sign.kind === 'minus' && isPlain(draft, figure))
      row.splice(at, 2, { ...figure, start: sign.start, text: `-${figure.text}` });
  }
}

/** `4 + 3` is one figure, but `4 + 2 stukas` is two. */
function joinSums(draft: Draft): void {
  const { row } = draft;
  for (let at = row.length - 3; at >= 0; at--) {
    const [left, plus, right, next] = row.slice(at, at + 4);
    if (plus?.kind !== 'plus' || !isPlain(draft, left) || !isPlain(draft, right)) continue;
    if (askedBy(draft, next)?.type === 'count') continue;
    row.splice(at, 3, { ...left, end: right.end, text: `${left.text}+${right.text}` });
  }
}

/** A name with a figure on one side only takes it, which may leave the next name with one. */
function readLabels(draft: Draft): void {
  const surestFirst = [...draft.row].sort(
    (a, b) => Number(a.rank === PART) - Number(b.rank === PART),
  );
  for (const name of surestFirst) {
    const input = askedBy(draft, name);
    if (!input) continue;
    const sides = [beside(draft, name, -1), beside(draft, name, 1)];
    const figures = sides.filter((side) => isFigure(draft, side));
    // In "Tiger 2 range 3", the first is a part of something else.
    if (figures[1] && beside(draft, figures[0], -1)?.kind === 'word') figures.shift();
    // "Level 2 trench"
    if (figures[1] && beside(draft, figures[0], -1)?.senses?.some((it) => it.input === input.id))
      figures.pop();
    if (!figures[0] || figures[1]) continue;
    give(draft, name, figures[0], input);
    return readLabels(draft);
  }
}

/** "Impulse 2" and "second impulse". */
function readNumberedOptions(draft: Draft): void {
  for (const name of draft.row) {
    const [{ input: id, value } = {}] = name.senses ?? [];
    const input = value ? undefined : inputOf(draft.outline, id);
    const [before, next] = [beside(draft, name, -1), beside(draft, name, 1)];
    const option = [next && isClaimed(draft, next) ? undefined : next, before].find(
      (side) =>
        isFigure(draft, side) && input?.type === 'choice' && input.options.includes(side.text),
    );
    if (input && option) tell(draft, [name, option], { [input.id]: option.text });
  }
}

/** An article is a figure where no other is to be had, as in "un stuka". */
function readArticles(draft: Draft): void {
  const { row } = draft;
  for (const [at, piece] of row.entries()) {
    const next = beside(draft, piece, 1);
    const input = piece.isArticle && next === row[at + 1] ? askedBy(draft, next) : undefined;
    if (next && input?.type === 'count' && (input.min ?? 0) >= 0 && !isGiven(draft, input.id))
      if (!isFigure(draft, beside(draft, next, 1))) give(draft, next, piece, input);
  }
}

/** A figure with a sign is the net die modifier, unless an unknown word beside it may say otherwise. */
function readSigned(draft: Draft): void {
  const { modifier } = draft.outline;
  for (const piece of draft.row) {
    const sides = [beside(draft, piece, -1), beside(draft, piece, 1)];
    const isBare = !sides.some(
      (side) => isFree(draft, side) && /^(word|input)$/.test(side.kind) && !side.senses?.[0]?.value,
    );
    if (modifier && isBare && isFigure(draft, piece) && /^[+-]/.test(piece.text))
      tell(draft, [piece], { [modifier]: piece.text });
  }
}

export function readFigures(draft: Draft): void {
  joinSigns(draft);
  joinSums(draft);
  readPair(draft, ['against']);
  readPair(draft, ['colon']);
  readRolls(draft);
  readPair(draft, ['to', 'dash']);
  readNumberedOptions(draft);
  readOnlyFigure(draft);
  readLabels(draft);
  readLateRoll(draft);
  readArticles(draft);
  readSigned(draft);
  readRest(draft);
}
