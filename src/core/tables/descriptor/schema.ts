import { z } from 'zod';
import {
  condition,
  format,
  inputId,
  oneOrMore,
  scalar,
  slug,
  standing,
  word,
} from '../../files/schema.ts';
import { MOST_STEPS } from './limits.ts';

const dice = z.string().describe('1d6, 2d6, 1d10, d66, d100, or a die with its faces: 1d10 0..9.');

/** An input, or a value that a step gave, such as `hits` or `roll.modified`. */
const name = z
  .string()
  .regex(/^[a-zA-Z][a-zA-Z0-9.-]*$/, 'Use letters, digits and hyphens, starting with a letter');
const amount = z.union([z.number().min(-1e9).max(1e9), name]);

const rounding = z.enum(['down', 'up', 'nearest']);

const FACTOR = 'Write a number or a fraction, such as 2, 0.5 or 1/3';

const mark = z.strictObject({
  id: slug,
  by: z
    .union([z.number().min(0.01).max(100), z.string().regex(/^[1-9]\/[23456]$/, FACTOR)])
    .describe('2 doubles, 0.5 halves, and 1/3 leaves a third.'),
  round: rounding.optional().describe('Without it, fractions are kept.'),
  when: condition.optional(),
});

const multiplier = mark.extend({
  input: name.describe('One of the strengths that are read here.'),
});

export const inputSchema = z.strictObject({
  type: z
    .enum(['flag', 'number', 'count', 'choice', 'month', 'units'])
    .describe('A number takes sums and fractions; a count is whole; units may each bear marks.'),
  options: z.array(word).min(1).optional().describe("A choice's values. The first is the default."),
  min: z.number().optional(),
  above: z.number().optional().describe('The value must be greater than this.'),
  max: z.number().optional(),
  default: z.number().optional().describe('A number without one is required. A count starts at 0.'),
  required: z.boolean().optional().describe('A count that has no default.'),
  marks: z.array(mark).min(1).optional().describe('For units: what doubles or halves one of them.'),
  round: rounding.optional().describe('For units. Without it, fractions are kept.'),
  rounds: z
    .enum(['each', 'alike', 'total'])
    .optional()
    .describe('For units: round each one, those with the same marks together, or only the total.'),
  least: z.number().positive().optional().describe('For units: no mark brings one below this.'),
  years: word.optional().describe('The years that a month input offers, as in 1941..1945.'),
  turnMonths: z
    .literal([1, 2, 3, 4, 6, 12])
    .optional()
    .describe('For a month: how long a turn lasts, counted from January.'),
  when: condition.optional(),
  keep: z.boolean().optional().describe('Set once for the game, and kept by "Next combat".'),
  perTurn: z.boolean().optional().describe('Kept like "keep", but only until the next turn.'),
  countsTurns: z
    .boolean()
    .optional()
    .describe('For a count: it is the number of the turn, and is kept.'),
  rare: z.boolean().optional().describe('On a resolver it waits under "More".'),
  switch: z
    .boolean()
    .optional()
    .describe('Chooses between readings of the rules; both answers show.'),
  group: slug.optional().describe('Inputs of a group stand together under its name.'),
});

const modifier = z.strictObject({
  id: slug,
  by: z.number().min(-1e6).max(1e6).describe('Minus is left, or up.'),
  per: name.optional().describe('Multiply by this input or value.'),
  every: z.number().positive().optional().describe('Count each full so many of "per".'),
  when: condition.optional(),
});

export const modifiersSchema = z.array(
  z.union([
    modifier,
    z.strictObject({
      strongest: z.array(modifier).min(2).describe('Only the largest of these counts.'),
    }),
    z.strictObject({
      id: slug,
      limit: word.describe('The net of the modifiers above stays within this, as in -3..3.'),
      when: condition.optional(),
    }),
    z.strictObject({ use: slug.describe('A list under "modifiers" in game.yaml.') }),
  ]),
);

const edge = z.union([z.enum(['nearest', 'unavailable']), z.strictObject({ result: word })]);
const pair = z.tuple([name, name]);

