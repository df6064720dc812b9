/** The pieces that the schemas of all content files share. */
import { z } from 'zod';
import { FORMAT, SLUG } from './forms.ts';

export const format = z
  .literal(FORMAT, `This release reads format ${FORMAT}. A higher number needs a newer Vademecum`)
  .optional()
  .describe('The version of the content format.');

export const slug = z
  .string()
  .regex(SLUG, 'Use lower-case letters, digits and hyphens, with no accents, as in "my-game"');
export const inputId = z
  .string()
  .regex(/^[a-zA-Z][a-zA-Z0-9-]*$/, 'Use letters, digits and hyphens, starting with a letter');

export const LANGUAGE = /^[a-z]{2,3}(-[A-Z][a-z]{3})?(-([A-Z]{2}|\d{3}))?$/;
export const language = z.string().regex(LANGUAGE, 'Use a language tag, such as "de" or "pt-BR"');

/** YAML reads `1` as a number, but as an option, a code or a header it is text. */
export const word = z.union([z.string().min(1), z.number()]).transform(String);
export const scalar = z.union([z.string(), z.number(), z.boolean()]);
export const standing = z.enum(['doubtful', 'ruling', 'lost']);

export const oneOrMore = <Item extends z.ZodType>(item: Item): z.ZodType<z.output<Item>[]> =>
  z
    .union([z.array(item).min(1), item])
    .transform((found) => (Array.isArray(found) ? found : [found]) as z.output<Item>[]);

export const condition = oneOrMore(z.record(z.string(), oneOrMore(scalar))).describe(
  'Inputs, each with a value, a list or a range such as 2..4, all of which hold. A list of such maps means any of them.',
);
export type ConditionSource = z.output<typeof condition>;
