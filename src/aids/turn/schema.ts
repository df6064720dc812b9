import { z } from 'zod';
import { format, oneOrMore, slug, word } from '../../core/files/schema.ts';
import { MOST_FORMATIONS } from './play/formations.ts';
import { MOST_TURNS, ROLES, OCCASIONS } from './play/types.ts';

const MOST_SIDES = 6;
const MOST_ROUNDS = 20;

// Only a whole number may go without quotes, since YAML would read 4.10 as 4.1.
const number = z
  .union([z.string("Put a number with a dot in quotes, as in '4.10'"), z.int()])
  .transform(String)
  .pipe(
    z
      .string()
      .regex(/^[a-zA-Z0-9]+([. -][a-zA-Z0-9]+)*$/, 'Use letters, digits and dots, as in "B2.1"'),
  )
  .describe('The number as it is printed.');

const turn = z.int().min(1).max(MOST_TURNS);
const turns = oneOrMore(word);
const date = word.describe('As in 1805, 1941-06, 1815-06-16 or 1863-07-01 07:00.');

const note = z.strictObject({
  id: slug.describe('A note of game.yaml.'),
  when: z
    .enum(OCCASIONS)
    .optional()
    .describe('The tracker shows the note in this situation, rather than at this step.'),
});

const entry = {
  id: slug.optional().describe('Its name among the strings, if it has no number or rule.'),
  number: number.optional(),
  rule: word
    .optional()
    .describe('The page#anchor of its own rule, which gives its title and text.'),
  see: oneOrMore(word).optional().describe('Other rules that it links to.'),
  table: oneOrMore(slug).optional().describe('The tables whose resolvers it links to.'),
  play: z.enum(['simultaneous', 'alternating']).optional(),
  side: slug.optional().describe('Who plays it: a side, or first, second or other.'),
  first: slug.optional().describe('The side that starts it, whoever has the initiative.'),
  turns: turns
    .optional()
    .describe('Only on these: 3, 2..5, 4.., odd, even, first, last or a name.'),
  except: turns.optional().describe('Not on these turns.'),
  every: z.int().min(2).max(MOST_TURNS).optional().describe('Only on every nth turn.'),
  months: turns.optional().describe('Only in these months, as in [1, 3] or 11..2.'),
  scenarios: oneOrMore(slug).optional().describe('Only in these scenarios.'),
  ask: z.enum(['initiative', 'test', 'reaction']).optional().describe('What the tracker asks.'),
  notes: z.array(note).optional().describe('The rulings and gaps that bear on it.'),
};

const step = z.strictObject({
  ...entry,
  role: z.enum(ROLES).optional().describe('Its part in an activation loop.'),
});
export type StepSource = z.output<typeof step>;

/** A rule's id alone stands for the step or the phase of that rule. */
const listOf = <Source extends { rule?: string }>(item: z.ZodType<Source>): z.ZodType<Source[]> =>
  z.array(z.union([item, z.string().transform((rule) => ({ rule }) as Source)]));

const phase = z.strictObject({
  ...entry,
  optional: z.boolean().optional().describe('The tracker asks whether to play it.'),
  repeat: z
    .union([
      z.enum(['each-side', 'at-will'], 'Write each-side, at-will or a number of times'),
      z.int().min(2).max(MOST_ROUNDS),
    ])
    .optional()
    .describe('It is played by each side in turn, so many times, or as often as players like.'),
  steps: listOf(step).optional().describe('Without steps or phases, it is a single step.'),
});
export type PhaseSource = z.output<typeof phase> & { phases?: PhaseSource[] };

const holding = (inner: z.ZodType<PhaseSource[]>): z.ZodType<PhaseSource[]> =>
  listOf<PhaseSource>(phase.extend({ phases: inner.optional().describe('The phases inside it.') }));
const tooDeep = z.never('Phases go three deep at most. Write these as "steps"');

const calendar = z.strictObject({
  start: date.optional(),
  by: turns.optional().describe('How far the date moves, as in 2 months. A list is a cycle.'),
  parts: z.array(slug).default([]).describe('The turns that share a date, as in [am, pm].'),
  names: z.record(slug, turns).default({}).describe('Names, each with the turns that have it.'),
  dates: z.record(z.string(), date).default({}).describe('Turns at which the date jumps.'),
});

const span = {
  firstTurn: turn.optional().describe('The turn on which play starts.'),
  lastTurn: turn.optional().describe('The turn after which it ends.'),
  startAt: word.optional().describe('The phase or step at which the first turn starts.'),
};

const scenario = z.strictObject({
  id: slug,
  rule: word.optional().describe('The page#anchor of its rule, which gives its name.'),
  ...span,
  first: slug.optional().describe('The side that goes first.'),
  date: date.optional(),
});

const formationCount = z.int().min(1).max(MOST_FORMATIONS);
const perSide = z.tuple([z.int().min(0), z.int().min(0)]);

const moment = z.strictObject({
  id: slug,
  choose: z.array(z.string()).default([]).describe('The choices made since the last moment.'),
  step: word.describe('The step at which play must then stand.'),
  turn: turn.optional().describe('The turn that it must be.'),
  side: word.optional().describe('Whose go it must be.'),
  left: perSide.optional().describe('How many formations each side must have left to act.'),
  notes: z.array(slug).default([]).describe('The rulings and gaps that it rests on.'),
});

export const sequenceSchema = z.strictObject({
  format,
  page: slug.optional().describe('The page about the turn, for readers with no JavaScript.'),
  sides: z.array(slug).min(2).max(MOST_SIDES).optional().describe('In the order in which they go.'),
  formations: formationCount.default(2).describe('How many each side has, if they activate any.'),
  ...span,
  calendar: calendar.optional(),
  scenarios: z.array(scenario).default([]),
  phases: holding(holding(holding(tooDeep))).refine(
    ({ length }) => length > 0,
    'List at least one',
  ),
  example: z
    .strictObject({
      tracker: slug.optional().describe('The page whose tracker the example opens in.'),
      formations: z.tuple([formationCount, formationCount]).optional(),
      moments: z.array(moment).min(1),
    })
    .optional()
    .describe('A guided turn, which the build plays through.'),
});

export type SequenceSource = z.output<typeof sequenceSchema>;
