import { z } from 'zod';

const words = z
  .union([z.string(), z.array(z.string())])
  .transform((list) => [list].flat().join(' ').split(/\s+/).filter(Boolean))
  .default([]);

const changes = z.record(z.string().min(1), z.string()).default({});

/** Each list is words with spaces between them, or a YAML list. */
export const searchRulesSchema = z.strictObject({
  endings: words.describe('Inflections that a word drops, so that its forms find one another.'),
  stems: words.describe('Stems that look as if they had an ending, and must keep it.'),
  innerChanges: changes.describe('Letters that alternate inside a stem, as in { ue: o }.'),
  finalChanges: changes.describe('Letters that alternate at the end of a stem, as in { rz: r }.'),
  families: z
    .array(words)
    .default([])
    .describe('Everyday words that stand for one another, as in "shoot shot fire".'),
  elision: words.describe('Words that join the next with an apostrophe.'),
  filler: words.describe('Words of a question that name no rule.'),
  weak: words.describe('Words such as "who" and "when", which only choose between close rules.'),
});

export type SearchRules = z.output<typeof searchRulesSchema>;
