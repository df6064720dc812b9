/**
 * A player's own game as it is stored and sent: what was understood of each chart, and what the
 * player has settled. It holds no pasted text, so a later importer cannot change its results.
 */
import * as v from 'valibot';
import { SLUG } from '../files/forms.ts';
import { cleanCell, GRID_LIMITS } from '../files/text.ts';
import { baseKey } from '../i18n/strings.ts';
import { factorOf } from '../importer/plan/modifiers.ts';
import { ANSWERS, AXIS_KINDS, ENDS, LIMITS } from '../importer/types.ts';

export const OWN_FORMAT = 1;

export const OWN_LIMITS = {
  charts: 30,
  cells: 20_000,
  /** The letters of all the different codes. Each is matched against every meaning. */
  letters: 8000,
  /** Of one chart. */
  results: 500,
  modifiers: LIMITS.modifiers,
  /** In characters. */
  name: 80,
  text: GRID_LIMITS.sentence,
  /** A whole game as JSON, in bytes. */
  bytes: 500_000,
};

const text = (most: number = OWN_LIMITS.text): v.GenericSchema<string> =>
  v.pipe(v.string(), v.maxLength(most));
const list = <Item extends v.GenericSchema>(
  item: Item,
  most: number,
): v.GenericSchema<v.InferOutput<Item>[]> => v.pipe(v.array(item), v.maxLength(most));
const whole = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

const name = text(OWN_LIMITS.name);
/** As a grid's file would give it back, and as a file of strings can have it for a key. */
const cell = v.pipe(
  text(),
  v.check(
    (each) => !!each && each === cleanCell(each) && each === baseKey(each) && each !== '__proto__',
  ),
);
const id = v.pipe(text(100), v.regex(SLUG), v.regex(/^[a-z]/));
const chartId = v.pipe(v.string(), v.regex(/^chart-[1-9]\d{0,5}$/));
const flag = v.optional(v.literal(true));
const needs = v.picklist(['at-least', 'at-most']);
const headers = list(cell, GRID_LIMITS.rows);

const axis = v.object({
  kind: v.picklist(AXIS_KINDS),
  headers,
  measure: v.optional(v.picklist(['percentage', 'difference'])),
  open: list(v.picklist(ENDS), 2),
  stepsGuessed: flag,
  falling: v.optional(v.boolean()),
});

const grid = v.pipe(
  v.object({
    columns: axis,
    lines: v.optional(list(v.tuple([cell, headers]), GRID_LIMITS.columns)),
    rows: axis,
    cells: list(list(cell, GRID_LIMITS.columns), GRID_LIMITS.rows),
    corner: v.optional(text()),
    sides: v.optional(v.tuple([cell, cell])),
  }),
  v.check(
    ({ columns, rows, cells }) =>
      cells.length === rows.headers.length &&
      cells.every(({ length }) => length === columns.headers.length),
  ),
);

const modifier = v.pipe(
  v.object({
    id,
    input: id,
    does: v.picklist(['add', 'shift', 'multiply']),
    by: v.pipe(v.number(), v.minValue(-99), v.maxValue(99)),
    of: v.optional(v.picklist(['attack', 'defence', 'column', 'row'])),
    every: v.optional(whole(1, 99)),
    most: v.optional(whole(1, 99)),
    label: text(),
    rule: v.optional(text()),
    guess: v.optional(v.picklist(['kind', 'side', 'reading'])),
  }),
  v.check(({ does, by, every }) =>
    does === 'multiply'
      ? !every && by >= 0.01 && (factorOf(by) === by || (by <= 3 && Number.isInteger(by * 3)))
      : Number.isInteger(by) && by !== 0,
  ),
);

const edge = v.optional(
  v.union([v.picklist(['nearest', 'unavailable']), v.object({ result: cell })]),
);

const common = {
  id: chartId,
  name,
  modifiers: list(modifier, OWN_LIMITS.modifiers),
  /** An empty text keeps a code whole that is not yet described. */
  meanings: list(v.object({ code: cell, text: text() }), OWN_LIMITS.results),
};

const gridChart = v.object({
  ...common,
  kind: v.literal('grid'),
  grid,
  /** Or `none`. */
  dice: v.pipe(v.string(), v.regex(/^(none|\d?d\d{1,3}( \d\.\.\d{1,2})?)$/)),
  isDiceGuessed: flag,
  roll: v.optional(v.picklist(['rows', 'columns'])),
  needs: v.optional(needs),
  answer: v.picklist(ANSWERS),
  years: v.optional(v.pipe(v.string(), v.regex(/^\d{4}\.\.\d{4}$/))),
  /** What the headers stand for, such as firepower. */
  titles: v.optional(v.object({ columns: v.optional(name), rows: v.optional(name) })),
  edges: v.object({
    'below-columns': edge,
    'above-columns': edge,
    'below-rows': edge,
    'above-rows': edge,
  }),
  /** Codes that call for another chart of the game. */
  leads: list(v.object({ code: cell, chart: chartId }), OWN_LIMITS.results),
});

const faces = whole(2, 20);

const poolChart = v.object({
  ...common,
  kind: v.literal('pool'),
  faces,
  needs,
  hit: whole(1, 20),
  /** Each hit is rolled for again, and this cancels it. */
  save: v.optional(whole(1, 20)),
});

const pairsChart = v.object({
  ...common,
  kind: v.literal('pairs'),
  faces,
  ties: v.picklist(['defender', 'attacker', 'nobody']),
});

const ownGame = v.pipe(
  v.object({
    format: v.literal(OWN_FORMAT),
    name,
    charts: list(v.variant('kind', [gridChart, poolChart, pairsChart]), OWN_LIMITS.charts),
  }),
  v.check(({ charts }) => new Set(charts.map((chart) => chart.id)).size === charts.length),
);

export type GridChart = v.InferOutput<typeof gridChart>;
export type DiceChart = v.InferOutput<typeof poolChart | typeof pairsChart>;
export type OwnChart = GridChart | DiceChart;
export type OwnGame = v.InferOutput<typeof ownGame>;
export type OwnModifier = OwnChart['modifiers'][number];

/** Why a game cannot be opened. Its words are in the locales, under `workshop.refused`. */
export interface Refused {
  refused: 'damaged' | 'newer' | 'large';
}

function isLarge({ charts }: OwnGame): boolean {
  const grids = charts.flatMap((chart) => (chart.kind === 'grid' ? chart : []));
  const results = grids.map(({ grid: { cells } }) => [...new Set(cells.flat())]);
  const codes = results.filter((_, at) => grids[at]?.answer === 'code').flat();
  return (
    grids.flatMap(({ grid: { cells } }) => cells.flat()).length > OWN_LIMITS.cells ||
    results.some(({ length }) => length > OWN_LIMITS.results) ||
    codes.join('').length > OWN_LIMITS.letters
  );
}

/** Takes anything, and leaves out the keys that it does not know. */
export function readOwnGame(data: unknown): OwnGame | Refused {
  if (v.is(v.object({ format: v.pipe(v.number(), v.gtValue(OWN_FORMAT)) }), data))
    return { refused: 'newer' };
  const { success, output, issues } = v.safeParse(ownGame, data, { abortEarly: true });
  if (!success) return { refused: issues[0].type === 'max_length' ? 'large' : 'damaged' };
  const { length } = new TextEncoder().encode(JSON.stringify(output));
  return length > OWN_LIMITS.bytes || isLarge(output) ? { refused: 'large' } : output;
}
