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

const dice = z.string().describe('1d6, 2d6, 1d10, d66, d100, or a die with its faces: 1d10 0..9.');

export const inputSchema = z.strictObject({
  type: z
    .enum(['flag', 'number', 'count', 'choice', 'month'])
    .describe('A number takes sums and fractions; a count is whole.'),
  options: z.array(word).min(1).optional().describe("A choice's values. The first is the default."),
  min: z.number().optional(),
  above: z.number().optional().describe('The value must be greater than this.'),
  max: z.number().optional(),
  default: z.number().optional().describe('A number without one is required. A count starts at 0.'),
  required: z.boolean().optional().describe('A count that has no default.'),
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
  per: inputId.optional().describe('Multiply by this input.'),
  every: z.number().positive().optional().describe('Count each full so many of "per".'),
  when: condition.optional(),
});

const rounding = z.enum(['down', 'up', 'nearest']);

const FACTOR = 'Write a number or a fraction, such as 2, 0.5 or 1/3';

const multiplier = z.strictObject({
  id: slug,
  input: inputId.describe('One of the inputs that the axis reads.'),
  by: z
    .union([z.number().min(0.01).max(100), z.string().regex(/^[1-9]\/[23456]$/, FACTOR)])
    .describe('2 doubles, 0.5 halves, and 1/3 leaves a third.'),
  round: rounding.optional().describe('Without it, fractions are kept.'),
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
const pair = z.tuple([inputId, inputId]);

const axis = z.strictObject({
  roll: z.enum(['total', 'lowest', 'highest']).optional(),
  input: inputId.optional().describe('A number or a count, read against bands.'),
  choice: inputId.optional().describe('A choice whose options are the headers.'),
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

export const legendSchema = z.array(
  z.strictObject({
    code: word.describe('As in the cells, with # for its one number.'),
    orders: z
      .array(
        z.strictObject({
          say: slug,
          to: slug.optional(),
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
        z.strictObject({ dice, results: z.record(z.string(), word) }),
        z.strictObject({
          dice,
          needs: z.enum(['at-least', 'at-most']).describe("Compared with the code's number."),
          against: inputId
            .optional()
            .describe("The input to roll against. The code's number makes the roll harder."),
          naturals: z
            .record(z.string(), word)
            .optional()
            .describe('Unmodified rolls that decide, as in { 2: miss, 11..12: hit }.'),
          add: modifiersSchema.default([]),
          pass: word,
          fail: word,
        }),
      ])
      .optional()
      .describe('A further roll, whose outcome replaces this code.'),
  }),
);

const note = z.strictObject({
  id: slug,
  standing: standing.optional().describe('Needed unless game.yaml lists the note.'),
  cells: z
    .array(z.tuple([word, word]))
    .optional()
    .describe('Pairs of row and column headers.'),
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
  sides: z
    .array(slug)
    .min(2)
    .optional()
    .describe('Each cell has a part for each side, split by /.'),
  inputs: z
    .array(z.union([inputId, inputSchema.partial().extend({ id: inputId })]))
    .default([])
    .describe('In the order shown. Each is the id of an input in game.yaml, or is defined here.'),
  rows: axis.optional().describe('May be left out when there is one row.'),
  columns: axis.optional().describe('May be left out when there is one column.'),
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
