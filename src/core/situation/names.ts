/** Finds a table's names among the pieces of a query, in any form and any order of words. */
import { cached } from '../maps.ts';
import type { Speech } from './pieces.ts';
import { GLOSSARY, OWN, PART, type Piece, type Sense, type TableOutline } from './types.ts';

interface Name {
  sense: Sense;
  rank: number;
  /** All its words, and those that have to be said. */
  whole: string;
  words: Piece[];
}

interface Match extends Name {
  /** How many pieces it takes. */
  length: number;
  isExact: boolean;
}

export const isSlight = ({ kind, isArticle }: Piece): boolean =>
  !!isArticle || kind === 'filler' || kind === 'to' || kind === 'and' || kind === 'stop';

const textOf = (pieces: Piece[]): string => pieces.map(({ text }) => text).join(' ');

function endApart(one: string, other: string): boolean {
  const shared = Math.max(one.length, other.length, 6) - 1;
  return one.slice(0, shared) === other.slice(0, shared);
}

/** No stemmer knows every form, so a letter or two at the end may differ. */
function isAlike({ grammar }: Speech, { text: one }: Piece, { text: other }: Piece): boolean {
  if (one === other) return true;
  if (one[0] !== other[0] || /\d/.test(one + other)) return false;
  const [short = '', long = ''] = one.length < other.length ? [one, other] : [other, one];
  if (short.length > 3 && long.length - short.length < 3 && long.startsWith(short)) return true;
  return endApart(one, other) || endApart(grammar.stem(one), grammar.stem(other));
}

/** In a label of several words, one may be cut short, as in "def morale". */
const isFormOf = (
  speech: Speech,
  { rank, words }: Pick<Name, 'rank' | 'words'>,
  word: Piece,
  piece: Piece,
): boolean =>
  isAlike(speech, word, piece) ||
  (rank === OWN && !!words[1] && piece.text.length === 3 && word.text.startsWith(piece.text));

const known = new WeakMap<TableOutline, Map<string, Name[]>>();

/** The names that hold this word. Few are ever looked at, which matters on a site of many games. */
export function namesWith(speech: Speech, outline: TableOutline, piece: Piece): Name[] {
  const byWord = cached(known, outline, () => new Map<string, Name[]>());
  return cached(byWord, piece.typed, () => {
    const found: Name[] = [];
    const start = piece.typed.slice(0, 2);
    for (const sense of outline.senses)
      for (const [rank, texts] of sense.names.entries())
        for (const text of texts) {
          if (!text.startsWith(start) && !text.includes(` ${start}`)) continue;
          const all = speech.splitName(text);
          const telling = all.filter((word) => !isSlight(word));
          const words = telling[0] || rank !== OWN ? telling : all;
          const hasWord = words.some(({ kind }) => kind !== 'figure' && kind !== 'stop');
          if (hasWord && words.some((word) => isFormOf(speech, { rank, words }, word, piece)))
            found.push({ sense, rank, whole: textOf(all), words });
        }
    return found;
  });
}

function matchAt(speech: Speech, name: Name, pieces: Piece[]): Match[] {
  const wanted = [...name.words];
  for (const [at, piece] of pieces.entries()) {
    // Alone, a word that has a part to play is a name only if it is the very label.
    const isFree = piece.kind === 'word' || (name.words.length > 1 && !isSlight(piece));
    // A figure is seldom a part of a name, so it has to stand in its place.
    const found = wanted.findIndex((word, place) =>
      piece.kind === 'figure'
        ? place === 0 && word.text === piece.text && name.sense.kind !== 'other'
        : isFree
          ? isFormOf(speech, name, word, piece)
          : word.text === piece.text && (name.rank === OWN || name.words.length > 1),
    );
    if (found >= 0) wanted.splice(found, 1);
    else if (at === 0 || piece.kind === 'stop' || !(isSlight(piece) || piece.isSpare)) break;
    if (wanted.length === 0)
      return [
        { ...name, length: at + 1, isExact: name.whole.endsWith(textOf(pieces.slice(0, at + 1))) },
      ];
  }
  return [];
}

/** The pieces, with each name made into one. The longest name wins. */
export function findNames(speech: Speech, outline: TableOutline, pieces: Piece[]): Piece[] {
  // A stemmer may take "marshal" for "marsh", so an alias yields to the words of another label.
  const isTaken = (piece: Piece, { rank, length, isExact, sense: { input } }: Match): boolean =>
    rank === GLOSSARY &&
    length === 1 &&
    !isExact &&
    !!input &&
    namesWith(speech, outline, piece).some(
      ({ rank: own, sense }) => own === OWN && sense.value && sense.input !== input,
    );
  const matches = pieces.map((piece, at) => {
    const rest = pieces.slice(at);
    return namesWith(speech, outline, piece)
      .flatMap((name) => matchAt(speech, name, rest))
      .filter((it) => !isTaken(piece, it));
  });
  const standsAlone = (piece: Piece, at: number): boolean =>
    isSlight(piece) ||
    piece.kind === 'attack' ||
    piece.kind === 'defence' ||
    !!matches[at]?.some(({ length, rank }) => length === 1 && rank === OWN);
  const found: Piece[] = [];
  for (let at = 0, piece; (piece = pieces[at]); at++) {
    const from = at;
    const score = ({ length, rank, isExact, sense }: Match): number =>
      100 * length -
      10 * rank +
      (sense.kind === 'input' ? 2 : 0) +
      (isExact && rank !== PART ? 3 : 0);
    // "Attack in the mountains" is two names, and not "mountain attacker".
    const fitting = (matches[at] ?? []).filter(
      ({ length, isExact }) =>
        length === 1 ||
        isExact ||
        !pieces.slice(from, from + length).every((each, by) => standsAlone(each, from + by)),
    );
    const [best, ...others] = fitting.sort((a, b) => score(b) - score(a));
    if (!best) {
      found.push(piece.isSpare ? { ...piece, kind: 'filler' } : piece);
      continue;
    }
    const asLong = [best, ...others].filter(({ length }) => length === best.length);
    const rivals = asLong.filter((each) => score(each) === score(best)).map(({ sense }) => sense);
    const table = asLong.find(({ sense, rank }) => sense.kind === 'table' && rank === best.rank);
    at += best.length - 1;
    found.push({
      ...piece,
      end: pieces[at]?.end ?? piece.end,
      kind: best.sense.kind,
      isArticle: false,
      castsDoubt: piece.castsDoubt && best.length === 1,
      holdsAgainst: pieces.slice(from, at + 1).some(({ kind }) => kind === 'against'),
      senses: [...new Set([...rivals, ...(table && best.sense.value ? [table.sense] : [])])],
      rank: best.rank,
    });
  }
  return found;
}
