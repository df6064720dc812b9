import { z } from 'zod';
import { format, inputId, oneOrMore, scalar, slug, word } from '../../../core/files/schema.ts';
import { colour, face, id, mapSchema, place, unitSchema } from '../board/schema.ts';
import { expected } from '../expected.ts';
import { OBSTACLES } from './types.ts';

const [MOST_UNITS, MOST_STEPS] = [100, 100];

const units = oneOrMore(id);
const rollId = id.describe('Names the dice of a what-if in the address.');
const dice = oneOrMore(z.int()).describe('In the order in which they are rolled.');

const taken = z.strictObject({
  of: units.optional().describe('attackers, defenders, or some units.'),
  figure: z.string().optional().describe("If it is not called by the input's name."),
  take: z.enum(['sum', 'highest', 'lowest', 'count', 'range']).default('sum'),
});

const expectedShot = z.strictObject({
  range: z.int().min(0),
  result: word.optional(),
  effects: z.array(z.enum(['pinned', 'spent', 'eliminated'])).default([]),
  obstacle: z.enum(OBSTACLES).optional().describe('Why the shot cannot be taken.'),
});

const action = z.discriminatedUnion('do', [
  z.strictObject({
    do: z.literal('move'),
    units,
    to: oneOrMore(place).describe('Where they end, or each place on the way.'),
    expect: z.strictObject({ stay: z.array(id).describe('Units that cannot go.') }).optional(),
  }),
  z.strictObject({ do: z.literal(['flip', 'restore', 'remove', 'withdraw']), units }),
  z.strictObject({ do: z.literal(['mark', 'unmark']), units, marker: slug }),
  z.strictObject({ do: z.literal('change'), units, figures: face }),
  z.strictObject({
    do: z.literal('point'),
    at: oneOrMore(word).describe('Units or places.'),
    from: word.optional().describe('A unit or a place to draw arrows from.'),
  }),
  z.strictObject({
    do: z.literal('resolve'),
    id: rollId.optional(),
    table: slug.optional(),
    attackers: units.default([]),
    defenders: units.default([]),
    inputs: z
      .record(inputId, z.union([scalar, taken]))
      .default({})
      .describe('As a player would enter them, or taken from the counters.'),
    marks: z
      .record(id, oneOrMore(slug))
      .default({})
      .describe('For a table that takes a list of units: the marks that each bears.'),
    dice: dice.default([]),
    expect: expected.partial(),
  }),

  z.strictObject({ do: z.literal('activate'), side: slug }),
  z.strictObject({ do: z.literal('aim'), unit: id, at: id, expect: expectedShot }),
  z.strictObject({
    do: z.literal('fire'),
    id: rollId,
    unit: id,
    at: id,
    dice: z.array(z.int()).optional(),
    hold: word.optional().describe('The result to show until a later "settle" applies the shot.'),
    expect: expectedShot,
  }),
  z.strictObject({ do: z.literal('settle'), shot: id }),
]);

export const replaySchema = z.strictObject({
  format,
  kind: z.literal('replay').describe('Counters on a board, step by step.'),
  table: slug.optional().describe('Resolves each shot, and each combat that names no other.'),
  map: mapSchema,
  figures: oneOrMore(z.string())
    .default([])
    .describe("What a counter's figures are called, from left to right."),
  colours: z.record(slug, colour).default({}).describe('By side.'),
  units: z
    .record(id, unitSchema)
    .default({})
    .refine((all) => Object.keys(all).length <= MOST_UNITS, `The most is ${MOST_UNITS} units`),
  steps: z
    .array(
      z.strictObject({
        id: id.describe('Step a has the anchor #step-a.'),
        notes: z.array(slug).default([]).describe('The rulings that the step rests on.'),
        show: oneOrMore(word).optional().describe('Closes in on these units or places.'),
        actions: z.array(action).default([]),
      }),
    )
    .max(MOST_STEPS)
    .default([]),

  inputs: z
    .strictObject({ range: inputId, defence: inputId, moving: inputId, spent: inputId })
    .optional()
    .describe("For activations: the table's input for each fact of a shot."),
  effects: z
    .strictObject({ pinned: slug, spent: slug, eliminated: slug })
    .optional()
    .describe("For activations: the order (the legend's say) that has each effect on the target."),
  reachNote: slug.optional().describe('The note to show when a maximum range is in question.'),
  expect: z
    .strictObject({ losses: z.record(slug, z.int()) })
    .optional()
    .describe('At the end, by side.'),
});

export type ReplaySource = z.output<typeof replaySchema>;
export type ActionSource = z.output<typeof action>;
export type Taken = z.output<typeof taken>;
