/** Rules as the content of Pagefind's records, laid out as tokens.ts describes. */
import { keywordsOf, stemsOf, type Grammar } from '../grammar.ts';
import { ASIDE_TOKEN, SLOT, tokenOf, type Field } from '../tokens.ts';
import type { IndexRecord } from './pagefind-files.ts';
import { ownNames, ownText, type Rule } from './rules.ts';

/** How many times each place of a word counts in a record's text. */
const COUNTS = { opening: 1, text: 1, context: 2, term: 3, most: 6 };
const WEAK_SHARE = 0.3;

const repeated = (token: string, count: number): string => token + ` ${token}`.repeat(count - 1);

/** A rare word says more of a name than a common one, so it gets more of the slot. */
function sharesOf(rules: Rule[], grammar: Grammar): (word: string) => number {
  const found = new Map<string, number>();
  for (const rule of rules)
    for (const stem of new Set(stemsOf(grammar, [...ownNames(rule), ownText(rule)].join(' '))))
      found.set(stem, (found.get(stem) ?? 0) + 1);
  return (word) =>
    Math.log(1 + rules.length / ((found.get(grammar.stem(word)) ?? 0) + 2)) *
    (grammar.isWeak(word) ? WEAK_SHARE : 1);
}

function slotOf(
  words: string[],
  shareOf: (word: string) => number,
): { word: string; count: number }[] {
  const places = words.map((word) => ({ word, share: shareOf(word), count: 1 }));
  for (let left = SLOT - places.length; left > 0; left--)
    places.reduce((a, b) => (b.share / (b.count + 0.5) > a.share / (a.count + 0.5) ? b : a))
      .count++;
  return places;
}

function textOf(rule: Rule, grammar: Grammar): string[] {
  const counts = new Map<string, number>();
  const add = (stems: Iterable<string>, count: number): void => {
    for (const stem of stems) counts.set(stem, (counts.get(stem) ?? 0) + count);
  };
  add(stemsOf(grammar, ownText(rule)), COUNTS.text);
  add(new Set(stemsOf(grammar, rule.card.text.split('. ')[0] ?? '')), COUNTS.opening);
  add(new Set(stemsOf(grammar, rule.context.join(' '))), COUNTS.context);
  add(new Set(rule.terms.flatMap(({ term }) => stemsOf(grammar, term))), COUNTS.term);
  return [...counts].map(([stem, count]) =>
    repeated(tokenOf(stem, 'text'), Math.min(count, COUNTS.most)),
  );
}

export function* recordsOf(rules: Rule[], grammar: Grammar): Generator<IndexRecord> {
  const shareOf = sharesOf(rules, grammar);
  for (const rule of rules) {
    const seen = new Set<string>();
    const slots = (names: string[], field: Field): string[] =>
      names.flatMap((name) => {
        const words = [
          ...new Set(
            keywordsOf(grammar, name)
              .slice(0, SLOT)
              .map(({ folded }) => folded),
          ),
        ];
        const key = words.map(grammar.stem).sort().join(' ');
        if (!key || seen.has(key)) return [];
        seen.add(key);
        return slotOf(words, shareOf).map(({ word, count }) =>
          repeated(tokenOf(grammar.stem(word), field), count),
        );
      });
    const tokens = [
      ...slots(ownNames(rule), 'names'),
      ...slots(rule.foreign, 'foreign'),
      ...textOf(rule, grammar),
      ...(rule.isAside ? [ASIDE_TOKEN] : []),
    ];
    yield { card: rule.card, content: tokens.join(' ') };
  }
}
