/** Orders records by how much of the query they answer, and how much of a name the query said. */
import { groupBy } from '../maps.ts';
import { TRUST, type Asked, type Reading } from './query.ts';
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
  /** The query says most of one of its names, in words that we are sure of. */
  named: boolean;
}

/** Set against the tuning queries; the results change little for nearby values. */
const WEIGHTS = {
  /** What a name is worth beside the heading, and what one word of a name is worth at least. */
  alias: 0.9,
  foreign: 0.8,
  inName: 0.55,
  inText: 0.8,
  /** The text bearing out a name. */
  support: 0.2,
  /** The whole query being a whole name. */
  phrase: 0.6,
  weakWord: 1.2,
  aside: 0.8,
  /** Hits below this share of the best score are dropped. */
  floor: 0.3,
};

const sum = (numbers: number[]): number => numbers.reduce((total, each) => total + each, 0);

/** A long word that is one slip from a name is hardly a coincidence. */
const isSure = ({ weak, word }: Asked, { trust }: Reading): boolean =>
  !weak && (trust === 1 || (trust >= TRUST.typo && word.folded.length > 6));

/** A word's share of the query grows with its rarity. The shares add up to one. */
function sharesOf(matches: Match[], records: number): Map<Asked, number> {
  const weights = [...groupBy(matches, ({ asked }) => asked)].map(([asked, own]) => {
    const surest = Math.max(...own.map(({ reading }) => reading.trust));
    // A record that holds only a synonym hardly makes the word less rare.
    const trusts = [...groupBy(own, ({ record }) => record).values()].map(
      (each) => Math.max(...each.map(({ reading }) => reading.trust / surest)) ** 4,
    );
    const rarity = Math.log(1 + records / (sum(trusts) + 2)) ** 0.75;
    return [asked, (asked.weak ? Math.min(WEIGHTS.weakWord, rarity) : rarity) * surest] as const;
  });
  const total = sum(weights.map(([, weight]) => weight));
  return new Map(weights.map(([asked, weight]) => [asked, weight / total]));
}

/** Each name of a record that the query touches, and how much of it the query said. */
function namesOf(matches: Match[]): { matches: Match[]; said: number; worth: number }[] {
  const places = matches.flatMap((match) =>
    match.field === 'text' ? [] : match.positions.map((position) => ({ match, position })),
  );
  return [...groupBy(places, ({ position }) => Math.floor(position / SLOT))].map(([slot, own]) => ({
    matches: [...new Set(own.map(({ match }) => match))],
    said: new Set(own.map(({ position }) => position)).size / SLOT,
    worth: own[0]?.match.field === 'foreign' ? WEIGHTS.foreign : slot === 0 ? 1 : WEIGHTS.alias,
  }));
}

function judge(record: string, matches: Match[], shares: Map<Asked, number>): Ranked {
  const names = namesOf(matches);
  const strengthOf = (match: Match): number => {
    const { field, positions, reading } = match;
    if (field === 'text')
      return (reading.trust * WEIGHTS.inText * positions.length) / (positions.length + 2);
    // One word of a foreign phrase is more likely a coincidence.
    const least = field === 'foreign' ? WEIGHTS.inName / 2 : WEIGHTS.inName;
    const own = names.filter((name) => name.matches.includes(match));
    return (
      reading.trust *
      Math.max(...own.map(({ said, worth }) => worth * (least + (1 - least) * said)))
    );
  };

  const words = [...groupBy(matches, ({ asked }) => asked)].map(([asked, own]) => {
    const [best, ...others] = own
      .map((match) => ({ ...match, strength: strengthOf(match) }))
      .sort((a, b) => b.strength - a.strength);
    // An alias counts for more when the rule's text bears it out.
    const support = others.find(({ field }) => field === 'text')?.strength ?? 0;
    const strength = (best?.strength ?? 0) + WEIGHTS.support * support;
    return { asked, reading: (best as Match).reading, strength, share: shares.get(asked) ?? 0 };
  });
  const phrases = names.map(({ matches: own, said, worth }) => {
    const trusted = [...groupBy(own, ({ asked }) => asked)].map(
      ([asked, each]) =>
        (shares.get(asked) ?? 0) * Math.max(...each.map(({ reading }) => reading.trust)),
    );
    return worth * said ** 2 * sum(trusted) ** 1.5;
  });

  const coverage = sum(words.map(({ share }) => share));
  const strength = sum(words.map((word) => word.strength * word.share));
  return {
    record,
    score: (strength + WEIGHTS.phrase * Math.max(0, ...phrases)) * Math.sqrt(coverage),
    coverage,
    readings: new Map(words.map(({ asked, reading }) => [asked, reading])),
    named: names.some(
      (name) =>
        name.said >= 0.5 && name.matches.some(({ asked, reading }) => isSure(asked, reading)),
    ),
  };
}

export function rank(
  asked: Asked[],
  matches: Match[],
  records: number,
  asides: Set<string>,
): Ranked[] {
  const shares = sharesOf(matches, records);
  const unknown = asked.filter(
    (each) => !each.weak && !shares.has(each) && !/^\d/.test(each.word.folded),
  ).length;
  const ranked = [...groupBy(matches, ({ record }) => record)]
    .map(([record, own]) => judge(record, own, shares))
    // Among unknown words, one that happens to be in a rule's text is no answer.
    .filter(
      ({ named, readings }) =>
        named || [...readings.keys()].filter(({ weak }) => !weak).length > unknown,
    )
    // A rule goes before a note or an example, and before a sheet that does not cover it.
    .map((each) =>
      asides.has(each.record) ? { ...each, score: each.score * WEIGHTS.aside } : each,
    )
    .sort((a, b) => b.score - a.score || (a.record < b.record ? -1 : 1));
  return ranked.filter(({ score }) => score >= WEIGHTS.floor * (ranked[0]?.score ?? 0));
}
