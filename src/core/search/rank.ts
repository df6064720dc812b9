/** BM25 over a rule's text and names, with the words that it borrows from the rules around it. */
import { cached } from '../maps.ts';
import type { Index } from './files.ts';
import { SLOT, type Listed, type Places } from './layout.ts';
import type { Asked, Reading } from './query.ts';

export interface Ranked {
  rule: Listed;
  score: number;
  /** The share of the query that the rule itself has, with rare words counting more. */
  coverage: number;
  /** For each word asked, the reading that counted, if the rule itself has it. */
  readings: (Reading | undefined)[];
}

interface Ranking {
  ranked: Ranked[];
  /** How much each word tells. */
  weights: number[];
}

type Ranker = (asked: Asked[], isWanted: (rule: Listed) => boolean) => Promise<Ranking>;

/** Set against the tuning queries. The results change little for nearby values. */
const WEIGHTS = {
  /** BM25's k1 and b, and a power of its rarity, since a question has rare words that do not matter. */
  saturation: 0.9,
  length: 0.5,
  rarity: 0.65,
  weakWord: 0.6,
  /** What a word counts for in each place, against 1 in a text of usual length. */
  name: 1.4,
  foreignName: 0.8,
  titleAbove: 1.5,
  parent: 0.35,
  child: 0.15,
  reference: 0.2,
  /** Shares of a score: for the query being a whole name, from the best sub-rule, and left to a comment. */
  wholeName: 0.43,
  bestChild: 0.1,
  comment: 0.8,
};

/** One stem's places, and for each rule's id, from 0 to 1, how much the rule is about it. */
interface Spread {
  places: Map<Listed, Places>;
  strengths: Float32Array;
}

interface Term {
  word: Asked;
  weight: number;
  spreads: (Spread & { reading: Reading })[];
}

/** A word of the query that is in a rule's names. */
interface Named extends Pick<Places, 'inNames'> {
  weight: number;
}

export const sum = (numbers: number[]): number => numbers.reduce((total, each) => total + each, 0);

const worthOf = (rule: Listed, name: number): number =>
  name < rule.ownNames ? WEIGHTS.name : WEIGHTS.foreignName;

function strengthsOf(
  places: Spread['places'],
  { rules, lexicon }: Index,
  usualLength: number,
): Float32Array {
  const counts = new Float32Array(rules.length);
  const add = (id: number, count: number): void => void (counts[id] = (counts[id] ?? 0) + count);
  function handDown({ children }: Listed): void {
    for (const child of children) {
      add(child.id, WEIGHTS.titleAbove);
      handDown(child);
    }
  }
  for (const [rule, { inText, inNames }] of places) {
    const bulk = 1 + WEIGHTS.length * (rule.length / usualLength - 1);
    add(rule.id, inText / bulk + Math.max(0, ...inNames.map((name) => worthOf(rule, name))));
    if (inNames.includes(0)) handDown(rule);
    else if (rule.parent) for (const { id } of rule.children) add(id, WEIGHTS.parent);
    if (rule.parent?.isPage === false) add(rule.parent.id, WEIGHTS.child);
    for (const id of lexicon.references[rule.id] ?? []) add(id, WEIGHTS.reference);
  }
  return counts.map((count) => count / (count + WEIGHTS.saturation));
}

function weightOf(word: Asked, spreads: Term['spreads'], rules: number): number {
  const surest = word.readings[0]?.trust ?? 1;
  // A rule that holds only a synonym hardly makes the word less rare.
  const holders = sum(spreads.map((each) => each.places.size * (each.reading.trust / surest) ** 4));
  const rarity = Math.log((rules + 1) / (Math.min(holders, rules) + 0.5)) ** WEIGHTS.rarity;
  return holders && rarity * (word.weak ? WEIGHTS.weakWord : 1);
}

const hasAllBut = (rule: Listed, terms: Term[], own: Term): boolean =>
  terms.every(
    (term) =>
      term === own || term.word.weak || term.spreads.some(({ strengths }) => strengths[rule.id]),
  );

