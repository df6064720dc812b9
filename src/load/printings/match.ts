/** Matches the rules of two printings of a book, or of a book and its translation. */
import { numberKey } from '../../core/book/numbers.ts';
import { groupBy } from '../../core/maps.ts';
import { chancesOf, placesOf, type Step } from './order.ts';
import {
  likeliest,
  sameWords,
  stemsOf,
  translatedWords,
  weigh,
  wordsOf,
  type Word,
} from './words.ts';

export interface Matchable {
  number: string;
  title: string;
  text: string;
  /** Index of its parent in the same list. */
  parent?: number;
}

interface Pair {
  known: number;
  incoming: number;
  /** Why a person should look, as a short English clause. */
  doubt?: string;
}

export interface Matching {
  pairs: Pair[];
  /** 0 to 1: how well the two lists fit as a whole. */
  fit: number;
}

interface Rule {
  key: string;
  title: string;
  wording: string;
  words: Set<Word>;
  /** Its whole numbers. A cited 8.13 is none: it changes with the numbering. */
  figures: string[];
  children: number[];
  /** The log of its length. */
  size: number;
  /** What any language keeps. */
  traits: boolean[];
}

interface Books {
  known: Rule[];
  incoming: Rule[];
  isTranslation: boolean;
}

interface Option extends Step {
  incoming: number;
  /** The log odds by words and length alone. */
  likeness: number;
  /** The share of words kept, by the rule that keeps more. */
  share: number;
  /** It has the same sub-rules, or a title that no other has. */
  isVouched: boolean;
  chance: number;
}

type Odds = (known: Rule, incoming: Rule) => number;

const SHORT_BOOK = 100;

const at = <Item>(items: Item[], index: number): Item => items[index] as Item;
const sum = (values: number[]): number => values.reduce((all, value) => all + value, 0);
const mean = (values: number[]): number => sum(values) / (values.length || 1);
const isNamesake = ({ numberOdds }: Option): boolean => numberOdds > 0;
const figuresClash = (a: Rule, b: Rule): boolean =>
  a.figures.some((figure) => !b.figures.includes(figure)) &&
  b.figures.some((figure) => !a.figures.includes(figure));

function rulesOf(list: Matchable[]): Rule[] {
  const words = wordsOf(list);
  const families = groupBy(list.keys(), (index) => at(list, index).parent);
  return list.map(({ number, title, text, parent = 0 }, index) => {
    const wording = `${title} ${text}`.replace(/\s+/g, ' ').trim();
    const children = families.get(index) ?? [];
    const isFirst = parent === index - 1;
    return {
      key: numberKey(number),
      title: title.toLowerCase(),
      wording,
      words: at(words, index),
      figures: [...at(words, index)].map(({ stem }) => stem).filter((stem) => /^\d+$/.test(stem)),
      children,
      size: Math.log(wording.length + 10),
      traits: [!children.length, isFirst, !parent, !title, !text, !number, /[:：]$/.test(text)],
    };
  });
}

/** The values that just one rule of each book has, with the known rule of each. */
function uniqueIn(books: Books, field: 'title' | 'wording'): Map<string, number> {
  const once = (rules: Rule[]): [string, number][] =>
    [...groupBy(rules.keys(), (index) => at(rules, index)[field])]
      .filter(([value, places]) => value && places.length === 1)
      .map(([value, places]) => [value, at(places, 0)]);
  const theirs = new Map(books.isTranslation ? [] : once(books.incoming));
  return new Map(once(books.known).filter(([value]) => theirs.has(value)));
}

/** The log odds of a pair by its shape, as far as the pairs so far have kept theirs. */
function shapeOdds(known: Rule[], pairs: [Rule, Rule][]): Odds {
  const traits = at(known, 0).traits.map((_, trait) => {
    const same = pairs.filter(([a, b]) => a.traits[trait] === b.traits[trait]).length;
    const kept = Math.min(0.97, (same + 4) / (pairs.length + 5));
    return Math.min(0, Math.log((1 - kept) / kept)) / 2;
  });
  return (a, b) =>
    traits.reduce((sum, odds, trait) => sum + (a.traits[trait] === b.traits[trait] ? 0 : odds), 0);
}

/** The log odds of a pair by its lengths. */
function lengthOdds(known: Rule[], incoming: Rule[], pairs: [Rule, Rule][]): Odds {
  const sizeOf = (rules: Rule[]): number => mean(rules.map(({ size }) => size));
  const usual = sizeOf(incoming);
  const growth =
    pairs.length > 20 ? mean(pairs.map(([a, b]) => b.size - a.size)) : usual - sizeOf(known);
  const spread = Math.max(0.4, Math.sqrt(mean(incoming.map(({ size }) => (size - usual) ** 2))));
  const bell = (off: number, width: number): number => Math.exp(-((off / width) ** 2) / 2) / width;
  return (a: Rule, b: Rule): number => {
    const width = Math.sqrt(0.012 + 0.8 / Math.exp(a.size));
    const byLuck = Math.max(0.15, bell(b.size - usual, spread));
    return Math.log(0.06 + (0.94 * bell(b.size - a.size - growth, width)) / byLuck);
  };
}

