import { z } from 'zod';

export const searchRulesSchema = z.strictObject({
  endings: z.array(z.string()).default([]).describe('Inflections that a query may drop.'),
  elision: z.array(z.string()).default([]).describe('Words that join the next with an apostrophe.'),
  filler: z.array(z.string()).default([]).describe('Words of a question that name no rule.'),
});

export type SearchRules = z.output<typeof searchRulesSchema>;
