/** What a query is read against: the words, the slang and the step numbers of one language. */
import { keywordsOf, stemsOf, type Grammar } from '../grammar.ts';
import { stepKeysOf } from '../keys.ts';
import { SLOT } from '../tokens.ts';
import type { Card, Lexicon } from '../types.ts';
import { pack } from '../vocabulary.ts';
import { ownNames, ownText, type Rule } from './rules.ts';

export function vocabularyFor(rules: Rule[], grammar: Grammar): Lexicon['vocabulary'] {
  const seen = new Set<string>();
  const listOf = (texts: string[], most?: number): string =>
    pack(
      texts
        .flatMap((text) => keywordsOf(grammar, text).slice(0, most))
        .filter(({ folded }) => !seen.has(folded) && seen.add(folded))
        .map(({ text, folded }) => (/\d/.test(text) ? folded : text.toLowerCase())),
    );
  return [
    listOf(rules.flatMap(ownNames), SLOT),
    listOf(rules.flatMap((rule) => [ownText(rule), ...rule.context])),
    listOf(
      rules.flatMap(({ foreign }) => foreign),
      SLOT,
    ),
  ];
}

/**
 * An alias of one word that the pages never use is slang. It stands for the most telling word of
 * its term in every rule, not only in the one that defines the term.
 */
export function slangOf(rules: Rule[], grammar: Grammar): Lexicon['slang'] {
  const written = Map.groupBy(
    rules.flatMap(({ card }) => [...new Set(stemsOf(grammar, `${card.heading} ${card.text}`))]),
    (stem) => stem,
  );
  const uses = (stem: string): number => written.get(stem)?.length ?? 0;
  const slang = new Map<string, Set<string>>();
  for (const { term, aliases } of rules.flatMap(({ terms, isAside }) => (isAside ? [] : terms))) {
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