const axis = z.strictObject({
  roll: z.enum(['total', 'sum', 'lowest', 'highest', 'first', 'second', 'third']).optional(),
  input: name.optional().describe('A number, a count or a value, read against bands.'),
  choice: name.optional().describe('A choice whose options are the headers.'),
  month: inputId.optional().describe('A month, read against headers such as 3..10 and 11..2.'),
  fixed: word.optional().describe('Always this header, such as the row of one side.'),
  all: z.literal(true).optional().describe('Columns only: the answer is the whole row.'),
  ratio: pair.optional(),
  difference: pair.optional(),
  percentage: pair.optional(),
  headersBy: inputId
    .optional()
    .describe('A choice. The grid has a line of column headers for each of its options.'),
  multiply: z.array(multiplier).default([]).describe('Doubles or halves a strength first.'),
  add: modifiersSchema.default([]).describe('Modifiers to the value.'),
  shift: modifiersSchema.default([]).describe('Moves along the headers.'),
  below: edge.optional(),
  above: edge.optional(),
  countOn: z
    .union([z.boolean(), condition])
    .optional()
    .describe('Ratio columns continue past the ends before shifts.'),
  thresholds: z.boolean().optional().describe('Each header is the least value of its band.'),
  round: rounding
    .optional()
    .describe('For fractions. The default is down. Ratios cannot round up.'),
});

const change = z.record(inputId, z.number());
const settings = z.record(inputId, scalar);

const needs = z.enum(['at-least', 'at-most']);
const bands = z.record(z.string(), word);
const sides = z.array(slug).min(2).describe('Each cell has a part for each side, split by /.');
const faces = oneOrMore(word);

const counted = z.strictObject({
  on: faces.optional().describe('Faces, ranges such as 5.., or symbols.'),
  needs: needs.optional(),
  against: amount.optional().describe('The number that each die has to reach.'),
  always: faces.optional().describe('Unmodified faces that count, whatever is needed.'),
  never: faces.optional().describe('Unmodified faces that do not.'),
  when: condition.optional(),
});

const per = name.optional().describe('The dice are thrown once for each point of this.');
const terms = z.array(amount).min(1).max(20).optional();

const leading = {
  table: slug.optional().describe('Another table, whose result is taken.'),
  set: settings.optional().describe("Fixes some of that table's inputs."),
  with: z
    .record(inputId, name)
    .optional()
    .describe("Gives that table's inputs the values of this one's, as in { firepower: attack }."),
};

/** One object for every kind, so that a stray key gets a message of its own. */
const step = z.strictObject({
  id: inputId.optional().describe('Names the value that the step gives.'),
  when: condition.optional(),
  dice: dice.optional(),
  grid: slug.optional().describe("Reads <table>.<grid>.tsv in place of the table's own grid."),
  rows: axis.optional(),
  columns: axis.optional(),
  sides: sides.optional(),
  results: bands.optional().describe('What each roll gives, as in { 1..3: hit, 4..6: miss }.'),
  per,
  each: z
    .literal('total')
    .optional()
    .describe('Counts the total of the dice for each point, and not each die.'),
  faces: z.array(slug).min(2).max(20).optional().describe('The symbol on each face.'),
  count: z
    .record(inputId, z.union([faces, oneOrMore(counted)]))
    .optional()
    .describe('What the dice are counted as, as in { hits: 5..6 }.'),
  add: modifiersSchema
    .optional()
    .describe('Added to the roll or the value. In a pool, to each die.'),
  needs: needs.optional(),
  against: amount.optional().describe('The number to reach.'),
  naturals: bands.optional().describe('Unmodified rolls that decide, as in { 2: miss }.'),
  pass: word.optional(),
  fail: word.optional(),
  pair: z
    .record(
      slug,
      z.strictObject({
        dice,
        per,
        add: modifiersSchema.optional(),
        highest: modifiersSchema.optional().describe('Added to the highest die alone.'),
      }),
    )
    .optional()
    .describe('The dice of two sides, to be sorted and compared one to one.'),
  ties: slug.optional().describe('The side that wins a tie.'),
  most: z.int().positive().optional().describe('The most pairs that are compared.'),
  sum: terms,
  difference: terms,
  product: terms,
  ratio: terms,
  percentage: terms,
  least: terms,
  greatest: terms,
  multiply: z.array(multiplier.partial({ input: true })).optional(),
  round: rounding.optional(),
  limit: word.optional().describe('Holds the value within a range, as in 0.. or 1..6.'),
  ...leading,
  result: word.optional().describe('Ends the steps with this. {name} stands for a value.'),
  also: word.optional().describe('Adds this to the result.'),
});

const steps = z.array(step).min(1).max(MOST_STEPS);

