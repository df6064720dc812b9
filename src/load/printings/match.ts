/** Matches the rules of two printings of a book, or of a book and its translation. */
import { numberKey } from '../../core/book/numbers.ts';
import { groupBy, range } from '../../core/maps.ts';
import { chancesOf, type Step } from './order.ts';
import { likeliest, sameWords, translatedWords, weigh, wordsOf, type Word } from './words.ts';

export interface Matchable {
  number: string;
  title: string;
  text: string;
  /** Index of its parent in the same list. */
  parent?: number;
}

export interface Pair {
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
  parent: number;
  wording: string;
  words: Set<Word>;
  /** The log of its length. */
  size: number;
  /** What any language keeps. */
  traits: unknown[];
}

interface Option extends Step {
  incoming: number;
  /** The log odds by words and length alone. */
  likeness: number;
  /** The share of words kept, from the side that keeps more. */
  share: number;
  chance: number;
}

const at = <Item>(items: Item[], index: number): Item => items[index] as Item;
const mean = (values: number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / (values.length || 1);
const within = (value: number, low: number, high: number): number =>
  Math.max(low, Math.min(high, value));

function rulesOf(list: Matchable[]): Rule[] {
  const words = wordsOf(list);
  const parents = new Set(list.map(({ parent }) => parent));
  return list.map(({ number, title, text, parent = 0 }, index) => {
    const wording = `${title} ${text}`.replace(/\s+/g, ' ').trim();
    const isFirst = parent === index - 1;
    return {
      key: numberKey(number),
      parent,
      wording,
      words: at(words, index),
      size: Math.log(wording.length + 10),
      traits: [parents.has(index), isFirst, !parent, !title, !text, !number, /[:：]$/.test(text)],
    };
  });
}

/** The log odds of a pair by its shape, as far as the pairs so far have kept theirs. */
function shapeOdds(known: Rule[], pairs: [Rule, Rule][]): (a: Rule, b: Rule) => number {
  const traits = at(known, 0).traits.map((_, trait) => {
    const same = pairs.filter(([a, b]) => a.traits[trait] === b.traits[trait]).length;
    const kept = Math.min(0.97, (same + 4) / (pairs.length + 5));
    return Math.min(0, Math.log((1 - kept) / kept)) / 2;
  });
  return (a, b) =>
    traits.reduce((sum, odds, trait) => sum + (a.traits[trait] === b.traits[trait] ? 0 : odds), 0);
}

/** The log odds of a pair by its lengths. */
function lengthOdds(known: Rule[], incoming: Rule[], pairs: [Rule, Rule][]) {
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

/** For each incoming rule, the places that the pairs before and after it point to. */
function placesOf(pairs: Option[], known: number, incoming: number): number[][] {
  const reach = pairs.length ? 4 : within(Math.round(30_000 / incoming), 4, 60);
  const marks = [{ known: 0, incoming: 0 }, ...pairs, { known, incoming }];
  let next = 1;
  return range(0, incoming - 1).map((index) => {
    while (at(marks, next).incoming <= index) next++;
    const [last, coming] = [at(marks, next - 1), at(marks, next)];
    const part = (index - last.incoming) / (coming.incoming - last.incoming);
    return [
      last.known + index - last.incoming,
      coming.known + index - coming.incoming,
      Math.round(last.known + part * (coming.known - last.known)),
    ].flatMap((place, which) => {
      const span = which === 2 ? reach : 2;
      return range(place - span, place + span);
    });
  });
}

/** Every likely pair, weighed by what the pairs so far have taught. */
function optionsOf(
  known: Rule[],
  incoming: Rule[],
  pairs: Option[],
  isTranslation: boolean,
): Option[][] {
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
  const byShape = shapeOdds(known, rules);
  const byLength = lengthOdds(known, incoming, rules);
  const numbered = groupBy(known.keys(), (index) => at(known, index).key);
  const kept =
    (rules.filter(([a, b]) => a.key && a.key === b.key).length + 1) /
    (rules.filter(([a, b]) => a.key && b.key).length + 2);

  return placesOf(sure, known.length, incoming.length).map((places, index) => {
    const rule = at(incoming, index);
    const namesakes = (rule.key && numbered.get(rule.key)) || [];
    const tried = new Set([...places, ...namesakes.slice(0, 8), ...likeliest(at(back, index))]);
    return [...tried].flatMap((place): Option | [] => {
      const other = known[place];
      if (!other || !place) return [];
      const [a, b] = [weigh(at(forth, place), rule.words), weigh(at(back, index), other.words)];
      const isSame = rule.wording === other.wording;
      const likeness =
        (a.odds + b.odds) / 2 + (isTranslation ? byLength(other, rule) : isSame ? 4 : 0);
      const isNamesake = !!rule.key && rule.key === other.key;
      const holder = holders.get(place);
      const taken =
        holder && holder.incoming !== index ? Math.max(0, holder.likeness - likeness) : 0;
      const odds = likeness + byShape(other, rule) + (isNamesake ? kept : 0) - taken;
      const numberOdds = isNamesake ? 2 * kept : 0;
      const share = isSame ? 1 : Math.max(a.share, b.share);
      return odds < -10
        ? []
        : { known: place, incoming: index, likeness, share, odds, numberOdds, chance: 0 };
    });
  });
}

/** The likeliest pairs that share no rule, in the incoming order. */
function choose(options: Option[][], size: number): Option[] {
  const end = (known: number): Step[] => [{ known, odds: 0, numberOdds: 0 }];
  const rows = options.slice(1);
  const chances = chancesOf([end(0), ...rows, end(size)], size);
  rows.forEach((row, index) =>
    row.forEach((option, place) => (option.chance = at(at(chances, index + 1), place))),
  );
  const [known, incoming] = [new Set<number>(), new Set<number>()];
  const worth = ({ chance, likeness }: Option): number => chance + likeness / 50;
  return rows
    .flat()
    .filter(({ chance }) => chance > 0.3)
    .sort((a, b) => worth(b) - worth(a))
    .filter((option) => {
      if (known.has(option.known) || incoming.has(option.incoming)) return false;
      known.add(option.known);
      incoming.add(option.incoming);
      return true;
    })
    .sort((a, b) => a.incoming - b.incoming);
}

export function matchRules(
  known: Matchable[],
  incoming: Matchable[],
  isTranslation: boolean,
): Matching {
  if (!known.length || !incoming.length) return { pairs: [], fit: 0 };
  const [ours, theirs] = [rulesOf(known), rulesOf(incoming)];
  let chosen: Option[] = [];
  for (let round = 0; round < (isTranslation ? 5 : 3); round++)
    chosen = choose(optionsOf(ours, theirs, chosen, isTranslation), known.length);
  const pairs = chosen.map((option): Pair => {
    const doubt =
      option.likeness < -1
        ? 'its place is the same, but its text is not alike'
        : option.chance < 0.9
          ? 'another rule fits almost as well'
          : undefined;
    return { known: option.known, incoming: option.incoming, ...(doubt && { doubt }) };
  });
  const worth = chosen.reduce((sum, { likeness }) => sum + 1 / (1 + Math.exp(-likeness)), 0);
  return {
    pairs: [{ known: 0, incoming: 0 }, ...pairs],
    fit: (2 * worth) / (known.length + incoming.length - 2 || 1),
  };
}
