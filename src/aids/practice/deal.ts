/** Deals a situation to practise on. It depends on the table's figures and the seed alone. */
import { answerOf } from '../../core/tables/answer.ts';
import { axisFor, parseBand } from '../../core/tables/header.ts';
import { defaultOf, readInputs } from '../../core/tables/inputs.ts';
import { rollsNeeded } from '../../core/tables/needs.ts';
import { oddsOfColumn } from '../../core/tables/odds.ts';
import { awaited, settle } from '../../core/tables/settle.ts';
import { isGrid } from '../../core/tables/steps/list.ts';
import { workingIn, type Resolution } from '../../core/tables/trace.ts';
import type { Axis, Input, NumberInput, Table, Value, Values } from '../../core/tables/types.ts';
import { monthText } from '../../core/tables/values.ts';
import { drawFrom, type Draw } from './random.ts';

type Situation = Record<string, Value | undefined>;

function drawNumber(draw: Draw, input: NumberInput): number {
  const least = input.min ?? Math.floor(input.above ?? 0) + 1;
  const wanted =
    input.figure && input.default !== undefined
      ? Math.max(least, 1) + draw.between(0, 3)
      : input.default === undefined
        ? Math.max(least, 2) + draw.between(0, 5)
        : input.default + (draw.oneIn(3) ? draw.among([1, 1, 2]) : 0);
  return Math.min(wanted, input.max);
}

const drawUnits = (draw: Draw, marks: string[]): string =>
  Array.from({ length: draw.between(2, 3) }, () =>
    [draw.between(2, 7), ...marks.filter(() => draw.oneIn(marks.length + 1))].join(':'),
  ).join('+');

function drawInput(draw: Draw, table: Table, input: Input): Value | undefined {
  if (input.switch) return defaultOf(input);
  if (table.needs?.input === input.id) return draw.among(table.needs.values);
  const tests = table.requires.flatMap(({ when }) => when.flat());
  switch (input.type) {
    case 'flag':
      return draw.oneIn(tests.some((test) => test.input === input.id) ? 2 : 4);
    case 'choice':
      return draw.among(input.options);
    case 'month':
      return monthText(draw.between(input.years[0] * 12, input.years[1] * 12 + 11));
    default:
      return input.marks ? drawUnits(draw, input.marks) : drawNumber(draw, input);
  }
}

function drawInBand(draw: Draw, header: string): number {
  const { min, max } = parseBand(header) ?? {};
  const least = Math.ceil(min ?? (max ?? 0) - 2);
  return draw.between(least, Math.max(least, Math.floor(max ?? least + 3)));
}

/** Sets the input that an axis reads, so that every header comes up. */
function aimAt(draw: Draw, { source, headers }: Axis, values: Situation): Situation {
  const index = draw.between(0, headers.length - 1);
  const figure = drawInBand(draw, headers[index] ?? '');
  if (source.kind === 'input') return { [source.input]: figure };
  if (!('of' in source)) return {};
  const [first, second] = source.of;
  const other = Number(values[second]);
  if (source.kind === 'difference') return { [first]: other + figure };
  if (source.kind === 'percentage') return { [first]: Math.ceil((other * figure) / 100) };
  const [attack, defence] = oddsOfColumn(headers, index);
  // Long odds need a strong defender, or the attacker would be a fraction.
  const strength = other + 2 * Math.ceil(defence / attack) - 2;
  const spare = attack < defence ? 0 : draw.between(0, Math.floor(strength / 2));
  return { [first]: Math.ceil((strength * attack) / defence) + spare, [second]: strength };
}

/** Makes up inputs that a player could meet on a table. */
function drawSituation(draw: Draw, table: Table): Situation {
  const values = Object.fromEntries(
    table.inputs.map((input) => [input.id, drawInput(draw, table, input)]),
  );
  for (const axis of table.steps.filter(isGrid).flatMap(({ columns, rows }) => [columns, rows])) {
    const aimed = aimAt(draw, axisFor(axis, values), values);
    // A worked-out value cannot be set, and a list of units stays a list.
    const { source } = axis;
    if (
      ('of' in source ? source.of : Object.keys(aimed)).every(
        (id) => typeof values[id] === 'number',
      )
    )
      Object.assign(values, aimed);
  }
  return values;
}

