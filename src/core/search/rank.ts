/** BM25 over a rule's text and names, with the words that it borrows from the rules around it. */
import { cached, groupBy } from '../maps.ts';
import type { Index } from './files.ts';
import { SLOT, type Listed, type Places } from './layout.ts';
import type { Asked, Reading } from './query.ts';

export interface Ranked {
  rule: Listed;
  score: number;
  /** The share of the query that the rule itself has, with rare words counting more. */
  coverage: number;
  /** The reading that counted for each of those words. */
  readings: Map<Asked, Reading>;
}

export interface Ranking {
  ranked: Ranked[];
  /** How much each word tells. */
  weights: Map<Asked, number>;
}

type Ranker = (asked: Asked[], isWanted: (rule: Listed) => boolean) => Promise<Ranking>;

/** Set against the tuning queries. The results change little for nearby values. */
export const WEIGHTS = {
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
  wholeName: 0.6,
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

const sum = (numbers: number[]): number => numbers.reduce((total, each) => total + each, 0);

const worthOf = (rule: Listed, name: number): number =>
  name < rule.ownNames ? WEIGHTS.name : WEIGHTS.foreignName;

function strengthsOf(places: Spread['places'], { rules, lexicon }: Index): Float32Array {
  const usualLength = sum(rules.map(({ length }) => length)) / rules.length || 1;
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

function judge(rule: Listed, terms: Term[], total: number): Ranked {
  const ranked: Ranked = { rule, score: 0, coverage: 0, readings: new Map() };
  const names = new Map<number, { said: number; weight: number }>();
  const hasAllBut = (word: Asked): boolean =>
    terms.every(
      (other) =>
        other.word === word ||
        other.word.weak ||
        other.spreads.some(({ strengths }) => strengths[rule.id]),
    );
  for (const { word, weight, spreads } of terms) {
    let [best, most] = [spreads[0], 0];
    for (const each of spreads) {
      const strength = each.reading.trust * (each.strengths[rule.id] ?? 0);
      if (strength > most && (!each.reading.needsSupport || hasAllBut(word)))
        [best, most] = [each, strength];
    }
    ranked.score += weight * most;
    const places = most > 0 && best?.places.get(rule);
    if (!best || !places) continue;
    ranked.coverage += weight / total;
    ranked.readings.set(word, best.reading);
    for (const [name, { length }] of groupBy(places.inNames, (each) => each)) {
      const own = cached(names, name, () => ({ said: 0, weight: 0 }));
      own.said = Math.min(1, own.said + length / SLOT);
      own.weight += weight * best.reading.trust;
    }
  }
  // The more of a name the query said, and the more of the query that took.
  const named = [...names].map(
    ([name, { said, weight }]) =>
      (worthOf(rule, name) / WEIGHTS.name) * said ** 2 * weight * (weight / total) ** 2,
  );
  ranked.score += WEIGHTS.wholeName * Math.max(0, ...named);
  if (rule.isComment) ranked.score *= WEIGHTS.comment;
  return ranked;
}

/** What it has read is kept, so a keystroke pays for one word. */
export function rankerOf(index: Index): Ranker {
  const known = new Map<string, Promise<Spread>>();
  const spreadOf = (stem: string): Promise<Spread> =>
    index.find(stem).then((places) => ({ places, strengths: strengthsOf(places, index) }));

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
    const total = sum(terms.map(({ weight }) => weight));
    const telling = terms.filter(({ word }) => !word.weak);
    const holders = (telling.length > 0 ? telling : terms).flatMap(({ spreads }) =>
      spreads.flatMap(({ places }) => [...places.keys()]),
    );
    const judged = [...new Set(holders)]
      .filter(isWanted)
      .map((rule) => judge(rule, terms, total))
      .filter(({ readings }) => [...readings.keys()].some(({ weak }) => !weak || !telling[0]));
    const scores = new Map(judged.map(({ rule, score }) => [rule, score]));
    for (const each of judged.filter(({ rule }) => !rule.isPage))
      each.score +=
        WEIGHTS.bestChild * Math.max(0, ...each.rule.children.map((sub) => scores.get(sub) ?? 0));
    return {
      ranked: judged.sort((a, b) => b.score - a.score || a.rule.id - b.rule.id),
      weights: new Map(terms.map(({ word, weight }) => [word, weight])),
    };
  };
}
