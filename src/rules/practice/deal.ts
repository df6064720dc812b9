/** Deals a situation to practise on. It depends on the table's figures and the seed alone. */
import { defaultOf, readInputs } from '../inputs.ts';
import { rollsNeeded } from '../needs.ts';
import { resolve } from '../resolve.ts';
import { diceAwaited, settle } from '../settle.ts';
import type { Resolution } from '../trace.ts';
import type { Input, Table, Values } from '../types.ts';
import { drawFrom, type Draw } from './random.ts';
import { drawSituation, type Situation } from './situation.ts';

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
    const dice = diceAwaited(table, answer);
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

/** Leaves out whatever has no bearing on the reasoning, such as an input that only changes the wording. */
function factsOf(table: Table, situation: Situation, dice: number[]): Values {
  const reasoning = (inputs: Situation): string => {
    const { result, trace } = resolve(table, inputs, dice);
    return JSON.stringify([result, trace.columns, trace.rows, trace.further]);
  };
  const whole = reasoning(situation);
  const facts = { ...situation };
  const changes = (id: string, value: Situation[string]): boolean =>
    reasoning({ ...facts, [id]: value }) !== whole;
  const matters = (input: Input): boolean =>
    changes(input.id, undefined) ||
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
  const axes = [trace.columns, trace.rows];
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
    found = { facts, dice, answer: resolve(table, facts, dice) };
    if (isFair(table, found.answer, mayLeaveTable)) break;
  }
  return found;
}
