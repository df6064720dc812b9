/** Orders records by how much of the query they answer, and how much of a name the query said. */
import type { Asked, Reading } from './query.ts';
import { SLOT, type Field } from './tokens.ts';

/** The positions of one reading of a word, in one field of one record. */
export interface Match {
  record: string;
  asked: Asked;
  reading: Reading;
  field: Field;
  positions: number[];
}

export interface Ranked {
  record: string;
  score: number;
  /** The share of the query that the record matched, with rare words counting more. */
  coverage: number;
  /** The reading that counted for each matched word. */
  readings: Map<Asked, Reading>;
}

export const W = {
  heading: 1,
  alias: 0.95,
  foreign: 0.8,
  inName: 0.55,
  inText: 0.6,
  saturation: 2,
  phrase: 0.6,
  weak: 0.8,
  coverage: 0.5,
  floor: 0.3,
  power: 2,
};

function groupBy<Item, Key>(items: Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return groups;
}

const sum = (numbers: number[]): number => numbers.reduce((total, each) => total + each, 0);

/** A word's weight is its rarity among the records. */
function weightsOf(matches: Match[], records: number): Map<Asked, number> {
  return new Map(
    [...groupBy(matches, ({ asked }) => asked)].map(([asked, own]) => {
      const surest = Math.max(...own.map(({ reading }) => reading.trust));
      const found = new Set(own.flatMap((m) => (m.reading.trust === surest ? m.record : []))).size;
      const rarity = Math.log(1 + records / (found + 2));
      return [asked, (asked.weak ? Math.min(W.weak, rarity) : rarity) * surest];
    }),
  );
}

function judge(record: string, matches: Match[], weights: Map<Asked, number>): Ranked & { named: boolean } {
  const total = sum([...weights.values()]);
  const shareOf = (asked: Asked): number => (weights.get(asked) ?? 0) / total;
  const strengths = new Map<Asked, number>();
  const readings = new Map<Asked, Reading>();
  const credit = ({ asked, reading }: Match, strength: number): void => {
    if (strength * reading.trust <= (strengths.get(asked) ?? 0)) return;
    strengths.set(asked, strength * reading.trust);
    readings.set(asked, reading);
  };

  const inNames = matches.flatMap((match) =>
    match.field === 'text' ? [] : match.positions.map((position) => ({ match, position })),
  );
  let phrase = 0;
  let named = false;
  for (const [slot, places] of groupBy(inNames, ({ position }) => Math.floor(position / SLOT))) {
    const own = [...new Set(places.map(({ match }) => match))];
    const said = new Set(places.map(({ position }) => position)).size / SLOT;
    const kind = own[0]?.field === 'foreign' ? W.foreign : slot === 0 ? W.heading : W.alias;
    // One word of a foreign phrase is more likely a coincidence.
    const least = own[0]?.field === 'foreign' ? W.inName / 2 : W.inName;
    for (const match of own) credit(match, kind * (least + (1 - least) * said));
    const trust = Math.min(...own.map(({ reading }) => reading.trust));
    const share = sum([...new Set(own.map(({ asked }) => asked))].map(shareOf));
    phrase = Math.max(phrase, kind * trust * said ** W.power * share);
    named ||= said >= 0.5 && own.some(({ asked, reading }) => !asked.weak && reading.trust === 1);
  }
  for (const match of matches.filter(({ field }) => field === 'text'))
    credit(match, (W.inText * match.positions.length) / (match.positions.length + W.saturation) * 1.3);

  const coverage = sum([...strengths.keys()].map(shareOf));
  const strength = sum([...strengths].map(([asked, each]) => each * shareOf(asked)));
  const score = (strength + W.phrase * phrase) * coverage ** W.coverage;
  return { record, score, coverage, readings, named };
}

export function rank(asked: Asked[], matches: Match[], records: number): Ranked[] {
  const weights = weightsOf(matches, records);
  const unknown = asked.filter((each) => !each.weak && !weights.has(each)).length;
  const ranked = [...groupBy(matches, ({ record }) => record)]
    .map(([record, own]) => judge(record, own, weights))
    // Among unknown words, one that happens to be in a rule's text is no answer.
    .filter(({ named, readings }) => named || [...readings.keys()].filter(({ weak }) => !weak).length > unknown)
    .sort((a, b) => b.score - a.score || (a.record < b.record ? -1 : 1));
  return ranked.filter(({ score }) => score >= W.floor * (ranked[0]?.score ?? 0));
}
