/** What a chart's shape suggests about the way it is used. Each guess is told to the author. */
import { LOST, NO_EFFECT, type AxisName } from '../../rules/types.ts';
import type { Chart } from '../types.ts';
import { guessDice } from './dice.ts';

export interface Plan {
  dice?: string;
  /** The axis that reads the dice. Without one, the dice are for the numbers in the cells. */
  rolled?: AxisName;
  twoSides: boolean;
  codes: string[];
  notes: string[];
}

export const TO_REACH = '#+';
const SUFFIX = /(?<=[^\d+])\+\d{1,6}$/;

const resultsOf = (texts: string[]): string[] =>
  [...new Set(texts)].filter((text) => text !== NO_EFFECT);

/**
 * A code for each result, with # where results differ only in their one number. Results that the
 * game's own legend spells out stay whole, or its entry would win and lend them its meaning.
 */
function codesOf(results: string[], taken: string[]): string[] {
  const parts = [
    ...new Set(results.map((text) => (taken.includes(text) ? text : text.replace(SUFFIX, '')))),
  ];
  const shapeOf = (text: string): string =>
    /^\D*\d{1,6}\D*$/.test(text) && !taken.includes(text) ? text.replace(/\d+/, '#') : text;
  const shapes = Map.groupBy(parts, shapeOf);
  const codes = [...shapes].flatMap(([shape, texts]) => (texts.length > 1 ? shape : texts)).sort();
  return results.every((text) => parts.includes(text)) ? codes : [...codes, '+#'];
}

function planDice(chart: Chart, targets: number[], given?: string): Pick<Plan, 'dice' | 'rolled'> {
  if (given === 'none') return {};
  if (targets.length > 0) {
    const most = Math.max(...targets);
    return {
      dice: given ?? (most <= 6 ? '1d6' : most <= 12 ? '2d6' : most <= 20 ? '1d20' : 'd100'),
    };
  }
  const [rows, columns] = [
    guessDice(chart.rows),
    chart.lines ? undefined : guessDice(chart.columns),
  ];
  if (rows) return { dice: given ?? rows.dice, rolled: 'rows' };
  if (columns && (columns.exact || chart.rows.kind === 'odds'))
    return { dice: given ?? columns.dice, rolled: 'columns' };
  const rolled = (['rows', 'columns'] as const).find((name) =>
    ['bands', 'thresholds'].includes(chart[name].kind),
  );
  return given ? { dice: given, rolled } : {};
}

/** `dice` is the author's word on them, and `taken` lists the codes of the game's own legend. */
export function planFor(
  chart: Chart,
  { dice: given, taken = [] }: { dice?: string; taken?: string[] },
): Plan {
  const cells = resultsOf(chart.cells.flat()).filter((text) => text !== LOST);
  const twoSides = cells.length > 0 && cells.every((text) => /^[^/]+\/[^/]+$/.test(text));
  const results = resultsOf(twoSides ? cells.flatMap((text) => text.split('/')) : cells).filter(
    (text) => text !== LOST,
  );
  const toReach = !twoSides && results.every((text) => /^\d{1,3}\+$/.test(text));
  const { dice, rolled } = planDice(
    chart,
    toReach ? results.map((text) => parseInt(text)) : [],
    given,
  );
  const reaches = toReach && dice !== undefined && !rolled && results.length > 0;
  const source = reaches ? 'the numbers to reach in the cells' : `the ${rolled}`;
  const notes = [
    ...(given
      ? []
      : [
          dice
            ? `The dice are a guess from ${source}: ${dice}. Give --dice, or edit "dice", if that is wrong.`
            : 'No dice fit the headers, so the table is a plain look-up. Give --dice if it is rolled.',
        ]),
    ...(twoSides
      ? ['Each cell was taken as attacker/defender. Edit "sides" if that is wrong.']
      : []),
  ];
  return {
    ...((rolled || reaches) && { dice }),
    rolled,
    twoSides,
    codes: reaches ? [TO_REACH] : codesOf(results, taken),
    notes,
  };
}
