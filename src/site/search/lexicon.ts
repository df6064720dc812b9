/** What a query is read against: the words and the slang of one language. */
import { cached } from '../../core/maps.ts';
import type { Lexicon } from '../../core/search/files.ts';
import {
  fold,
  keywordsOf,
  spellingsIn,
  stemsOf,
  type Grammar,
  type SearchSettings,
  type Word,
} from '../../core/search/grammar.ts';
import { SLOT } from '../../core/search/layout.ts';
import { pack } from '../../core/search/vocabulary.ts';
import type { SearchEntry } from './entries.ts';
import { ownNames, textOf } from './records.ts';

/** The first spelling of each stem, among the names if it is in one. */
function vocabularyFor(entries: SearchEntry[], grammar: Grammar): Map<string, [string, number]> {
  const named = (names: string[]): Word[] =>
    names.flatMap((name) => keywordsOf(grammar, name).slice(0, SLOT));
  const written = new Set(entries.flatMap((entry) => spellingsIn(textOf(entry))));
  const ranks = [
    named(entries.flatMap(ownNames)),
    keywordsOf(grammar, [...written].join(' ')),
    named(entries.flatMap(({ foreign }) => foreign)),
  ];
  const vocabulary = new Map<string, [string, number]>();
  for (const [rank, words] of ranks.entries())
    for (const { text, folded } of words)
      cached(vocabulary, grammar.stem(folded), () => [
        /\d/.test(text) ? folded : text.toLowerCase().replaceAll('\u00ad', ''),
        rank,
      ]);
  return vocabulary;
}

/**
 * An alias of one word that the pages never use is slang. It stands for the most telling word of
 * its term in every rule, not only in the one that defines the term.
 */
function slangOf(entries: SearchEntry[], grammar: Grammar): Lexicon['slang'] {
  const terms = entries.flatMap((entry) => (entry.isComment ? [] : entry.terms));
  if (terms.length === 0) return {};
  const written = Map.groupBy(
    entries.flatMap(({ card }) => [...new Set(stemsOf(grammar, `${card.heading} ${card.text}`))]),
    (stem) => stem,
  );
  const uses = (stem: string): number => written.get(stem)?.length ?? 0;
  const slang = new Map<string, Set<string>>();
  for (const { term, aliases } of terms) {
    const [telling] = stemsOf(grammar, term)
      .filter((stem) => uses(stem) > 0)
      .sort((a, b) => uses(a) - uses(b));
    for (const [stem, ...rest] of aliases.map((alias) => stemsOf(grammar, alias)))
      if (telling && stem && rest.length === 0 && uses(stem) === 0 && !/\d/.test(stem))
        slang.set(telling, (slang.get(telling) ?? new Set<string>()).add(stem));
  }
  return Object.fromEntries([...slang].map(([term, all]) => [term, [...all].sort().join(' ')]));
}

export type Wordlists = Pick<Lexicon, 'vocabulary' | 'slang' | 'rules' | 'families'>;

/** Such a word of the language is sent in any case, or it might be taken for a slip. */
const SHORT = 5;

/** With only the families that lead to a word of the rules. */
export function wordlistsOf(
  entries: SearchEntry[],
  { families, ...rules }: SearchSettings,
  grammar: Grammar,
): Wordlists {
  const vocabulary = vocabularyFor(entries, grammar);
  const isWritten = (stem: string): boolean => (vocabulary.get(stem)?.[1] ?? 2) < 2;
  const sent = families.map((family) => {
    const words = family.map(fold);
    const leads = words.map(grammar.stem).some(isWritten);
    const stems = words.filter(({ length }) => leads || length <= SHORT).map(grammar.stem);
    return [...new Set(stems)].join(' ');
  });
  // In order and without accents, they pack better.
  const plain = (words: string[]): string[] => [...new Set(words.map(fold))].sort();
  return {
    vocabulary: [0, 1, 2].map((rank) =>
      pack([...vocabulary.values()].flatMap(([word, own]) => (own === rank ? word : []))),
    ),
    slang: slangOf(entries, grammar),
    families: sent.filter(Boolean),
    rules: { ...rules, filler: plain(rules.filler), weak: plain(rules.weak) },
  };
}
