/** Rules as the content of Pagefind's records, laid out as tokens.ts describes. */
import { keywordsOf, stemsOf, type Grammar } from '../../core/search/grammar.ts';
import { COMMENT_TOKEN, SLOT, tokenOf, type Field } from '../../core/search/tokens.ts';
import { ownNames, type SearchEntry } from './entries.ts';
import type { IndexRecord } from './pagefind-files.ts';

/** How many times each place of a word counts in a record's text. */
const COUNTS = { opening: 1, text: 1, context: 2, term: 3, most: 6 };
const WEAK_SHARE = 0.3;

const repeated = (token: string, count: number): string => token + ` ${token}`.repeat(count - 1);

const textStems = ({ words }: SearchEntry, { stem }: Grammar): string[] =>
  words.map(({ folded }) => stem(folded));

/** A rare word says more of a name than a common one, so it gets more of the slot. */
function sharesOf(entries: SearchEntry[], grammar: Grammar): (word: string) => number {
  const found = new Map<string, number>();
  for (const entry of entries)
    for (const stem of new Set([
      ...stemsOf(grammar, ownNames(entry).join(' ')),
      ...textStems(entry, grammar),
    ]))
      found.set(stem, (found.get(stem) ?? 0) + 1);
  return (word) =>
    Math.log(1 + entries.length / ((found.get(grammar.stem(word)) ?? 0) + 2)) *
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

function textTokens(entry: SearchEntry, grammar: Grammar): string[] {
  const counts = new Map<string, number>();
  const add = (stems: Iterable<string>, count: number): void => {
    for (const stem of stems) counts.set(stem, (counts.get(stem) ?? 0) + count);
  };
  add(textStems(entry, grammar), COUNTS.text);
  add(new Set(stemsOf(grammar, entry.card.text.split('. ')[0] ?? '')), COUNTS.opening);
  add(new Set(stemsOf(grammar, entry.context.join(' '))), COUNTS.context);
  add(new Set(entry.terms.flatMap(({ term }) => stemsOf(grammar, term))), COUNTS.term);
  return [...counts].map(([stem, count]) =>
    repeated(tokenOf(stem, 'text'), Math.min(count, COUNTS.most)),
  );
}

export function* recordsOf(entries: SearchEntry[], grammar: Grammar): Generator<IndexRecord> {
  const shareOf = sharesOf(entries, grammar);
  for (const entry of entries) {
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
      ...slots(ownNames(entry), 'names'),
      ...slots(entry.foreign, 'foreign'),
      ...textTokens(entry, grammar),
      ...(entry.isComment ? [COMMENT_TOKEN] : []),
    ];
    yield { card: entry.card, content: tokens.join(' ') };
  }
}
