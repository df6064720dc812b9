/** One shot, as far as the known figures and the reader's answers take it. */
import { readFace } from '../../../core/tables/dice.ts';
import { parseInput } from '../../../core/tables/inputs.ts';
import { answerOf } from '../../../core/tables/answer.ts';
import { gridOf } from '../../../core/tables/steps/list.ts';
import type { Resolution } from '../../../core/tables/trace.ts';
import type { NumberInput, Table } from '../../../core/tables/types.ts';
import { tableNamed } from './combat.ts';
import {
  defenceKey,
  reachKey,
  unitOf,
  type ActionOf,
  type Activation,
  type Effect,
  type Script,
  type Setting,
  type Shot,
} from './types.ts';

type Fire = ActionOf<'fire'>;

const rulesOf = ({ activation }: Script): Activation => activation as Activation;

export const shotTable = (setting: Setting): Table =>
  tableNamed(setting, rulesOf(setting.script).table);

export const defenceInput = (setting: Setting): NumberInput =>
  shotTable(setting).inputs.find(
    ({ id }) => id === rulesOf(setting.script).inputs.defence,
  ) as NumberInput;

export function checkReach({ script, changes }: Setting, shot: Shot): Partial<Shot> {
  const { min = 0, max = Infinity } = unitOf(script, shot.unit).reach ?? {};
  if (shot.range <= min) return {};
  if (shot.range > max) return { obstacle: 'out-of-range' };
  const answer = changes[reachKey(shot)];
  if (answer === 'true') return { reachUnknown: true };
  return answer === 'false'
    ? { reachUnknown: true, obstacle: 'out-of-range' }
    : { reachUnknown: true, asks: 'reach' };
}

export function findDefence(setting: Setting, target: string, spent: boolean): Partial<Shot> {
  const { defence, spentDefence, standIn } = unitOf(setting.script, target);
  if (!spent || spentDefence !== undefined) return { defence: spent ? spentDefence : defence };
  const input = { ...defenceInput(setting), default: standIn?.defence };
  const parsed = parseInput(input, setting.changes[defenceKey(target)]);
  return { defenceLost: true, defence: 'value' in parsed ? Number(parsed.value) : undefined };
}

/** An empty place, as in `5,`, is a die that the reader has not picked yet. */
function findDice(setting: Setting, fire: Fire): Partial<Shot> {
  const dice = gridOf(shotTable(setting))?.dice;
  if (!dice) return { dice: [] };
  const printed = Array.from({ length: dice.count }, (_, at) => fire.dice?.[at]);
  const given = setting.changes[fire.id]?.split(',');
  if (!given) return { dice: printed };
  const faces = given.map((text) => (text ? readFace(dice, Number(text)) : undefined));
  const fits =
    faces.length === dice.count && faces.every((face, at) => face !== undefined || !given[at]);
  return fits ? { dice: faces } : { dice: printed, badDice: true };
}

/** The shot as the table's inputs. */
export function inputsOf(
  script: Script,
  { range, defence, opportunity, spent }: Shot,
): Record<string, number | boolean | undefined> {
  const { inputs } = rulesOf(script);
  return {
    [inputs.range]: range,
    [inputs.defence]: defence,
    [inputs.moving]: opportunity,
    [inputs.spent]: spent,
  };
}

/** Without a defence, there is an answer only if the weakest and the strongest would give the same. */
function answerFor(setting: Setting, shot: Shot, dice: number[]): Resolution | undefined {
  const against = (defence: number): Resolution =>
    answerOf(shotTable(setting), inputsOf(setting.script, { ...shot, defence }), dice);
  if (shot.defence !== undefined) return against(shot.defence);
  const { min, above = 0, max } = defenceInput(setting);
  const weakest = against(min ?? Math.floor(above) + 1);
  return weakest.result === against(max).result ? weakest : undefined;
}

export function rollShot(setting: Setting, declared: Shot, fire: Fire): Shot {
  const shot = { ...declared, ...findDice(setting, fire) };
  if (!shot.dice?.every((face) => face !== undefined)) return { ...shot, asks: 'dice' };
  const answer = answerFor(setting, shot, shot.dice);
  if (!answer) return { ...shot, asks: 'defence' };
  if (answer.status !== 'resolved') return { ...shot, obstacle: 'off-table' };
  const effects = Object.entries(rulesOf(setting.script).effects)
    .filter(([, order]) => answer.trace.orders.some(({ say }) => say === order))
    .map(([effect]) => effect as Effect);
  return { ...shot, answer, effects };
}