/** For each incoming rule, its likely pairs, weighed by what the pairs so far have taught. */
function optionsOf(books: Books, pairs: Option[]): Option[][] {
  const { known, incoming, isTranslation } = books;
  const sure = pairs.filter(({ chance }) => chance > 0.6);
  const rules = sure.map((pair): [Rule, Rule] => [
    at(known, pair.known),
    at(incoming, pair.incoming),
  ]);
  const toKnown = new Map(sure.map((pair) => [pair.incoming, pair.known]));
  const toIncoming = new Map(sure.map((pair) => [pair.known, pair.incoming]));
  const holders = new Map(sure.map((pair) => [pair.known, pair]));
  const [ours, theirs] = [known.map(({ words }) => words), incoming.map(({ words }) => words)];
  const cluesOf = isTranslation ? translatedWords : sameWords;
  const [forth, back] = [cluesOf(ours, theirs, toIncoming), cluesOf(theirs, ours, toKnown)];
  const [byShape, byLength] = [shapeOdds(known, rules), lengthOdds(known, incoming, rules)];
  const [titles, wordings] = [uniqueIn(books, 'title'), uniqueIn(books, 'wording')];
  const numbered = groupBy(known.keys(), (index) => at(known, index).key);
  const keys = rules.filter(([a, b]) => a.key && b.key);
  const numbersKept = (keys.filter(([a, b]) => a.key === b.key).length + 1) / (keys.length + 2);

  function optionOf(place: number, index: number, heirs: Set<number | undefined>): Option {
    const [a, b] = [at(known, place), at(incoming, index)];
    const [kept, taken] = [weigh(at(forth, place), b.words), weigh(at(back, index), a.words)];
    const isSame = a.wording === b.wording;
    const isTitled = a.title === b.title && titles.has(a.title);
    const likeness =
      (kept.odds + taken.odds) / 2 +
      (isTranslation
        ? byLength(a, b) - (figuresClash(a, b) ? 1.5 : 0)
        : isSame || isTitled
          ? 4
          : 0);
    const isKin =
      a.children.filter((child) => heirs.has(child)).length >
      Math.max(a.children.length, b.children.length) / 2;
    const byNumber = a.key && a.key === b.key ? numbersKept : 0;
    // The chain of rules does not see that a far rule has a better claim.
    const holder = holders.get(place);
    const outdone =
      holder && holder.incoming !== index ? Math.max(0, holder.likeness - likeness) : 0;
    // A wording that each book has once settles the matter.
    const byTwin = wordings.has(a.wording) || wordings.has(b.wording) ? (isSame ? 30 : -30) : 0;
    return {
      known: place,
      incoming: index,
      likeness,
      share: isSame ? 1 : Math.max(kept.share, taken.share),
      isVouched: isKin || isTitled,
      odds: likeness + byShape(a, b) + byNumber + (isKin ? 2 : 0) - outdone + byTwin,
      numberOdds: 2 * byNumber,
      chance: 0,
    };
  }

  return placesOf(sure, { known: known.length, incoming: incoming.length }).map((places, index) => {
    const { key, title, wording, children } = at(incoming, index);
    const heirs = new Set(children.map((child) => toKnown.get(child)));
    const namesakes = (key && numbered.get(key)?.slice(0, 8)) || [];
    const twins = [titles.get(title) ?? 0, wordings.get(wording) ?? 0];
    return [...new Set([...places, ...namesakes, ...twins, ...likeliest(at(back, index))])]
      .filter((place) => index > 0 && place > 0 && place < known.length)
      .map((place) => optionOf(place, index, heirs))
      .filter(({ likeness }) => likeness > -8);
  });
}

/** The likeliest pairs that share no rule, in the incoming order. */
function choose({ known, isTranslation }: Books, options: Option[][]): Option[] {
  const end = (place: number): Step[] => [{ known: place, odds: 0, numberOdds: 0 }];
  const chances = chancesOf([end(0), ...options.slice(1), end(known.length)], known.length).flat();
  const all = options.flat();
  all.forEach((option, index) => (option.chance = at(chances, index + 1)));
  // A translation may be free, or of another printing: its number earns it a hearing.
  const isLikely = (option: Option): boolean =>
    isTranslation && isNamesake(option)
      ? option.chance > 0.02
      : option.chance > 0.3 && (option.isVouched || option.likeness > -1.5 || option.share > 0.6);
  const worth = ({ chance, likeness }: Option): number => chance + likeness / 50;
  const [ours, theirs] = [new Set<number>(), new Set<number>()];
  return all
    .filter(
      (option) => isLikely(option) && (isTranslation || option.isVouched || option.share > 0.25),
    )
    .sort((a, b) => worth(b) - worth(a))
    .filter(({ known, incoming }) => {
      if (ours.has(known) || theirs.has(incoming)) return false;
      ours.add(known);
      theirs.add(incoming);
      return true;
    })
    .sort((a, b) => a.incoming - b.incoming);
}

