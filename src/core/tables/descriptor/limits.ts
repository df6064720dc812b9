/**
 * Bounds what the chances of a table can cost, with no dice thrown, so that one which would hold up
 * a phone is refused when it is loaded. The costs were fitted to the benchmark, in microseconds.
 */
import type { Complain } from '../../files/faults.ts';
import { facesOf, IN_ORDER } from '../dice.ts';
import type { Part } from '../legend.ts';
import type { Aspect, PoolStep } from '../steps/kinds.ts';
import { namesIn } from '../steps/names.ts';
import { resultsOf } from '../steps/results.ts';
import type { Dice, Input, LegendEntry } from '../types.ts';
import { within } from '../values.ts';
import type { Cost, Followed, Made } from './context.ts';
import { mostTimes } from './reach.ts';

export const MOST_STEPS = 100;

const TO_ADD_A_DIE = 0.2;
const TO_TAKE_A_STEP = 8;
const TO_JOIN_A_WAY = 3;
const TO_WORD_A_RESULT = 30;

const MOST_WORK = 1_600_000;
/** A float holds 308. */
const MOST_DIGITS = 300;

const product = (factors: number[]): number => factors.reduce((all, each) => all * each, 1);

const digitsOf = ({ count, min, max, summed = 1 }: Dice): number =>
  count * summed * Math.log10((max - min) / summed + 1);

function costOfDice(dice: Dice, aspects: Aspect[]): Partial<Cost> {
  const faces = facesOf(dice).length;
  const apart = aspects.filter((each) => ['lowest', 'highest', ...IN_ORDER].includes(each));
  const waysOf = (count: number, isLast: boolean): number =>
    Math.min(
      faces ** count,
      (dice.digits ? 36 : count * (faces - 1) + 1) *
        faces ** new Set(apart).size *
        (aspects.includes('doubles') ? (isLast ? 2 : 2 ** faces) : 1),
    );
  let adding = 0;
  for (let count = 0; count < dice.count; count++) adding += waysOf(count, false) * faces;
  const ways = waysOf(dice.count, true);
  return {
    ways,
    digits: digitsOf(dice),
    work: adding * TO_ADD_A_DIE * (aspects[0] ? 5 : 1) + ways * TO_TAKE_A_STEP,
  };
}

/** Also gives the highest that each count can come to. */
export function costOfPool(
  { dice, counts, add }: PoolStep,
  count: number,
): [Partial<Cost>, Record<string, number>] {
  const faces = facesOf(dice);
  const met = faces.map((face) =>
    counts.filter(
      ({ on, always = [] }) =>
        !on || add[0] || [...on, ...always].some((span) => within(face, span)),
    ),
  );
  const ids = [...new Set(counts.map(({ id }) => id))];
  const highest = ids.map(
    (id) =>
      count * Math.max(...met.map((each) => each.filter((clause) => clause.id === id).length)),
  );
  const open = counts.filter(({ on }) => !on || add[0]).length;
  const kinds = Math.min(
    faces.length,
    new Set(met.map((each) => JSON.stringify(each))).size + 2 * open - Math.sign(open),
  );
  let spread = 1;
  for (let kind = 1; kind < kinds; kind++) spread *= (count + kind) / kind;
  // Past this, the counts no longer fit in the digits of one number.
  const fits = (Math.max(...highest) + 1) ** ids.length < Number.MAX_SAFE_INTEGER;
  const ways = fits ? Math.min(spread, product(highest.map((high) => high + 1))) : Infinity;
  return [
    {
      ways,
      digits: digitsOf({ ...dice, count }),
      work: ways * (2 * count * TO_ADD_A_DIE + TO_TAKE_A_STEP),
    },
    Object.fromEntries(ids.map((id, at) => [id, highest[at] ?? 0])),
  ];
}

export function costOfPair(
  hands: Dice[],
  pairs: number,
  breaksTies: boolean,
  keepsTops: boolean,
): Partial<Cost> {
  const values = Math.max(...hands.map((dice) => facesOf(dice).length));
  const ways =
    (breaksTies ? pairs + 1 : ((pairs + 1) * (pairs + 2)) / 2) * (keepsTops ? values ** 2 : 1);
  const moves = product(hands.map(({ count }) => ((count + 1) * (count + 2)) / 2));
  return {
    ways,
    digits: hands.reduce((all, dice) => all + digitsOf(dice), 0),
    work: (values * ways * moves * TO_ADD_A_DIE) / 3,
  };
}

function costOfStep({ step, inputs = [], cost }: Made): Cost {
  const none = { work: TO_TAKE_A_STEP, ways: 1, digits: 0, steps: 0 };
  if (cost || !('dice' in step) || !step.dice) return { ...none, ...cost };
  const times = mostTimes(inputs, 'per' in step ? step.per : undefined);
  const takes =
    'rows' in step
      ? [step.rows, step.columns].flatMap(({ source }) =>
          'take' in source && source.take !== 'total' ? source.take : [],
        )
      : [];
  const aspects = [...takes, ...(('aspects' in step && step.aspects) || [])];
  return {
    ...none,
    ...costOfDice(
      { ...step.dice, count: step.dice.count * times },
      aspects.filter((each) => each !== 'modified'),
    ),
  };
}

