/** A board and its counters, as an author describes them. */
import { z } from 'zod';
import { oneOrMore, slug, word } from '../../../core/files/schema.ts';
import { parseBand } from '../../../core/tables/header.ts';
import { COLOURS, SIZES, SYMBOLS } from './symbols.ts';
import { EDGES, ROUTES, TERRAIN } from './terrain.ts';

export const MOST_ACROSS = 26;

/** An id may be all digits, as a unit's often is. */
export const id = word.pipe(slug);
export const place = word.describe('As printed, such as 0304 or C2, or a name under "places".');

const namesOf = <Kinds extends object>(kinds: Kinds): z.ZodEnum<Record<string, string>> =>
  z.enum(Object.keys(kinds));

/** A kind that we have no drawing of borrows one. */
const features = (
  kinds: object,
): z.ZodDefault<z.ZodRecord<z.ZodString, z.ZodType<{ like?: string; at: string[] }>>> =>
  z
    .record(
      slug,
      z.union([
        z.strictObject({ like: namesOf(kinds), at: oneOrMore(place) }),
        oneOrMore(place).transform((at) => ({ at })),
      ]),
    )
    .default({});

const measure = z.union([
  z.number().min(0),
  z.string().regex(/^\d+(\.\d+)? ?%$/, 'Write a number of pixels, or a share such as 40%'),
]);

const path = z.string().min(1).describe("A picture, by its path from the game's folder.");

export const mapSchema = z.strictObject({
  shape: z
    .enum(['pointed', 'flat', 'squares'])
    .optional()
    .describe('Hexes with a point at the top, hexes with a flat top, or squares.'),
  from: word.optional().describe('The number that is printed at the top left, such as 0304.'),
  to: word.optional().describe('The number at the bottom right.'),
  columns: z.int().min(1).max(MOST_ACROSS).optional().describe('With rows, in place of "to".'),
  rows: z.int().min(1).max(MOST_ACROSS).optional(),
  first: z.enum(['column', 'row']).default('column').describe('What a number starts with.'),
  shifted: z
    .enum(['even', 'odd'])
    .default('even')
    .describe(
      'The columns of flat hexes that lie lower, or the rows of pointed ones further right.',
    ),
  picture: path.optional(),
  counter: measure.optional().describe('How wide a counter is on the picture.'),
  places: z
    .record(z.string(), z.union([z.tuple([measure, measure]), word]))
    .default({})
    .describe(
      'Each name with its hex or square, or with how far across and down the picture it is.',
    ),
  labels: z.boolean().optional().describe("Draw a grid's numbers, or the names on a picture."),
  terrain: features(TERRAIN),
  edges: features(EDGES).describe('What runs between two hexes, each written as 0304/0404.'),
  routes: features(ROUTES).describe('What runs through places, as 0304/0404/0505.'),
  invented: z.boolean().optional().describe('Captions the position as made up.'),
  note: slug.optional().describe('A note whose presence marks the map as a reconstruction.'),
});

export const face = z
  .union([word, z.record(z.string(), word)])
  .describe('As printed, such as 4-3-6, or each figure by its name.');

export const colour = z
  .string()
  .regex(
    new RegExp(`^(${Object.keys(COLOURS).join('|')}|#[0-9a-fA-F]{6})$`),
    `Use one of ${Object.keys(COLOURS).join(', ')}, or write one such as '#aeb8bd' in quotes`,
  );

export const unitSchema = z.strictObject({
  side: slug.optional(),
  name: word.optional().describe('If it is the same in every language, such as 7 Pz.'),
  hex: place.optional().describe('Where it starts. Without one, it enters by a move.'),
  place: place.optional().describe('The same, on a board that has no hexes.'),
  symbol: namesOf(SYMBOLS).optional(),
  size: namesOf(SIZES).optional(),
  picture: path.optional(),
  colour: colour.optional().describe("In place of its side's."),
  small: z
    .boolean()
    .optional()
    .describe('It lies beside a stack, as a trench or an aircraft does.'),
  figures: face.optional(),
  reduced: oneOrMore(face).default([]).describe('Its other face, or a list of them.'),
  flipped: z.boolean().optional().describe('It starts on its reduced face.'),
  markers: oneOrMore(slug).default([]),

  defence: z.number().optional().describe('For "fire" and "aim".'),
  reach: word
    .refine((band) => parseBand(band) !== undefined, 'Write a number, or a range such as 3..')
    .optional()
    .describe('Its maximum range, or what is known of it: 4, 3.. or ..3.'),
  spentDefence: z.number().optional().describe('Leave it out when the figure is lost.'),
  standIn: z
    .strictObject({ defence: z.number(), note: slug })
    .optional()
    .describe('A marked guess for a lost spent defence, and the ruling that explains it.'),
});

export type MapSource = z.output<typeof mapSchema>;
export type UnitSource = z.output<typeof unitSchema>;
export type Face = z.output<typeof face>;
