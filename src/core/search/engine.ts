/** From a query to its hits: rules by their numbers, decoded codes, then ranked rules. */
import { numberingOf } from '../book/numbers.ts';
import { groupBy } from '../maps.ts';
import type { Stems } from './excerpt.ts';
import type { Answer, Card, Index, Lexicon } from './files.ts';
import { withOddsAlike, wordsOf, type Grammar } from './grammar.ts';
import {
  candidatesIn,
  findKeys,
  keyOfNumber,
  keyWithWord,
  looseKey,
  type Candidate,
} from './keys.ts';
import type { Listed } from './layout.ts';
import { phrasesIn, withPhrases } from './phrases.ts';
import { readQuery, type Asked, type Tongue } from './query.ts';
import { rankerOf, type Ranked } from './rank.ts';
import { vocabularyOf } from './vocabulary.ts';

export interface SearchScope {
  /** The game whose hits come first. */
  game?: string;
  only?: boolean;
  /** Leaves out worked examples and rulings. */
  rulesOnly?: boolean;
}

export interface Engine {
  lexicon: Lexicon;
  grammar: Grammar;
  search: (query: string, scope?: SearchScope) => Promise<Answer>;
}

const LONGEST_QUERY = 400;
/** The current game goes first with the hits that match about as much of the query as the best. */
const COMPARABLE = 0.7;

/** Hits below this share of the best score are dropped. */
const FLOOR = 0.3;

const firstThose = <Item>(items: Item[], test: (item: Item) => boolean): Item[] => [
  ...items.filter(test),
  ...items.filter((item) => !test(item)),
];

const pageOf = ({ game, path }: Card): string => `${game}/${path.replace(/#.*/, '')}`;

/** Each typo is mended as the first of these hits to match it reads it. */
function mendedQuery(query: string, words: Asked[], ranked: Ranked[]): string {
  return words.reduceRight((text, asked, at) => {
    const { start, text: typed } = asked.word;
    const spelling = ranked.find(({ readings }) => readings[at])?.readings[at]?.mended;
    return spelling ? text.slice(0, start) + spelling + text.slice(start + typed.length) : text;
  }, query);
}

/** The readings that counted in some hit. */
const stemsIn = (words: Asked[], ranked: Ranked[], weights: number[]): Stems =>
  words.map(
    ({ weak, readings }, at) =>
      new Map(
        readings
          .filter((reading) => !weak && ranked.some((each) => each.readings[at] === reading))
          .map(({ stem, trust }) => [stem, trust * (weights[at] ?? 0)]),
      ),
  );

/** The rules of each key, those whose own number it is before those whose short form. */
function byNumber(rules: Listed[], numbers: string[]): Map<string, { rule: Listed }[]> {
  const keyed = rules.flatMap((rule) =>
    (numbers[rule.id] ?? '').split(',').map((key, at) => ({ key, rule, isOwn: at === 0 })),
  );
  return groupBy(
    [
      ...firstThose(keyed, ({ isOwn }) => isOwn),
      ...keyed.flatMap(({ key, rule }) =>
        /^[^ ]+\./.test(key) ? { key: looseKey(key), rule } : [],
      ),
    ],
    ({ key }) => key,
  );
}

export function createEngine(index: Index): Engine {
  const { lexicon, grammar } = index;
  const vocabulary = vocabularyOf(lexicon, grammar);
  const numbering = numberingOf(...lexicon.numberWords);
  const tongue: Tongue = { grammar, vocabulary, read: new Map() };
  const rank = rankerOf(index);
  let numbers: ReturnType<typeof byNumber> | undefined;

  async function rulesNumbered({ text, word, mayBeNumber, isAll }: Candidate): Promise<Listed[]> {
    const odds = withOddsAlike(text);
    const isOdds = !word && odds !== text && vocabulary.hasStem(wordsOf(odds)[0]?.folded ?? '');
    if (!mayBeNumber || isOdds) return [];
    const listed = await index.numbers();
    const all = (numbers ??= byNumber(index.rules, listed));
    const key = keyOfNumber(text);
    const rulesOf = (...keys: string[]): Listed[] =>
      keys.flatMap((each) => all.get(each) ?? []).map(({ rule }) => rule);
    const exact = rulesOf(...(word ? [keyWithWord(word, key)] : []), key);
    // "1942" is a year if the rules speak of one.
    if (exact.length > 0 || (!word && vocabulary.hasStem(key))) return exact;
    // As in "rule7" and "r9.14".
    const [, lead = '', rest = ''] = /^(\p{L}*)(.*)/u.exec(key) ?? [];
    const isLed = numbering.rules(lead) ?? (lead === 'r' && !text.startsWith('.', 1));
    return isLed && rest ? rulesOf(rest) : isAll || lead ? rulesOf(looseKey(key)) : [];
  }

  /** A mark such as `*` stands for the codes that carry it, too. */
  const codesFor = (key: string): string[] =>
    lexicon.codes
      .filter((code) => code === key || (key === '*' && code.endsWith(key)))
      .sort((a, b) => a.length - b.length);

  /** A candidate with the rules that have it as their number, if it is that or a code. */
  async function asKey(candidate: Candidate) {
    const rules = await rulesNumbered(candidate);
    const codes = candidate.word ? [] : codesFor(candidate.key);
    return rules.length + codes.length > 0 ? [{ ...candidate, rules, codes }] : [];
  }

  /** The rest of the query may tell whose code it is, as in "D1 assault". */
  async function decode(
    codes: string[],
    ranked: Ranked[],
    { game, only }: SearchScope,
  ): Promise<Card[]> {
    if (codes.length === 0) return [];
    const [all, best] = await Promise.all([index.codes(), ranked[0] && index.card(ranked[0].rule)]);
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
    const keys = findKeys(query, known.flat(), grammar);
    const words = readQuery(query, keys, tongue);
    const isOwn = ({ game }: Listed): boolean => game === scope.game;
    const isWanted = (rule: Listed): boolean =>
      (!scope.only || isOwn(rule)) && !(scope.rulesOnly && rule.isComment);
    const { ranked: loose, weights } = await rank(words, isWanted);
    const phrases = phrasesIn(query);
    const exact = await withPhrases(phrases, words, loose, index);
    const ranked = exact.length > 0 ? exact : loose;
    const [{ score = 0, coverage = 0 } = {}] = ranked;
    const rules = firstThose(
      ranked.filter((each) => each.score >= FLOOR * score),
      (each) => isOwn(each.rule) && each.coverage >= COMPARABLE * coverage,
    );
    const numbered = keys.flatMap((key) => key.rules).filter(isWanted);
    const decoded = await decode([...new Set(keys.flatMap(({ codes }) => codes))], ranked, scope);
    // A code goes before the number of another game's rule.
    const first = new Set(numbered.filter((rule) => !scope.game || isOwn(rule)));
    const rest = [...new Set([...numbered, ...rules.map(({ rule }) => rule)])].filter(
      (rule) => !first.has(rule) && !decoded.some((card) => card.rule === rule.id),
    );
    const hitOf = (rule: Listed) => (): Promise<Card> => index.card(rule);
    const mended = mendedQuery(query, words, rules.slice(0, 3));
    return {
      hits: [
        ...[...first].map(hitOf),
        ...decoded.map((card) => () => Promise.resolve(card)),
        ...rest.map(hitOf),
      ],
      stems: stemsIn(words, rules, weights),
      instead: mended === query ? undefined : mended.trim(),
      isPhraseLost: phrases.length > 0 && exact.length === 0,
    };
  }

  return { lexicon, grammar, search };
}
