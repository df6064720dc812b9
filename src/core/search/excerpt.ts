import { cached } from '../maps.ts';
import { keywordsOf, wordsOf, type Grammar } from './grammar.ts';
import { sum } from './rank.ts';

export interface Stretch {
  text: string;
  marked: boolean;
}

/** For each word of a query, the stems that it was read as, and how much each tells. */
export type Stems = Map<string, number>[];

/** In letters: what an excerpt keeps to, and what it may take for a figure or a "not". */
const USUAL = 240;
const LONGEST = 420;
/** What another sentence has to add, as a share of the best one's match. */
const TELLING = 0.4;

interface Stemmed {
  stem: string;
  start: number;
  end: number;
}

const known = new WeakMap<Grammar, Map<string, Stemmed[]>>();

/** Kept, since the same hits are drawn again at each keystroke. */
const stemmed = (text: string, grammar: Grammar): Stemmed[] =>
  cached(
    cached(known, grammar, () => new Map<string, Stemmed[]>()),
    text,
    () =>
      keywordsOf(grammar, text).map(({ folded, start, text: { length } }) => ({
        stem: grammar.stem(folded),
        start,
        end: start + length,
      })),
  );

/** A text as runs, with the words of these stems marked. */
export function highlight(text: string, stems: Stems, grammar: Grammar): Stretch[] {
  const runs: Stretch[] = [];
  let [from, done] = [0, 0];
  for (const sentence of sentencesOf(text)) {
    for (const { stem, start, end } of stemmed(sentence, grammar)) {
      if (!stems.some((word) => word.has(stem))) continue;
      runs.push({ text: text.slice(done, from + start), marked: false });
      runs.push({ text: text.slice(from + start, (done = from + end)), marked: true });
    }
    from += sentence.length + 1;
  }
  return [...runs, { text: text.slice(done), marked: false }];
}

/** For each word of the query, how much it tells in this text. */
function matchesIn(text: string, stems: Stems, grammar: Grammar): number[] {
  const own = stemmed(text, grammar);
  return stems.map((word) =>
    own.reduce((most, { stem }) => Math.max(most, word.get(stem) ?? 0), 0),
  );
}

/** How much of the query a text has. */
export const weightIn = (text: string, stems: Stems, grammar: Grammar): number =>
  sum(matchesIn(text, stems, grammar));

/** None ends at "e.g." or at the "a." of a list. */
export const sentencesOf = (text: string): string[] =>
  text.split(/ (?<=[.!?…][)”»"]? )(?<![ .]\p{Ll}\. )(?!\p{Ll})/u);

/** Not a rule's number, such as 8.13. */
const FIGURE = /(?<![\p{L}\d.])\d+(?![\p{L}\d]|\.\d)/u;

/** The stretch of a very long sentence that starts a little before its first match. */
function clip(sentence: string, stems: Stems, grammar: Grammar): string {
  if (sentence.length <= LONGEST) return sentence;
  const [{ text: before = '' } = {}, match] = highlight(sentence, stems, grammar);
  const latest = Math.min(before.length - USUAL / 2, sentence.length - LONGEST);
  const from = match && before.length > USUAL ? sentence.lastIndexOf(' ', latest) + 1 : 0;
  const end = sentence.indexOf(' ', from + LONGEST);
  return (from ? '… ' : '') + (end < 0 ? sentence.slice(from) : `${sentence.slice(from, end)} …`);
}

/**
 * Whole sentences, since a cut could take the answer away. The one that matches most comes with those
 * that have the rest of the query. Failing those it comes with its neighbours, and a figure or a "not"
 * in the next two is worth a longer excerpt.
 */
export function excerptOf(text: string, stems: Stems, grammar: Grammar): string {
  if (text.length <= USUAL) return text;
  const sentences = sentencesOf(text);
  const matches = sentences.map((sentence) => matchesIn(sentence, stems, grammar));
  const weights = matches.map(sum);
  // A rule gives its answer first, so a later sentence has to match clearly more.
  const enough = 0.8 * Math.max(...weights);
  const best = weights.findIndex((weight) => weight >= enough);
  const places = [...sentences.keys()];
  const sentenceAt = (at: number): string => sentences[at] ?? '';
  const chosen = new Set([best]);
  let length = sentenceAt(best).length;
  const takeUpTo = (most: number) => (at: number) => {
    if (chosen.has(at)) return true;
    if (length + sentenceAt(at).length > most) return false;
    length += sentenceAt(at).length;
    return !!chosen.add(at);
  };
  const answers = (at: number): boolean =>
    FIGURE.test(sentenceAt(at)) ||
    wordsOf(sentenceAt(at)).some(({ folded }) => grammar.isDenial(folded));

  const adds = matches.map((own) => sum(own.filter((_, word) => !matches[best]?.[word])));
  const most = Math.max(...adds);
  const others =
    most < TELLING * (weights[best] ?? 0) || !most ? [] : places.filter((at) => adds[at] === most);
  const after = places.slice(best + 1);
  others.every((at, count) => takeUpTo(count === 0 || answers(at) ? LONGEST : USUAL)(at));
  if (others.length === 0 || text.length <= LONGEST) {
    after.slice(0, 2).filter(answers).slice(0, 1).every(takeUpTo(LONGEST));
    after.every(takeUpTo(USUAL));
    places.slice(0, best).reverse().every(takeUpTo(USUAL));
  }
  return places
    .map((at) => (chosen.has(at) ? clip(sentenceAt(at), stems, grammar) : '…'))
    .join(' ')
    .replace(/…( …)+/g, '…');
}
