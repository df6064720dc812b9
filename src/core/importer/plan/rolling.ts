/** How a chart is rolled: its dice, and the headers or the numbers in its cells that they are for. */
import type { AxisName } from '../../tables/types.ts';
import { ChartError, UNNAMED, type PrintedChart } from '../types.ts';
import { guessDice, readCorner, tellsDice } from './dice.ts';

/** The author's word on how the chart is rolled. */
export interface Rolling {
  dice?: string;
  roll?: AxisName;
  /** The cells are numbers to roll against. */
  needs?: 'at-least' | 'at-most';
}

interface Roll {
  dice?: string;
  /** The axis that reads the dice. Without one, the dice are for the numbers in the cells. */
  rolled?: AxisName;
  needs?: Rolling['needs'];
}

export interface DicePlan extends Roll {
  /** The dice are a guess that the headers do not bear out exactly. */
  diceInDoubt: boolean;
  /** Likely dice, the guess first, where the headers do not tell and the author can be asked. */
  diceToAsk?: string[];
  /** The results that are a number to roll against. */
  targets: string[];
  notes: string[];
}

const TARGET = /^\d{1,3}[+-]?$/;

function diceToReach(targets: string[]): string {
  const most = Math.max(...targets.map((text) => parseInt(text)));
  return most <= 6 ? '1d6' : most <= 12 ? '2d6' : most <= 20 ? '1d20' : 'd100';
}

function rollOf(chart: PrintedChart, { dice: given, roll }: Rolling): Roll {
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
function isBorneOut(chart: PrintedChart, { rolled }: Roll, calledRolls: boolean): boolean {
  const { kind, measure, headers } = chart[rolled === 'rows' ? 'columns' : 'rows'];
  const isUnnamed = headers[0] === UNNAMED[0];
  return (
    !!rolled &&
    tellsDice(chart[rolled]) &&
    (calledRolls || isUnnamed || kind === 'odds' || !!measure)
  );
}

function diceNote({ dice, rolled, needs }: Roll, chart: PrintedChart, given: Rolling): string[] {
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
      ).asks('target', [{ options: { dice: 'none' } }]);
  }
}

/** `results` are the different cells, unless each has two sides. */
export function planDice(chart: PrintedChart, results: string[], asked: Rolling): DicePlan {
  const corner = readCorner(chart);
  const given = { ...asked, dice: asked.dice ?? corner.dice };
  const targets = results.filter((text) => TARGET.test(text));
  // Beside 4+, a cell such as "Auto" or "NA" is a result of its own.
  const pluses = targets.filter((text) => text.endsWith('+'));
  const printed = pluses.length === targets.length && pluses.length * 2 > results.length;
  const needs =
    given.needs ?? (printed && !given.roll && given.dice !== 'none' ? 'at-least' : undefined);
  if (needs) refuseOddTargets(chart, needs);
  if (needs && targets.length === 0)
    throw new ChartError('No cell is a number to roll against.', 'Leave out --needs.');
  const roll: Roll = needs
    ? { needs, dice: given.dice ?? diceToReach(targets) }
    : rollOf(chart, { ...given, roll: given.roll ?? corner.roll });
  const { dice, rolled } = roll;
  const isUntold = dice
    ? !rolled || !tellsDice(chart[rolled])
    : corner.rolls && chart.rows.kind === 'bands';
  return {
    ...roll,
    diceInDoubt: !!dice && !given.dice && !isBorneOut(chart, roll, corner.rolls || !!given.roll),
    ...(isUntold &&
      !given.dice && { diceToAsk: [...new Set([dice ?? '1d6', '1d6', '2d6', '1d10'])] }),
    targets: needs ? targets : [],
    notes: diceNote(roll, chart, given),
  };
}
