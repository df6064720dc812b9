/** What a query is read against: the words and the slang of one language. */
import type { Lexicon } from '../../core/search/files.ts';
import { keywordsOf, stemsOf, type Grammar, type Word } from '../../core/search/grammar.ts';
import { SLOT } from '../../core/search/tokens.ts';
import { isUnlisted, pack } from '../../core/search/vocabulary.ts';
import type { Stemmed } from './records.ts';

export function vocabularyFor(entries: Stemmed[], grammar: Grammar): Lexicon['vocabulary'] {
  const seen = new Set<string>();
  const wordsIn = (textsOf: (entry: Stemmed) => string[], most?: number): Word[] => {
    const texts = new Set<string>();
    for (const entry of entries) for (const text of textsOf(entry)) texts.add(text);
    return [...texts].flatMap((text) => keywordsOf(grammar, text).slice(0, most));
  };
  return [
    wordsIn(({ ownNames }) => ownNames, SLOT),
    wordsIn(({ words, context }) => [...words, context]),
    wordsIn(({ foreign }) => foreign, SLOT),
  ].map((words) =>
    pack(
      words
        .filter(({ folded }) => !isUnlisted(folded) && !seen.has(folded) && seen.add(folded))
        .map(({ text, folded }) => (/\d/.test(text) ? folded : text.toLowerCase())),
    ),
  );
}

/**
 * An alias of one word that the pages never use is slang. It stands for the most telling word of
 * its term in every rule, not only in the one that defines the term.
 */
export function slangOf(entries: Stemmed[], grammar: Grammar): Lexicon['slang'] {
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
