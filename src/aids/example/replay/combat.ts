/** A combat on any table, with figures from the counters as they stand. */
import { answerOf } from '../../../core/tables/answer.ts';
import { parseFaces, readFace, thrown, type EnteredDice } from '../../../core/tables/dice.ts';
import type { Resolution } from '../../../core/tables/trace.ts';
import type { Table, Value } from '../../../core/tables/types.ts';
import { fieldText } from '../../../core/tables/values.ts';
import type { Face } from '../board/schema.ts';
import { hexDistance } from '../board/shapes.ts';
import type { Taken } from './schema.ts';
import {
  counterOf,
  unitOf,
  type ActionOf,
  type Combat,
  type Counter,
  type Script,
  type Setting,
} from './types.ts';

type Resolve = ActionOf<'resolve'>;

export const tableNamed = ({ tables }: Pick<Setting, 'tables'>, id?: string): Table =>
  tables.find((table) => table.id === id) as Table;

export const faceOf = (script: Script, { id, face, figures }: Counter): Face =>
  figures ?? unitOf(script, id).faces[face] ?? '';

/** Brackets and the like are left aside, so (3) is 3. A face with other figures than those named gives none. */
export function figureOf(script: Script, counter: Counter, name: string): number | undefined {
  const face = faceOf(script, counter);
  const parts = typeof face === 'string' ? face.trim().split(/(?<=.)\s*[-–—•·/\s]\s*/) : [];
  const typed =
    typeof face !== 'string'
      ? face[name]
      : parts.length === script.figures.length && parts[script.figures.indexOf(name)];
  const [, sign, digits] = /^[^\d]*?([-−]?)(\d+(?:[.,]\d+)?)[^\d½¼¾]*$/.exec(typed || '') ?? [];
  return digits ? Number((sign && '-') + digits.replace(',', '.')) : undefined;
}

/** A leader, say, whose figures are other ones. */
function lacks(script: Script, counter: Counter, name: string): boolean {
  const face = faceOf(script, counter);
  return typeof face === 'string'
    ? !face || !script.figures.includes(name)
    : !Object.hasOwn(face, name);
}

/** Of the attackers or the defenders, only those that have the figure. */
export const unitsFor = (
  script: Script,
  counters: Counter[],
  action: Resolve,
  { of = [], take, figure = '' }: Taken,
): string[] =>
  of.flatMap((name) =>
    name === 'attackers' || name === 'defenders'
      ? action[name].filter(
          (id) => take === 'count' || !lacks(script, counterOf(counters, id), figure),
        )
      : name,
  );

/** From each attacker to each defender. */
export const rangesOf = ({ layout }: Script, counters: Counter[], action: Resolve): number[] => {
  const placeOf = (id: string): string => counterOf(counters, id).place ?? '';
  return action.attackers.flatMap((one) =>
    action.defenders.map((other) => hexDistance(layout, placeOf(one), placeOf(other))),
  );
};

function inputsOf(
  script: Script,
  counters: Counter[],
  action: Resolve,
  table: Table,
): Combat['inputs'] {
  function take(input: string, taken: Taken): Value {
    if (taken.take === 'range') return rangesOf(script, counters, action)[0] ?? '';
    const units = unitsFor(script, counters, action, { figure: input, ...taken });
    if (taken.take === 'count') return units.length;
    const figures = units.map(
      (id) => figureOf(script, counterOf(counters, id), taken.figure ?? input) ?? NaN,
    );
    if (taken.take !== 'sum') return Math[taken.take === 'highest' ? 'max' : 'min'](...figures);
    const found = table.inputs.find(({ id }) => id === input);
    if (found?.type !== 'number' || figures.some((figure) => figure < 0))
      return figures.reduce((sum, figure) => sum + figure, 0);
    // As a player types it, so that the resolver shows each unit.
    const marksOf = (id = ''): string[] =>
      (Object.hasOwn(action.marks, id) ? (action.marks[id] ?? []) : []).filter((mark) =>
        found.marks?.includes(mark),
      );
    return figures.map((each, at) => [fieldText(each), ...marksOf(units[at])].join(':')).join('+');
  }
  return Object.fromEntries(
    Object.entries(action.inputs).map(([input, given]) => [
      input,
      typeof given === 'object' ? take(input, given) : given,
    ]),
  );
}

/** Each die that is given is a face of a die that is thrown. */
const fits = (slots: EnteredDice, { trace }: Resolution): boolean =>
  slots.every((face, die) => {
    const { dice } = trace.throws.findLast(({ from }) => from <= die) ?? {};
    const last = trace.throws.at(-1);
    const isThrown = dice && last && die < last.from + last.dice.count;
    return isThrown && (face === undefined || readFace(dice, face) !== undefined);
  });

const outcomeOf = ({ result, trace }: Resolution): string => JSON.stringify([result, trace.orders]);

export function fight(setting: Setting, counters: Counter[], action: Resolve): Combat {
  const table = tableNamed(setting, action.table);
  const inputs = inputsOf(setting.script, counters, action, table);
  const standing = (ids: string[]): Counter[] =>
    ids.map((id) => structuredClone(counterOf(counters, id)));
  const printed: Combat = {
    ...{ kind: 'combat', action, id: action.id, inputs, dice: action.dice },
    attackers: standing(action.attackers),
    defenders: standing(action.defenders),
    answer: answerOf(table, inputs, action.dice),
  };
  const given =
    action.id && Object.hasOwn(setting.changes, action.id) && setting.changes[action.id];
  if (!given) return printed;
  const dice = parseFaces(given);
  const answer = answerOf(table, inputs, thrown(dice));
  if (answer.status === 'invalid' || !fits(dice, answer)) return { ...printed, badDice: true };
  if (answer.status === 'needs-roll') return { ...printed, dice, answer, asks: 'dice' };
  const follows = outcomeOf(answer) === outcomeOf(printed.answer);
  return { ...printed, dice, answer, ...(!follows && { insteadOf: printed.answer.result }) };
}
