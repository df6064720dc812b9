/** What a query is read against: the words and the slang of one language. */
import type { Lexicon } from '../../core/search/files.ts';
import {
  fold,
  keywordsOf,
  stemsOf,
  type Grammar,
  type SearchSettings,
  type Word,
} from '../../core/search/grammar.ts';
import { SLOT } from '../../core/search/layout.ts';
import { pack, unpack } from '../../core/search/vocabulary.ts';
import type { SearchEntry } from './entries.ts';
import { ownNames } from './records.ts';

function vocabularyFor(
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
        .filter(({ folded }) => !seen.has(folded) && seen.add(folded))
        .map(({ text, folded }) => (/\d/.test(text) ? folded : text.toLowerCase())),
    ),
  );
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

export type Wordlists = Pick<Lexicon, 'vocabulary' | 'slang' | 'rules'>;

/** Such a word of the language is sent in any case, or it might be taken for a slip. */
const SHORT = 5;

/** With only the families that lead to a word of the rules. */
export function wordlistsOf(
  entries: SearchEntry[],
  written: string[],
  settings: SearchSettings,
  grammar: Grammar,
): Wordlists {
  const vocabulary = vocabularyFor(entries, written, grammar);
  const stems = new Set(vocabulary.flatMap(unpack).map(fold).map(grammar.stem));
  const families = settings.families
    .map((family) => family.map(fold))
    .map((words) =>
      words.some((word) => stems.has(grammar.stem(word)))
        ? words
        : words.filter(({ length }) => length <= SHORT),
    )
    .filter(({ length }) => length > 0);
  return { vocabulary, slang: slangOf(entries, grammar), rules: { ...settings, families } };
}