export interface Deal {
  /** The inputs that the player has to be told. The others have their defaults. */
  facts: Values;
  dice: number[];
  answer: Resolution;
}

const TRIES = 400;
const THROWS = 8;
const MOST_MODIFIERS = 4;

function rollThrough(draw: Draw, table: Table, values: Values): Resolution {
  const faces: number[] = [];
  for (;;) {
    const answer = settle(table, values, faces);
    const dice = awaited(answer)?.dice;
    if (!dice) return answer;
    faces.push(...Array.from({ length: dice.count }, () => draw.between(dice.min, dice.max)));
  }
}

/** Picks among the results of several throws, so that a rare result is practised too. */
function drawDice(draw: Draw, table: Table, values: Values): number[] | undefined {
  const thrown = Array.from({ length: THROWS }, () => rollThrough(draw, table, values));
  const resolved = thrown.filter(({ status }) => status === 'resolved');
  const byResult = new Map(resolved.map(({ result, trace }) => [result, trace.dice]));
  return byResult.size > 0 ? draw.among([...byResult.values()]) : undefined;
}

const isReadByOrders = ({ legend }: Table, id: string): boolean =>
  legend.some(({ orders }) =>
    orders.some(({ when = [] }) => when.flat().some(({ input }) => input === id)),
  );

/**
 * Leaves out whatever has no bearing on the reasoning. A ticked flag that any order reads stays,
 * whatever the result, or it would give the result away.
 */
function factsOf(table: Table, situation: Situation, dice: number[]): Values {
  const reasoning = (inputs: Situation): string => {
    const { result, trace } = answerOf(table, inputs, dice);
    return `${result} ${workingIn(trace)}`;
  };
  const whole = reasoning(situation);
  const facts = { ...situation };
  const changes = (id: string, value: Situation[string]): boolean =>
    reasoning({ ...facts, [id]: value }) !== whole;
  const matters = (input: Input): boolean =>
    changes(input.id, undefined) ||
    (facts[input.id] === true && isReadByOrders(table, input.id)) ||
    (!input.switch &&
      (input.type === 'choice'
        ? input.options.some((option) => changes(input.id, option))
        : Boolean(defaultOf(input)) && facts[input.id] !== undefined));
  for (const input of table.inputs) if (!matters(input)) facts[input.id] = undefined;
  return Object.fromEntries(
    readInputs(table.inputs, facts)
      .shown.map(({ id }) => [id, facts[id]])
      .filter(([, value]) => value !== undefined),
  );
}

/** A fair question has a few modifiers, and no house rule changes its answer. */
function isFair(table: Table, { trace }: Resolution, mayLeaveTable: boolean): boolean {
  const axes = trace.steps.flatMap(({ columns, rows, code }) => (code ? [] : [columns, rows]));
  const modifiers = axes.flatMap((axis) => (axis ? [...axis.adds, ...axis.shifts] : []));
  return (
    modifiers.length <= MOST_MODIFIERS &&
    trace.alternatives.length === 0 &&
    (mayLeaveTable || axes.every((axis) => !axis?.at?.edge)) &&
    (!table.needs || rollsNeeded(table, trace.values).every(({ possible }) => possible))
  );
}

/** Gives nothing only for a table on which next to nothing can be resolved. */
export function deal(table: Table, seed: string): Deal | undefined {
  const draw = drawFrom(`${table.id} ${seed}`);
  const mayLeaveTable = draw.oneIn(3);
  let found: Deal | undefined;
  for (let tried = 0; tried < TRIES; tried++) {
    const situation = drawSituation(draw, table);
    const { values, problems } = readInputs(table.inputs, situation);
    const dice = problems.length === 0 && drawDice(draw, table, values);
    if (!dice) continue;
    const facts = factsOf(table, situation, dice);
    found = { facts, dice, answer: answerOf(table, facts, dice) };
    if (isFair(table, found.answer, mayLeaveTable)) break;
  }
  return found;
}
