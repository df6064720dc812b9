import { keywordsOf, stemsOf, wordsOf, type Grammar } from './grammar.ts';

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

/** A text as runs, with the words of these stems marked. */
export function highlight(text: string, stems: Stems, grammar: Grammar): Stretch[] {
  const runs: Stretch[] = [];
  let done = 0;
  for (const { folded, start, text: word } of keywordsOf(grammar, text)) {
    if (!stems.some((word) => word.has(grammar.stem(folded)))) continue;
    runs.push({ text: text.slice(done, start), marked: false });
    done = start + word.length;
    runs.push({ text: text.slice(start, done), marked: true });
  }
  return [...runs, { text: text.slice(done), marked: false }];
}

/** How much of the query a text has. */
export function weightIn(text: string, stems: Stems, grammar: Grammar): number {
  const own = stemsOf(grammar, text);
  return stems.reduce(
    (sum, word) => sum + Math.max(0, ...own.map((stem) => word.get(stem) ?? 0)),
    0,
  );
}

export const sentencesOf = (text: string): string[] => text.split(/(?<=[.!?][)”»"]?) (?!\p{Ll})/u);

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
  const sentences = sentencesOf(text);
  const weights = sentences.map((sentence) => weightIn(sentence, stems, grammar));
  // A rule gives its answer first, so a later sentence has to match more.
  const best = weights.indexOf(Math.max(...weights));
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

  const rest = stems.filter((word) => weightIn(sentenceAt(best), [word], grammar) === 0);
  const adds = sentences.map((sentence) => weightIn(sentence, rest, grammar));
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
