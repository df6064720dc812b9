import { z } from 'zod';
import { format, slug } from '../../core/files/schema.ts';
import { MOST_FORMATIONS } from './play/formations.ts';
import { ROLES, OCCASIONS } from './play/types.ts';

// Text only, since YAML would read 4.10 as the number 4.1.
const number = z
  .string("Put a number in quotes, as in '4.10'")
  .regex(/^[a-zA-Z0-9]+([. -][a-zA-Z0-9]+)*$/, 'Use letters, digits and dots, as in "B2.1"')
  .describe('The number as it is printed.');

const note = z.strictObject({
  id: slug.describe('A note of game.yaml.'),
  when: z
    .enum(OCCASIONS)
    .optional()
    .describe('The tracker shows the note in this situation, rather than at this step.'),
});

const step = z.strictObject({
  number,
  role: z.enum(ROLES).optional().describe('Its part in an activation loop.'),
  ask: z.enum(['initiative', 'test', 'reaction']).optional().describe('What the tracker asks.'),
  notes: z.array(note).default([]).describe('The rulings and gaps that bear on it.'),
});

const phase = z.strictObject({
  number,
  play: z.enum(['simultaneous', 'alternating']),
  optional: z.boolean().default(false).describe('The tracker asks whether to play it.'),
  steps: z.array(step).default([]).describe('Without any, the phase is a single step.'),
});

const formationCount = z.int().min(1).max(MOST_FORMATIONS);
const perSide = z.tuple([z.int().min(0), z.int().min(0)]);

const moment = z.strictObject({
  id: slug,
  choose: z.array(z.string()).default([]).describe('The choices made since the last moment.'),
  step: number.describe('The step at which play must then stand.'),
  side: z.literal([0, 1]).optional().describe('Whose go it must be.'),
  left: perSide.optional().describe('How many formations each side must have left to act.'),
  notes: z.array(slug).default([]).describe('The rulings and gaps that it rests on.'),
});

export const sequenceSchema = z.strictObject({
  format,
  page: slug.describe('The page that holds the steps.'),
  formations: formationCount.default(2).describe('How many each side has in a new tracker.'),
  phases: z.array(phase).min(1),
  example: z
    .strictObject({
      tracker: slug.describe('The page whose tracker the example opens in.'),
      formations: z.tuple([formationCount, formationCount]),
      moments: z.array(moment).min(1),
    })
    .optional()
    .describe('A guided turn, which the build plays through.'),
});

export type SequenceSource = z.output<typeof sequenceSchema>;
