/** Words in quotation marks. The index keeps no word order, so the cards are read for it. */
import { sentencesOf } from './excerpt.ts';
import type { Card, Index } from './files.ts';
import { withOddsAlike, wordsOf } from './grammar.ts';
import type { Asked } from './query.ts';
import type { Ranked } from './rank.ts';

interface Phrase {
  text: string;
  start: number;
}

/** Each language's marks, and those that a phone puts in. The last may be open still. */
const QUOTED = /["“”„«»]([^"“”„«»]*)(?:["“”«»]|$)/g;

/** Of the best rules that have all of a phrase's words. */
const MOST_READ = 60;

export const phrasesIn = (query: string): Phrase[] =>
  [...query.matchAll(QUOTED)]
    .map(({ 1: text = '', index }) => ({ text, start: index + 1 }))
    .filter(({ text }) => wordsOf(text).length > 1);

const sentencesIn = ({ heading, text, addenda = [] }: Card): string[] =>
  [heading, text, ...addenda.map((each) => each.text)].flatMap(sentencesOf);

/** The rules that have every phrase, in any form of its words. With no phrase, none. */
export async function withPhrases(
  phrases: Phrase[],
  asked: Asked[],
  ranked: Ranked[],
  { card, grammar }: Index,
): Promise<Ranked[]> {
  if (phrases.length === 0) return [];
  const asStems = (text: string): string =>
    wordsOf(withOddsAlike(text)).reduce((all, { folded }) => `${all}${grammar.stem(folded)} `, ' ');
  const quoted = asked.map(({ word }) =>
    phrases.some(({ text, start }) => word.start >= start && word.start < start + text.length),
  );
  const likely = ranked
    .filter(({ readings }) => quoted.every((isQuoted, at) => !isQuoted || readings[at]))
    .slice(0, MOST_READ);
  const cards = await Promise.all(likely.map(({ rule }) => card(rule)));
  return likely.filter((_, at) => {
    const sentences = sentencesIn(cards[at] as Card).map(asStems);
    return phrases.every(({ text }) => sentences.some((each) => each.includes(asStems(text))));
  });
}