export const legendSchema = z.array(
  z.strictObject({
    code: word.describe('As in the cells, with # for each number.'),
    orders: z
      .array(
        z.strictObject({
          say: slug,
          to: slug.optional(),
          for: slug.optional().describe("It holds only in this side's half of a cell."),
          number: z
            .literal([1, 2, 3])
            .optional()
            .describe("Which of the code's numbers it is about."),
          when: condition.optional(),
          change: change.optional().describe("Adds to the target's carried inputs."),
          set: settings.optional().describe("Sets the target's carried inputs."),
          forget: z.array(inputId).optional().describe('Carried inputs to ask for again.'),
          ends: z.boolean().optional().describe('The target is gone.'),
        }),
      )
      .default([])
      .describe("Without orders, the legend's own text is the answer."),
    roll: z
      .union([
        z.strictObject({ dice, results: bands }),
        z.strictObject({
          dice,
          needs: needs.describe("Compared with the code's number."),
          against: name
            .optional()
            .describe("The input to roll against. The code's number makes the roll harder."),
          naturals: bands
            .optional()
            .describe('Unmodified rolls that decide, as in { 2: miss, 11..12: hit }.'),
          add: modifiersSchema.default([]),
          pass: word,
          fail: word,
        }),
      ])
      .optional()
      .describe('A further roll, whose outcome replaces this code.'),
    steps: steps.optional().describe('Further steps, whose result replaces this code.'),
    ...leading,
  }),
);

const note = z.strictObject({
  id: slug,
  standing: standing.optional().describe('Needed unless game.yaml lists the note.'),
  cells: z
    .array(z.tuple([word, word]))
    .optional()
    .describe('Pairs of row and column headers.'),
  grid: slug.optional().describe("The grid that they are in, if not the table's own."),
  side: slug.optional(),
  modifiers: oneOrMore(slug).optional(),
  code: word.optional(),
  when: condition.optional(),
  at: oneOrMore(
    z.enum([
      'below-rows',
      'above-rows',
      'below-columns',
      'above-columns',
      'rounded',
      'shifted',
      'netted',
    ]),
  ).optional(),
  switch: inputId.optional().describe('The note shows where this switch alters the answer.'),
});

export const tableSchema = z.strictObject({
  format,
  dice: dice.optional(),
  sides: sides.optional(),
  text: z.boolean().optional().describe('Each cell is the answer as it stands, with no legend.'),
  inputs: z
    .array(z.union([inputId, inputSchema.partial().extend({ id: inputId })]))
    .default([])
    .describe('In the order shown. Each is the id of an input in game.yaml, or is defined here.'),
  rows: axis.optional().describe('May be left out when there is one row.'),
  columns: axis.optional().describe('May be left out when there is one column.'),
  steps: steps.optional().describe('In place of dice, rows, columns and specials: a procedure.'),
  legend: legendSchema.default([]).describe("Added to the game's legend, for this table."),
  requires: z.array(z.strictObject({ id: slug, when: condition })).default([]),
  instead: slug.optional().describe('The table to offer when this one is unavailable.'),
  specials: z
    .array(
      z.strictObject({ id: slug, when: condition, result: word.optional(), also: word.optional() }),
    )
    .default([])
    .describe('Results that replace the cell or add to it, usually on a natural roll or doubles.'),
  view: z
    .strictObject({ needs: inputId, values: word })
    .optional()
    .describe('Show the rolls needed across these values.'),
  followUps: z
    .array(
      z.strictObject({
        id: slug,
        change: change.default({}),
        set: settings.optional(),
        when: condition.optional().describe('Of the inputs as the result leaves them.'),
      }),
    )
    .default([]),
  notes: z.array(note).default([]),
});

export const chainSchema = z.array(
  z.strictObject({
    id: slug,
    table: slug,
    set: settings.default({}),
    suggest: settings.default({}),
    carry: z.array(inputId).default([]),
    borrow: z.record(inputId, inputId).default({}),
  }),
);

export type TableSource = z.output<typeof tableSchema>;
export type InputSource = z.output<typeof inputSchema>;
export type AxisSource = z.output<typeof axis>;
export type ModifiersSource = z.output<typeof modifiersSchema>;
export type LegendSource = z.output<typeof legendSchema>;
export type StepSource = z.output<typeof step>;
export type MultiplierSource = z.output<typeof multiplier>;
