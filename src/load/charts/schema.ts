import { z } from 'zod';
import { format, inputId, slug } from '../schema.ts';

const figure = z.int().min(0).max(99);
const weather = z.tuple([slug, slug]);
const year = z.string().regex(/^\d{4}$/, 'Use a year, such as 1941');
const bySideAndYear = <Item extends z.ZodType>(
  item: Item,
): z.ZodType<Record<string, Record<string, z.output<Item>>>> =>
  z.record(z.string(), z.record(year, item));
const filled = <Item extends z.ZodType>(item: Item): z.ZodType<Record<string, z.output<Item>>> =>
  z.record(slug, item).refine((map) => Object.keys(map).length > 0, 'Give at least one');

const allowance = z.strictObject({
  format,
  kind: z.literal('allowance').describe('A number that a choice divides or limits.'),
  of: inputId.describe('The name of the number, in links and strings.'),
  by: inputId.describe('The name of the choice. Its options are the rows.'),
  rows: filled(
    z.strictObject({
      divide: z.int().min(2).optional(),
      round: z.enum(['down', 'up', 'nearest']).default('down'),
      most: figure.optional().describe('A limit. It never raises the number.'),
      noteBelow: slug.optional().describe('A note to show when the number is below the limit.'),
    }),
  ).describe('An empty row leaves the number as it is.'),
});

const grid = z.strictObject({
  format,
  kind: z.literal('grid').describe('A damaged grid that the player may complete.'),
  by: inputId.describe('The input whose options name the rows in the strings.'),
  columns: z.array(slug).min(1).describe('A label for each column. Labels may repeat.'),
  columnsNote: slug.optional().describe('A note that marks each label.'),
  rows: filled(z.array(z.union([z.number(), z.literal('?')]))).describe("'?' is a lost cell."),
  notes: z.array(slug).default([]).describe('The other notes that bear on it.'),
});

const budget = z.strictObject({
  format,
  kind: z.literal('budget').describe('Something to spend over the two phases of a turn.'),
  side: inputId.describe("The game's choice of side."),
  date: inputId.describe("The game's month input."),
  phase: inputId.describe("The game's choice between the two phases."),
  weathers: z.array(slug).min(1).describe('The weather that a phase may have.'),
  unconfirmed: slug.optional().describe('The note for pairs that are not confirmed.'),
  lost: slug.optional().describe('The note for weather that has no figures.'),
  seasons: filled(
    z.strictObject({
      months: z.array(z.int().min(1).max(12)).min(1),
      cap: z.literal([1, 2]).describe('The box that also limits the whole turn.'),
      capNote: slug.optional().describe('A note on that limit.'),
      weather: weather.describe('The weather of each phase that the boxes are for.'),
      boxes: bySideAndYear(z.tuple([figure, figure])).describe('By side, then year.'),
      confirmed: z
        .record(z.string(), z.array(z.int()))
        .default({})
        .describe('By side, the years whose pair the source bears out.'),
    }),
  ),
});

const scraps = z.strictObject({
  format,
  kind: z.literal('scraps').describe('Figures of a budget that cannot be placed.'),
  of: slug.describe('The budget chart.'),
  seasons: filled(
    z.strictObject({
      headings: z.array(weather).default([]).describe('The weather headings, as they survive.'),
      figures: bySideAndYear(z.array(z.number())).describe('By side, then year.'),
    }),
  ),
});

export const chartSchema = z.discriminatedUnion(
  'kind',
  [allowance, grid, budget, scraps],
  'Use kind: allowance, grid, budget or scraps',
);

export type ChartSource<Kind = string> = z.output<typeof chartSchema> & { kind: Kind };