/** The more of one name the query said, and the more of the query that took. */
function wholeName(rule: Listed, named: Named[], total: number): number {
  const scores = [...new Set(named.flatMap(({ inNames }) => inNames))].map((name) => {
    const own = named.filter(({ inNames }) => inNames.includes(name));
    const said =
      own.flatMap(({ inNames }) => inNames).filter((each) => each === name).length / SLOT;
    const weight = sum(own.map((each) => each.weight));
    return worthOf(rule, name) * weight * ((Math.min(1, said) * weight) / total) ** 2;
  });
  return WEIGHTS.wholeName * Math.max(...scores);
}

/** This runs for most of a book's rules at each keystroke, so it makes few objects. */
function judge(rule: Listed, terms: Term[], total: number): Ranked {
  const ranked: Ranked = { rule, score: 0, coverage: 0, readings: [] };
  const named: Named[] = [];
  for (const term of terms) {
    let best: Term['spreads'][number] | undefined;
    let most = 0;
    for (const each of term.spreads) {
      const strength = each.reading.trust * (each.strengths[rule.id] ?? 0);
      if (strength <= most || (each.reading.needsSupport && !hasAllBut(rule, terms, term)))
        continue;
      best = each;
      most = strength;
    }
    ranked.score += term.weight * most;
    const places = best?.places.get(rule);
    ranked.readings.push(places && best?.reading);
    if (places) ranked.coverage += term.weight / total;
    if (best && places?.inNames.length)
      named.push({ inNames: places.inNames, weight: term.weight * best.reading.trust });
  }
  if (named.length > 0) ranked.score += wholeName(rule, named, total);
  if (rule.isComment) ranked.score *= WEIGHTS.comment;
  return ranked;
}

/** What it has read is kept, so a keystroke pays for one word. */
export function rankerOf(index: Index): Ranker {
  const usualLength = sum(index.rules.map(({ length }) => length)) / index.rules.length || 1;
  const known = new Map<string, Promise<Spread>>();
  const spreadOf = (stem: string): Promise<Spread> =>
    index
      .find(stem)
      .then((places) => ({ places, strengths: strengthsOf(places, index, usualLength) }));

  async function termOf(word: Asked): Promise<Term> {
    const spreads = await Promise.all(
      word.readings.map(async (reading) => ({
        reading,
        ...(await cached(known, reading.stem, spreadOf)),
      })),
    );
    return { word, spreads, weight: weightOf(word, spreads, index.rules.length) };
  }

  return async (asked, isWanted) => {
    const terms = await Promise.all(asked.map(termOf));
    // Whoever asks for one of these hears of a failure.
    for (const stem of asked.flatMap(({ ahead }) => ahead))
      cached(known, stem, spreadOf).catch(() => {});
    const weights = terms.map(({ weight }) => weight);
    const total = sum(weights);
    // A weak word makes no hit, unless the query has no other.
    const tells = asked.map(({ weak }) => !weak || asked.every((each) => each.weak));
    const holders = new Set<Listed>();
    for (const { spreads } of terms.filter((_, at) => tells[at]))
      for (const { places } of spreads) for (const rule of places.keys()) holders.add(rule);
    const ranked = [...holders]
      .filter(isWanted)
      .map((rule) => judge(rule, terms, total))
      .filter(({ readings }) => readings.some((reading, at) => reading && tells[at]));
    const bestChild = new Map<Listed | undefined, number>();
    for (const { rule, score } of ranked)
      if (!rule.parent?.isPage)
        bestChild.set(rule.parent, Math.max(score, bestChild.get(rule.parent) ?? 0));
    for (const each of ranked) each.score += WEIGHTS.bestChild * (bestChild.get(each.rule) ?? 0);
    return { ranked: ranked.sort((a, b) => b.score - a.score || a.rule.id - b.rule.id), weights };
  };
}
