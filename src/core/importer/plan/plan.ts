/** What a chart's shape suggests about the way it is used. Each guess is told to the author. */
import { groupBy } from '../../maps.ts';
import { LOST, NO_EFFECT, type AxisName } from '../../tables/types.ts';
import { ChartError, type PrintedChart } from '../types.ts';
import { guessDice, isCommon, readCorner } from './dice.ts';

/** The author's word on how the chart is rolled. */
export interface Rolling {
  dice?: string;
  roll?: AxisName;
  /** The cells are numbers to roll against. */
  needs?: 'at-least' | 'at-most';
}

interface DicePlan {
  dice?: string;
  /** The axis that reads the dice. Without one, the dice are for the numbers in the cells. */
  rolled?: AxisName;
  needs?: Rolling['needs'];
}

export interface Plan extends DicePlan {
  /** The dice are a guess that the headers do not bear out exactly. */
  diceInDoubt: boolean;
  twoSides: boolean;
  /** The codes that are a number to roll against. They are not among `codes`. */
  targets: string[];
  codes: string[];
  notes: string[];
}

const TARGET = /^\d{1,3}[+-]?$/;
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
  const shapes = groupBy(parts, shapeOf);
  const codes = [...shapes].flatMap(([shape, texts]) => (texts.length > 1 ? shape : texts)).sort();
  return results.every((text) => parts.includes(text)) ? codes : [...codes, '+#'];
}

function diceToReach(targets: string[]): string {
  const most = Math.max(...targets.map((text) => parseInt(text)));
  return most <= 6 ? '1d6' : most <= 12 ? '2d6' : most <= 20 ? '1d20' : 'd100';
}

function planDice(chart: PrintedChart, { dice: given, roll }: Rolling): DicePlan {
  if (given === 'none') return {};
  const banded = (['rows', 'columns'] as const).filter(
    (name) =>
      ['bands', 'thresholds'].includes(chart[name].kind) && !(name === 'columns' && chart.lines),
  );
  if (roll) {
    const dice = given ?? guessDice(chart[roll])?.dice;
    if (!banded.includes(roll))
      throw new ChartError(
        `The ${roll} are not one line of numbers, so they cannot be rolls.`,
        'Name the other headers with --roll, or leave it out.',
      );
    if (!dice)
      throw new ChartError(`No dice fit the ${roll}.`, 'Give --dice too, as in --dice 2d6.');
    return { dice, rolled: roll };
  }
  const [rows, columns] = [
    guessDice(chart.rows),
    chart.lines ? undefined : guessDice(chart.columns),
  ];
  const named = given && columns?.exact && columns.dice === given && rows?.dice !== given;
  if (rows && !named) return { dice: given ?? rows.dice, rolled: 'rows' };
  if (columns && (columns.exact || chart.rows.kind === 'odds'))
    return { dice: given ?? columns.dice, rolled: 'columns' };
  return given && banded[0] ? { dice: given, rolled: banded[0] } : {};
}

/** Headers from 1 to 6 may be strengths, unless they are called rolls or stand across from odds. */
function isBorneOut(
  chart: PrintedChart,
  { dice = '', rolled }: DicePlan,
  calledRolls: boolean,
): boolean {
  const { kind, measure } = chart[rolled === 'rows' ? 'columns' : 'rows'];
  const fits = !!rolled && !!guessDice(chart[rolled])?.exact && isCommon(dice);
  return fits && (calledRolls || kind === 'odds' || !!measure);
}

function diceNote(
  { dice, rolled, needs }: DicePlan,
  chart: PrintedChart,
  given: Rolling,
): string[] {
  const other = rolled === 'rows' ? 'columns' : 'rows';
  const source = needs ? 'the numbers to reach in the cells' : `the ${rolled}`;
  const numbers =
    !needs &&
    !given.roll &&
    chart.cells.flat().filter((text) => TARGET.test(text)).length * 2 > chart.cells.flat().length;
  const surely = rolled && guessDice(chart[rolled])?.dice === dice;
  return [
    dice &&
      !given.dice &&
      `The dice are a guess from ${source}: ${dice}. Give --dice, or edit "dice", if that is wrong.`,
    !dice &&
      given.dice !== 'none' &&
      'No dice fit the headers, so the table is a plain look-up. Give --dice if it is rolled.',
    rolled &&
      !given.roll &&
      (!surely || guessDice(chart[other])?.exact) &&
      `The ${rolled} were taken as the roll. If the ${other} are, give --roll ${other}.`,
    numbers &&
      (!surely || rolled === 'columns') &&
      'If the cells are numbers to roll against, give --needs at-least or --needs at-most.',
  ].filter((note) => typeof note === 'string');
}

/** Among numbers to roll against, `6/4`, `-1` or `4*` would be given as a final result. */
export function refuseOddTargets({ cells, sources }: PrintedChart, needs: Rolling['needs']): void {
  const target = needs === 'at-least' ? /^(?!00)\d{1,3}\+?$/ : /^(?!00)\d{1,3}-?$/;
  for (const [row, texts] of cells.entries()) {
    const column = texts.findIndex((text) => /\p{N}/u.test(text) && !target.test(text));
    if (column >= 0)
      throw new ChartError(
        `"${texts[column]}" is not one number to roll ${needs?.replace('-', ' ')}.`,
        'Write one whole number, or a word such as "Never" for a cell that needs no roll. Where a cell holds two numbers, make a table for each.',
        sources?.[row]?.[column],
      );
  }
}

/** `taken` lists the codes of the game's own legend. */
export function planFor(
  chart: PrintedChart,
  { taken = [], ...asked }: Rolling & { taken?: string[] },
): Plan {
  const corner = readCorner(chart);
  const given = { ...asked, dice: asked.dice ?? corner.dice };
  const cells = resultsOf(chart.cells.flat()).filter((text) => text !== LOST);
  const twoSides = cells.length > 0 && cells.every((text) => /^[^/]+\/[^/]+$/.test(text));
  const results = resultsOf(twoSides ? cells.flatMap((text) => text.split('/')) : cells).filter(
    (text) => text !== LOST,
  );
  const targets = twoSides ? [] : results.filter((text) => TARGET.test(text));
  // Beside 4+, a cell such as "Auto" or "NA" is a result of its own.
  const pluses = targets.filter((text) => text.endsWith('+'));
  const printed = pluses.length === targets.length && pluses.length * 2 > results.length;
  const needs =
    given.needs ?? (printed && !given.roll && given.dice !== 'none' ? 'at-least' : undefined);
  if (needs) refuseOddTargets(chart, needs);
  if (needs && targets.length === 0)
    throw new ChartError('No cell is a number to roll against.', 'Leave out --needs.');
  const rolling: DicePlan = needs
    ? { needs, dice: given.dice ?? diceToReach(targets) }
    : planDice(chart, { ...given, roll: given.roll ?? corner.roll });
  const rolls = new Set(needs ? targets.map((text) => text.replace(/\d+/, '#')) : []);
  const others = results.filter((text) => !needs || !targets.includes(text));
  return {
    ...rolling,
    diceInDoubt:
      !!rolling.dice && !given.dice && !isBorneOut(chart, rolling, corner.rolls || !!given.roll),
    twoSides,
    targets: [...rolls],
    codes: codesOf(others, taken).filter((code) => !rolls.has(code)),
    notes: [
      ...diceNote(rolling, chart, given),
      ...(twoSides && !chart.sides
        ? ['Each cell was taken as attacker/defender. Edit "sides" if that is wrong.']
        : []),
    ],
  };
}
