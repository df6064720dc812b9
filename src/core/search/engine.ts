/** From a query to its hits: decoded codes, then numbered steps, then ranked rules. */
import type { Answer, Card, Index, Lexicon } from './files.ts';
import { grammarOf, type Grammar } from './grammar.ts';
import { findKeys } from './keys.ts';
import { readQuery, type Asked, type Reading } from './query.ts';
import { rank, type Match, type Ranked } from './rank.ts';
import { COMMENT_TOKEN, FIELDS, tokenOf } from './tokens.ts';
import { vocabularyOf, type Vocabulary } from './vocabulary.ts';

interface SearchScope {
  /** The game whose hits come first. */
  game?: string;
  only?: boolean;
}

export interface Engine {
  lexicon: Lexicon;
  grammar: Grammar;
  search: (query: string, scope?: SearchScope) => Promise<Answer>;
}

const LONGEST_QUERY = 200;
/** The current game goes first with the hits that match about as much of the query as the best. */
const COMPARABLE = 0.7;

const firstThose = <Item>(items: Item[], test: (item: Item) => boolean): Item[] => [
  ...items.filter(test),
  ...items.filter((item) => !test(item)),
];

const pageOf = ({ game, path }: Card): string => `${game}/${path.replace(/#.*/, '')}`;

async function matchesOf(index: Index, words: Asked[], vocabulary: Vocabulary): Promise<Match[]> {
  async function lookUp(asked: Asked, reading: Reading): Promise<Match[]> {
    if (!vocabulary.hasStem(reading.stem)) return [];
    const inFields = FIELDS.map(async (field) => {
      const found = await index.find(tokenOf(reading.stem, field));
      return found.map(({ id, words }) => ({
        record: id,
        asked,
        reading,
        field,
        positions: words,
      }));
    });
    const matches = (await Promise.all(inFields)).flat();
    // Pagefind reports a file that it could not read as no results.
    if (matches.length === 0) throw new Error(`The index lacks "${reading.stem}".`);
    return matches;
  }
  const lookups = words.flatMap((asked) => asked.readings.map((each) => lookUp(asked, each)));
  return (await Promise.all(lookups)).flat();
}

/** Each typo is mended as the first of these hits to match it reads it. */
function mendedQuery(query: string, words: Asked[], ranked: Ranked[]): string | undefined {
  const mended = words.reduceRight((text, asked) => {
    const { start, text: typed } = asked.word;
    const reading = ranked.find(({ readings }) => readings.has(asked))?.readings.get(asked);
    const spelling = reading?.mended;
    return spelling ? text.slice(0, start) + spelling + text.slice(start + typed.length) : text;
  }, query);
  return mended === query ? undefined : mended.trim();
}

export function createEngine(index: Index): Engine {
  const { lexicon } = index;
  const grammar = grammarOf(lexicon.rules);
  const vocabulary = vocabularyOf(lexicon, grammar);
  const steps = new Map(Object.entries(lexicon.steps));
  const allKeys = new Set([...lexicon.codes, ...steps.keys()]);

  /** The rest of the query may tell whose code it is, as in "D1 assault". */
  async function decode(
    keys: string[],
    ranked: Ranked[],
    { game, only }: SearchScope,
  ): Promise<Card[]> {
    const codes = keys.filter((key) => lexicon.codes.includes(key));
    if (codes.length === 0) return [];
    const [all, best] = await Promise.all([
      index.codes(),
      ranked[0] && index.card(ranked[0].record),
    ]);
    const ofTables = firstThose(
      codes.flatMap((key) => all[key] ?? []).filter((card) => !only || card.game === game),
      (card) => pageOf(card) === (best && pageOf(best)),
    );
    const ofGames = ofTables.filter(
      (card) =>
        card === ofTables.find((each) => each.game === card.game && each.heading === card.heading),
    );
    return firstThose(ofGames, (card) => card.game === (game ?? best?.game));
  }

  async function search(typed: string, scope: SearchScope = {}): Promise<Answer> {
    const query = typed.slice(0, LONGEST_QUERY);
    const found = findKeys(query, allKeys, grammar);
    const keys = [...new Set(found.map(({ key }) => key))];
    const words = readQuery(query, found, { grammar, vocabulary });
    const [matches, asides, ofGame] = await Promise.all([
      matchesOf(index, words, vocabulary),
      index.find(COMMENT_TOKEN),
      scope.game ? index.recordsOf(scope.game) : undefined,
    ]);
    const isOwn = (record: string): boolean => ofGame?.has(record) ?? false;
    const isWanted = (record: string): boolean => !scope.only || isOwn(record);
    const wanted = matches.filter(({ record }) => isWanted(record));
    const ranked = rank(words, wanted, lexicon.records, new Set(asides.map(({ id }) => id)));
    const enough = COMPARABLE * (ranked[0]?.coverage ?? 0);
    const rules = firstThose(ranked, ({ record, coverage }) => isOwn(record) && coverage >= enough);
    const numbered = keys.flatMap((key) => steps.get(key) ?? []).filter(isWanted);
    const records = new Set([...firstThose(numbered, isOwn), ...rules.map(({ record }) => record)]);
    const decoded = await decode(keys, ranked, scope);
    for (const { record = '' } of decoded) records.delete(record);
    return {
      hits: [
        ...decoded.map((card) => () => Promise.resolve(card)),
        ...[...records].map((record) => () => index.card(record)),
      ],
      stems: new Set(
        ranked.flatMap(({ readings }) =>
          [...readings].flatMap(([{ weak }, { stem }]) => (weak ? [] : stem)),
        ),
      ),
      instead: mendedQuery(query, words, rules.slice(0, 3)),
    };
  }

  return { lexicon, grammar, search };
}
