import { z } from 'zod';
import { format, inputId, slug, word } from '../../../core/files/schema.ts';
import { parseBand } from '../../../core/tables/header.ts';
import { HEX_NAME } from './hex.ts';
import { OBSTACLES, SYMBOLS } from './types.ts';

const hex = z.string().regex(HEX_NAME, 'Name a hex by its column and row, as in C2');
const name = word.pipe(slug);

const unit = z.strictObject({
  side: slug,
  symbol: z.enum(SYMBOLS),
  hex: hex.describe('Where it starts.'),
  defence: z.number(),
  reach: word
    .refine((band) => parseBand(band) !== undefined, 'Write a number, or a range such as 3..')
    .describe('Its maximum range, or what is known of it: 4, 3.. or ..3.'),
  spentDefence: z.number().optional().describe('Leave it out when the figure is lost.'),
  standIn: z
    .strictObject({ defence: z.number(), note: slug })
    .optional()
    .describe('A marked guess for a lost spent defence, and the ruling that explains it.'),
});

const expectedShot = z.strictObject({
  range: z.int().min(0),
  result: word.optional(),
  effects: z.array(z.enum(['pinned', 'spent', 'eliminated'])).default([]),
  obstacle: z.enum(OBSTACLES).optional().describe('Why the shot cannot be taken.'),
});

const action = z.discriminatedUnion('do', [
  z.strictObject({ do: z.literal('activate'), side: slug }),
  z.strictObject({
    do: z.literal('move'),
    units: z.array(slug).min(1),
    to: hex.describe('The next hex.'),
    expect: z.strictObject({ stay: z.array(slug).describe('Units that cannot go.') }).optional(),
  }),
  z.strictObject({ do: z.literal('aim'), unit: slug, at: slug, expect: expectedShot }),
  z.strictObject({
    do: z.literal('fire'),
    id: name.describe('Names the dice of a what-if in the address.'),
    unit: slug,
    at: slug,
    dice: z.array(z.int()).optional(),
    hold: word.optional().describe('The result to show until a later "settle" applies the shot.'),
    expect: expectedShot,
  }),
  z.strictObject({ do: z.literal('settle'), shot: name }),
]);

export const replaySchema = z.strictObject({
  format,
  kind: z.literal('replay').describe('Units that move and fire on a hex map.'),
  table: slug.describe('The table that resolves each shot.'),
  map: z.strictObject({
    columns: z.int().min(2).max(26),
    rows: z.int().min(1).max(26),
    note: slug.optional().describe('A note whose presence marks the map as a reconstruction.'),
  }),
  inputs: z
    .strictObject({ range: inputId, defence: inputId, moving: inputId, spent: inputId })
    .describe("The table's input for each fact of a shot."),
  effects: z
    .strictObject({ pinned: slug, spent: slug, eliminated: slug })
    .describe("The order (the legend's say) that has each effect on the target."),
  reachNote: slug.optional().describe('The note to show when a maximum range is in question.'),
  units: z.record(slug, unit),
  steps: z
    .array(
      z.strictObject({
        id: name.describe('Step a has the anchor #step-a.'),
        notes: z.array(slug).default([]).describe('The rulings that the step rests on.'),
        actions: z.array(action).min(1),
      }),
    )
    .min(1),
  expect: z.strictObject({ losses: z.record(slug, z.int()) }).describe('At the end, by side.'),
});

export type ReplaySource = z.output<typeof replaySchema>;
export type ActionSource = z.output<typeof action>;
