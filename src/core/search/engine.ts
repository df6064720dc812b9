/** From a query to its hits: rules by their numbers, decoded codes, then ranked rules. */
import { numberingOf, numberKey } from '../book/numbers.ts';
import type { Answer, Card, Index, Lexicon } from './files.ts';
import { grammarOf, type Grammar } from './grammar.ts';
import { candidatesIn, findKeys, keyWithWord, type Candidate } from './keys.ts';
import { readQuery, type Asked, type Reading } from './query.ts';
import { rank, type Match, type Ranked } from './rank.ts';
import { COMMENT_TOKEN, FIELDS, numberToken, tokenOf } from './tokens.ts';
import { isUnlisted, vocabularyOf, type Vocabulary } from './vocabulary.ts';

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
    const isListed = vocabulary.hasStem(reading.stem);
    if (!isListed && !isUnlisted(reading.stem)) return [];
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
    if (isListed && matches.length === 0) throw new Error(`The index lacks "${reading.stem}".`);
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
  const numbering = numberingOf(...lexicon.numberWords);

  /** A candidate with the rules that have it as their number, if it is that or a code. */
  async function asKey(candidate: Candidate): Promise<(Candidate & { rules: string[] })[]> {
    const { key, word, mayBeNumber } = candidate;
    const number = numberKey(key);
    const keys = mayBeNumber ? [...(word ? [keyWithWord(word, number)] : []), number] : [];
    const rules = (await Promise.all(keys.map((each) => index.find(numberToken(each)))))
      .flatMap((found) => [...found].sort((a, b) => b.words.length - a.words.length))
      .map(({ id }) => id);
    const isCode = !word && lexicon.codes.includes(key);
    return rules.length > 0 || isCode ? [{ ...candidate, rules }] : [];
  }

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
    const known = await Promise.all(candidatesIn(query, numbering).map(asKey));
    const found = findKeys(query, known.flat(), grammar);
    const keys = [...new Set(found.flatMap(({ key, word }) => (word ? [] : key)))];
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
    const numbered = found.flatMap((key) => key.rules).filter(isWanted);
    const decoded = await decode(keys, ranked, scope);
    // A code goes before the number of another game's rule.
    const first = new Set(numbered.filter((record) => !scope.game || isOwn(record)));
    const rest = new Set([...numbered, ...rules.map(({ record }) => record)]);
    for (const record of [...first, ...decoded.map((card) => card.record ?? '')])
      rest.delete(record);
    const hitOf = (record: string) => (): Promise<Card> => index.card(record);
    return {
      hits: [
        ...[...first].map(hitOf),
        ...decoded.map((card) => () => Promise.resolve(card)),
        ...[...rest].map(hitOf),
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
