/** Rules as the content of Pagefind's records, laid out as tokens.ts describes. */
import { keywordsOf, type Grammar } from '../grammar.ts';
import { SLOT, tokenOf, type Field } from '../tokens.ts';
import { pack } from '../vocabulary.ts';
import { wordsOf } from '../words.ts';
import type { Rule } from './rules.ts';

/** How many times each place of a word counts in a record's text. */
const COUNTS = { synonym: 3, opening: 1, text: 1, context: 2, most: 6 };
const WEAK_SHARE = 0.3;

const ownNames = ({ card, terms, names }: Rule): string[] => [
  card.heading,
  ...terms.flatMap(({ term, aliases }) => [term, ...aliases]),
  ...names,
];

const ownText = ({ card, terms }: Rule): string =>
  [card.text, ...terms.map(({ definition }) => definition)].join(' ');

function stemsOf(grammar: Grammar, text: string): string[] {
  return keywordsOf(grammar, text).map(({ folded }) => grammar.stem(folded));
}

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

function slotOf(words: string[], shareOf: (word: string) => number): string[] {
  const places = words.slice(0, SLOT).map((word) => ({ word, share: shareOf(word), count: 1 }));
  for (let left = SLOT - places.length; left > 0; left--)
    places.reduce((a, b) => (b.share / (b.count + 0.5) > a.share / (a.count + 0.5) ? b : a)).count++;
  return places.flatMap(({ word, count }) => Array<string>(count).fill(word));
}

/** A heading that holds a term is found by that term's slang too, though not as surely as its rule. */
function synonymsOf(rule: Rule, ofGame: Rule[], grammar: Grammar): string[] {
  const heading = new Set(stemsOf(grammar, rule.card.heading));
  return ofGame
    .flatMap(({ terms }) => terms)
    .filter(({ term }) => stemsOf(grammar, term).every((stem) => heading.has(stem)))
    .flatMap(({ aliases }) => aliases.filter((alias) => wordsOf(alias).length === 1))
    .flatMap((alias) => stemsOf(grammar, alias));
}

function textOf(rule: Rule, ofGame: Rule[], grammar: Grammar): string[] {
  const counts = new Map<string, number>();
  const add = (stems: Iterable<string>, count: number): void => {
    for (const stem of stems) counts.set(stem, (counts.get(stem) ?? 0) + count);
  };
  add(stemsOf(grammar, ownText(rule)), COUNTS.text);
  add(new Set(stemsOf(grammar, rule.card.text.split('. ')[0] ?? '')), COUNTS.opening);
  add(new Set(stemsOf(grammar, rule.context.join(' '))), COUNTS.context);
  add(new Set(synonymsOf(rule, ofGame, grammar)), COUNTS.synonym);
  return [...counts].flatMap(([stem, count]) =>
    Array<string>(Math.min(count, COUNTS.most)).fill(tokenOf(stem, 'text')),
  );
}

export function contentsOf(rules: Rule[], grammar: Grammar): string[] {
  const shareOf = sharesOf(rules, grammar);
  const games = Map.groupBy(rules, ({ card }) => card.game);
  return rules.map((rule) => {
    const seen = new Set<string>();
    const slots = (names: string[], field: Field): string[] =>
      names.flatMap((name) => {
        const words = [...new Set(keywordsOf(grammar, name).map(({ folded }) => folded))];
        const key = words.map(grammar.stem).sort().join(' ');
        if (!key || seen.has(key)) return [];
        seen.add(key);
        return slotOf(words, shareOf).map((word) => tokenOf(grammar.stem(word), field));
      });
    return [
      ...slots(ownNames(rule), 'names'),
      ...slots(rule.foreign, 'foreign'),
      ...textOf(rule, games.get(rule.card.game) ?? [], grammar),
    ].join(' ');
  });
}

export function vocabularyFor(rules: Rule[], grammar: Grammar): string[] {
  const seen = new Set<string>();
  return [
    rules.flatMap(ownNames),
    rules.flatMap((rule) => [ownText(rule), ...rule.context]),
    rules.flatMap(({ foreign }) => foreign),
  ].map((texts) =>
    pack(
      keywordsOf(grammar, texts.join(' '))
        .filter(({ folded }) => !seen.has(folded) && seen.add(folded))
        .map(({ text, folded }) => (/\d/.test(text) ? folded : text.toLowerCase())),
    ),
  );
}
