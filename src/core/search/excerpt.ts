import { keywordsOf, type Grammar } from './grammar.ts';

export interface Stretch {
  text: string;
  marked: boolean;
}

const LENGTH = 170;

/** A text as runs, with the words of these stems marked. */
export function highlight(text: string, stems: Set<string>, grammar: Grammar): Stretch[] {
  const runs: Stretch[] = [];
  let done = 0;
  for (const word of keywordsOf(grammar, text)) {
    if (!stems.has(grammar.stem(word.folded))) continue;
    runs.push({ text: text.slice(done, word.start), marked: false });
    runs.push({ text: word.text, marked: true });
    done = word.start + word.text.length;
  }
  return [...runs, { text: text.slice(done), marked: false }];
}

/** A rule gives its answer first, so the excerpt starts later only for a sentence that matches more. */
export function excerptOf(text: string, stems: Set<string>, grammar: Grammar): string {
  const matched = keywordsOf(grammar, text)
    .map(({ folded, start }) => ({ stem: grammar.stem(folded), start }))
    .filter(({ stem }) => stems.has(stem));
  const countFrom = (from: number): number =>
    new Set(
      matched.flatMap(({ stem, start }) => (start >= from && start < from + LENGTH ? stem : [])),
    ).size;
  const sentences = [...text.matchAll(/[.!?] /g)].map(({ index }) => index + 2);
  const from = sentences.reduce((best, at) => (countFrom(at) > countFrom(best) ? at : best), 0);
  const end = text.indexOf(' ', from + LENGTH);
  return (from > 0 ? '… ' : '') + (end < 0 ? text.slice(from) : `${text.slice(from, end)} …`);
}