/** Each rule has a word in that field which the other has nowhere. */
function swapsWords(a: Rule, b: Rule, field: 'title' | 'wording'): boolean {
  const loses = (rule: Rule, other: Rule): boolean => {
    const stems = new Set(stemsOf(other.wording));
    return stemsOf(rule[field]).some((stem) => /^\D{3}/.test(stem) && !stems.has(stem));
  };
  return loses(a, b) && loses(b, a);
}

/** Tells why a pair is not to be trusted, given the other options of its two rules. */
function doubter(
  { known, incoming, isTranslation }: Books,
  pairs: Option[],
): (pair: Option, rivals: Option[]) => string | undefined {
  const toKnown = new Map(pairs.map((pair) => [pair.incoming, pair.known]));
  toKnown.set(0, 0).set(incoming.length, known.length);
  const taken = new Set(toKnown.values());
  const isFree = (rival: Option): boolean =>
    !taken.has(rival.known) || !toKnown.has(rival.incoming);
  // A short book teaches few words. If it is plainly of another printing, any number may have been reused.
  const isUnsettled =
    known.length < SHORT_BOOK && pairs.length + 1 < Math.max(known.length, incoming.length);
  return (pair, rivals) => {
    const [a, b] = [at(known, pair.known), at(incoming, pair.incoming)];
    const { likeness, share, chance, isVouched } = pair;
    const rivalled = 'another rule fits almost as well';
    if (a.wording === b.wording) return chance < 0.8 ? rivalled : undefined;
    const isAtBreak = [-1, 1].some((way) => toKnown.get(pair.incoming + way) !== pair.known + way);
    const isShaky = isAtBreak || a.figures.length !== b.figures.length;
    const isUnlike = isTranslation
      ? likeness < (isShaky || isUnsettled ? 1 : -1)
      : share < 0.4 || likeness < -1;
    if (isUnlike && !isVouched)
      return isNamesake(pair)
        ? 'its number is the same, but its text is not alike'
        : 'its text is only a little alike';
    if (isTranslation && figuresClash(a, b)) return 'its figures differ';
    // Rules of one pattern, such as one for each kind of unit, are alike but for a name and a figure.
    if (!isTranslation && !isVouched) {
      if (share < 0.7 && figuresClash(a, b) && swapsWords(a, b, 'wording'))
        return 'both its words and its figures have changed';
      const isRewritten = a.wording.slice(a.title.length) !== b.wording.slice(b.title.length);
      if (isRewritten && swapsWords(a, b, 'title'))
        return 'both its title and its text have changed';
    }
    if (
      isAtBreak &&
      !isNamesake(pair) &&
      rivals.some((rival) => isNamesake(rival) && isFree(rival) && rival.share > 0.4)
    )
      return 'the rule of the same number is also like it';
    if (isVouched && a.key && a.key === b.key) return undefined;
    // Likeness across languages is rough, so there a rival must do better to count.
    const isClose = (rival: Option): boolean => {
      const isNear = Math.abs(rival.known - pair.known + rival.incoming - pair.incoming) <= 2;
      const lead = !isTranslation ? -1 : isNear && (isAtBreak || isFree(rival)) ? 0 : 5;
      return rival.likeness > Math.max(1, likeness + lead);
    };
    const enough = isAtBreak ? 0.95 : isNamesake(pair) ? 0.7 : 0.9;
    return chance < enough || (!isVouched && rivals.some(isClose)) ? rivalled : undefined;
  };
}

/** Both lists are in reading order, and start with the book's opening. */
export function matchRules(
  known: Matchable[],
  incoming: Matchable[],
  isTranslation: boolean,
): Matching {
  if (!known.length || !incoming.length) return { pairs: [], fit: 0 };
  const books = { known: rulesOf(known), incoming: rulesOf(incoming), isTranslation };
  let options: Option[][] = [];
  let chosen: Option[] = [];
  for (let round = 0; round < (isTranslation ? 4 : 2); round++) {
    options = optionsOf(books, chosen);
    chosen = choose(books, options);
  }
  const claims = groupBy(options.flat(), (option) => option.known);
  const doubtOf = doubter(books, chosen);
  // A game's home may have words of its own.
  const isOwnHome =
    isTranslation && Math.abs(at(books.known, 0).size - at(books.incoming, 0).size) > 1;
  const pairs: Pair[] = [
    { known: 0, incoming: 0, ...(isOwnHome && { doubt: 'its length is very different' }) },
  ];
  let worth = 0;
  for (const option of chosen) {
    const { likeness, chance } = option;
    const rivals = [...at(options, option.incoming), ...(claims.get(option.known) ?? [])].filter(
      (rival) => rival !== option,
    );
    const doubt = doubtOf(option, rivals);
    pairs.push({ known: option.known, incoming: option.incoming, ...(doubt && { doubt }) });
    // Order alone can pair two strangers, but it seldom gives a rule the one most like it.
    const isBest = rivals.every((rival) => rival.likeness <= likeness + 1);
    worth += (chance * (isBest ? 1 : 0.5)) / (1 + Math.exp(-likeness));
  }
  const size = Math.sqrt((known.length - 1) * (incoming.length - 1));
  return { pairs, fit: size ? (worth / size) ** 1.3 : Number(known.length === incoming.length) };
}