const sizeOf = (value: Input): number =>
  value.type === 'count'
    ? value.max - (value.min ?? 0) + 1
    : value.type === 'choice'
      ? value.options.length
      : value.type === 'flag'
        ? 2
        : Infinity;

/** How many different values each name can have, with the inputs fixed. */
type Spreads = Map<string, number>;

const spreadOf = (names: string[], spreads: Spreads): number =>
  product(names.map((name) => spreads.get(name) ?? 1));

/** `kept` are the names that are read once the list has ended. */
function costOfList(list: Made[], kept: string[], spreads: Spreads): Cost {
  const all = { work: 0, ways: 1, digits: 0, steps: list.length };
  let results = 1;
  for (const [at, made] of list.entries()) {
    const { step, gives = [] } = made;
    const own = costOfStep(made);
    const cases = Math.min(all.ways, spreadOf(namesIn(step), spreads));
    // A pool whose size the dice decide is on average far below its largest.
    const isThinned = 'per' in step && spreadOf([step.per ?? ''], spreads) > 1;
    all.work += (cases * own.work + all.ways * own.ways * TO_JOIN_A_WAY) / (isThinned ? 3 : 1);
    for (const value of gives) {
      const earlier = step.when || step.kind === 'pool' ? (spreads.get(value.id) ?? 1) : 1;
      spreads.set(value.id, Math.min(sizeOf(value), earlier * cases * own.ways));
    }
    const given = 'result' in step ? cases : Math.min(made.results ?? 1, cases * own.ways);
    results = step.kind === 'result' ? results + given : results * given;
    const live = new Set([...kept, ...list.slice(at + 1).flatMap((later) => namesIn(later.step))]);
    all.ways = Math.min(all.ways * own.ways, spreadOf([...live], spreads) * results);
    all.digits += own.digits;
    all.steps += own.steps;
  }
  return { ...all, work: all.work + all.ways * TO_WORD_A_RESULT };
}

const sum = (numbers: number[]): number => numbers.reduce((all, each) => all + each, 0);

/** The cost of a list, with that of the codes in its results. */
export function costWithCodes(
  { made, reader }: Followed,
  followed: Map<LegendEntry, Followed>,
  kept: string[],
  spreads: Spreads = new Map(),
  known = new Map<LegendEntry, Cost>(),
): Cost {
  const own = costOfList(made, kept, spreads);
  const costOf = ({ entry }: Part): Cost[] => {
    const next = followed.get(entry);
    if (next && !known.has(entry))
      known.set(entry, costWithCodes(next, followed, kept, new Map(spreads), known));
    const cost = known.get(entry);
    return cost ? [cost] : [];
  };
  const calls = [...new Map(reader.parts.map((part) => [part.text, costOf(part)])).values()].flat();
  let [ways, digits] = [own.ways, own.digits];
  for (const { step } of made.filter(({ step, results }) => results && step.kind !== 'call')) {
    // A result that is put together from values may be any of those that were read.
    const written = resultsOf(step)[0] ? new Set(resultsOf(step)) : reader.results.keys();
    const all = [...written].map((result) => (reader.results.get(result) ?? []).flatMap(costOf));
    const each = all.map((costs) => costs.reduce((found, cost) => found * cost.ways, 1));
    ways *= Math.max(1, sum(each) / (each.length || 1));
    digits += all.reduce((most, costs) => Math.max(most, sum(costs.map((cost) => cost.digits))), 0);
  }
  const cases = Math.min(own.ways, spreadOf(kept, spreads));
  return {
    ways,
    digits,
    work:
      own.work + (ways - own.ways) * TO_TAKE_A_STEP + cases * sum(calls.map(({ work }) => work)),
    steps: own.steps + sum([...new Set(calls)].map(({ steps }) => steps)),
  };
}

/** Says whether the table is within the limits. */
export function checkCost({ work, digits, steps }: Cost, complain: Complain): boolean {
  const lower = 'Give the inputs that count dice a lower "max" (a count without one goes up to 99)';
  const [found, mend] =
    steps > MOST_STEPS
      ? [
          `With its codes and the tables that it leads to, this has over ${MOST_STEPS} steps.`,
          'Split it, and let the player go from one table to the next.',
        ]
      : digits > MOST_DIGITS
        ? [
            `One result could take too many dice: the limit is as much as ${MOST_DIGITS} d10.`,
            `${lower}.`,
          ]
        : work <= MOST_WORK
          ? []
          : [
              'At its largest, this has too many different outcomes for a phone to count.',
              `Each throw that adds to the result, or whose value a later step reads, multiplies them. Use fewer of those, or split the table. ${lower}.`,
            ];
  if (found && mend) complain([], found, mend);
  return !found;
}
