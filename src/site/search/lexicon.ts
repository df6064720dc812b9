/** What a query is read against: the words, the slang and the step numbers of one language. */
import type { Card, Lexicon } from '../../core/search/files.ts';
import { keywordsOf, stemsOf, type Grammar, type Word } from '../../core/search/grammar.ts';
import { stepKeysOf } from '../../core/search/keys.ts';
import { SLOT } from '../../core/search/tokens.ts';
import { pack } from '../../core/search/vocabulary.ts';
import { ownNames, type SearchEntry } from './entries.ts';

export function vocabularyFor(entries: SearchEntry[], grammar: Grammar): Lexicon['vocabulary'] {
  const seen = new Set<string>();
  const named = (names: string[]): Word[] =>
    names.flatMap((name) => keywordsOf(grammar, name).slice(0, SLOT));
  const packed = (words: Word[]): string =>
    pack(
      words
        .filter(({ folded }) => !seen.has(folded) && seen.add(folded))
        .map(({ text, folded }) => (/\d/.test(text) ? folded : text.toLowerCase())),
    );
  return [
    packed(named(entries.flatMap(ownNames))),
    packed(
      entries.flatMap(({ words, context }) => [
        ...words,
        ...keywordsOf(grammar, context.join(' ')),
      ]),
    ),
    packed(named(entries.flatMap(({ foreign }) => foreign))),
  ];
}

/**
 * An alias of one word that the pages never use is slang. It stands for the most telling word of
 * its term in every rule, not only in the one that defines the term.
 */
export function slangOf(entries: SearchEntry[], grammar: Grammar): Lexicon['slang'] {
  const written = Map.groupBy(
    entries.flatMap(({ card }) => [...new Set(stemsOf(grammar, `${card.heading} ${card.text}`))]),
    (stem) => stem,
  );
  const uses = (stem: string): number => written.get(stem)?.length ?? 0;
  const slang = new Map<string, Set<string>>();
  for (const { term, aliases } of entries.flatMap(({ terms, isComment }) =>
    isComment ? [] : terms,
  )) {
    const [telling] = stemsOf(grammar, term)
      .filter((stem) => uses(stem) > 0)
      .sort((a, b) => uses(a) - uses(b));
    for (const [stem, ...rest] of aliases.map((alias) => stemsOf(grammar, alias)))
      if (telling && stem && rest.length === 0 && uses(stem) === 0 && !/\d/.test(stem))
        slang.set(telling, (slang.get(telling) ?? new Set<string>()).add(stem));
  }
  return Object.fromEntries([...slang].map(([term, all]) => [term, [...all].sort().join(' ')]));
}

export function stepsOf(cards: Map<string, Card>): Lexicon['steps'] {
  const steps: Lexicon['steps'] = {};
  for (const [record, { heading }] of cards)
    for (const key of stepKeysOf(heading)) (steps[key] ??= []).push(record);
  return steps;
}
