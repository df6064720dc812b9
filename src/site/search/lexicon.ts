/** What a query is read against: the words and the slang of one language. */
import type { Lexicon } from '../../core/search/files.ts';
import { keywordsOf, stemsOf, type Grammar, type Word } from '../../core/search/grammar.ts';
import { SLOT } from '../../core/search/tokens.ts';
import { isUnlisted, pack } from '../../core/search/vocabulary.ts';
import type { SearchEntry } from './entries.ts';
import { ownNames } from './records.ts';

export function vocabularyFor(
  entries: SearchEntry[],
  written: string[],
  grammar: Grammar,
): Lexicon['vocabulary'] {
  const seen = new Set<string>();
  const named = (names: string[]): Word[] =>
    names.flatMap((name) => keywordsOf(grammar, name).slice(0, SLOT));
  return [
    named(entries.flatMap(ownNames)),
    keywordsOf(grammar, written.join(' ')),
    named(entries.flatMap(({ foreign }) => foreign)),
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
export function slangOf(entries: SearchEntry[], grammar: Grammar): Lexicon['slang'] {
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
