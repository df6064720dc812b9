/** Reads sequence.yaml, and checks it against the game's figures. */
import { idsOf, type Game } from '../../../core/book/model.ts';
import { under, type Complain } from '../../../core/files/faults.ts';
import { suggest } from '../../../core/files/suggest.ts';
import { range } from '../../../core/maps.ts';
import { rulesOf } from '../../../core/play/rules.ts';
import { isDue, tellsMonths, type Turn } from '../play/calendar.ts';
import {
  MOST_TURNS,
  type Entry,
  type Phase,
  type Scenario,
  type TurnRules,
} from '../play/types.ts';
import { allPhases } from '../play/visits.ts';
import type { SequenceSource } from '../schema.ts';
import { namesFor, type Sequence } from '../sequence.ts';
import { monthOf, type Followers } from '../tracker/followers.ts';
import { compileCalendar, compileDate } from './calendar.ts';
import { compilePhases, RANKS, sideNamed } from './phases.ts';

/** In one turn, counting each repeat. */
const MOST_STEPS = 1000;

export type Compiled = Pick<Sequence, 'rules' | 'sides' | 'formations' | 'origins'>;

const entriesOf = (phases: Phase[]): Entry[] =>
  allPhases(phases).flatMap((phase) => [phase, ...phase.steps.filter(({ id }) => id !== phase.id)]);

const stepsPlayed = (phases: Phase[], sides: number): number =>
  phases.reduce((sum, { repeat, steps, phases: inner }) => {
    const times = repeat === 'each-side' ? sides : Number(repeat) || 1;
    return sum + times * (steps.length + stepsPlayed(inner, sides));
  }, 0);

/** The id of the phase or step that an author means. */
export function entryNamed(
  sequence: Pick<Sequence, 'origins'>,
  phases: Phase[],
  name: string,
  complain: Complain,
): string | undefined {
  const all = entriesOf(phases);
  const named = idsOf(all.filter((entry) => namesFor(sequence, entry).includes(name)));
  if (named.includes(name)) return name;
  if (!named[0])
    complain(
      [],
      `The turn has no phase or step "${name}".`,
      suggest(name, [
        ...new Set([...idsOf(all), ...all.flatMap((entry) => namesFor(sequence, entry))]),
      ]),
    );
  else if (named[1])
    complain([], `Several phases or steps go by "${name}".`, `Use one of: ${named.join(', ')}.`);
  return named[0];
}

/** Finds what no turn of any scenario would play. */
function checkTimings({ rules, origins }: Compiled, complain: Complain): void {
  const everyTurn = rules.scenarios.flatMap((scenario) =>
    range(scenario.firstTurn, scenario.lastTurn ?? MOST_TURNS).map((turn) => ({ scenario, turn })),
  );
  function check(entry: Entry | Phase, turns: Turn[]): void {
    const due = turns.filter((turn) => isDue(rules, entry.timing, turn));
    const { path = [] } = origins.get(entry) ?? {};
    const { turns: only = [], except = [] } = entry.timing ?? {};
    if ([...only, ...except].includes('last') && rules.scenarios.every(({ lastTurn }) => !lastTurn))
      complain(path, 'The game has no last turn.', 'Add one at the top, as in "lastTurn: 8".');
    else if (due.length === 0)
      complain(
        path,
        `${entry.number ?? entry.id} is played on no turn.`,
        'Check its turns and months against the first and last turns, and against the phase that it is in.',
        'warning',
      );
    else if ('steps' in entry)
      for (const inner of [...entry.phases, ...entry.steps]) check(inner, due);
  }
  for (const phase of rules.phases) check(phase, everyTurn);
}

export function compileSequence(source: SequenceSource, game: Game, complain: Complain): Compiled {
  const { sides = [], firstTurn = 1, formations } = source;
  for (const [at, id] of sides.entries())
    if (sides.indexOf(id) < at || /^\d/.test(id) || RANKS.some((rank) => rank === id))
      complain(
        ['sides', at],
        `"${id}" cannot be this side's id.`,
        `Give each its own, starting with a letter, and not ${RANKS.join(', ')}.`,
      );
  const calendar =
    source.calendar && compileCalendar(source.calendar, firstTurn, under(complain, 'calendar'));
  const origins: Sequence['origins'] = new Map();
  const scenarioIds = idsOf(source.scenarios);
  const phases = compilePhases(
    source.phases,
    { sides, calendar, scenarios: scenarioIds, notes: game.notes, tables: game.tableIds, origins },
    under(complain, 'phases'),
  );

  function compileScenario(
    own: SequenceSource['scenarios'][number],
    ...path: PropertyKey[]
  ): Scenario {
    const here = under(complain, ...path);
    const { id, rule, first, date, firstTurn: from = firstTurn, lastTurn = source.lastTurn } = own;
    if (lastTurn && lastTurn < from)
      here(
        ['lastTurn'],
        `The last turn, ${lastTurn}, is before the first, ${from}.`,
        'Give the number of the last turn, not how many there are.',
      );
    const scenario = {
      id,
      firstTurn: from,
      lastTurn,
      startAt: own.startAt && entryNamed({ origins }, phases, own.startAt, under(here, 'startAt')),
      first: first ? sideNamed(first, sides, under(here, 'first')) : undefined,
      date: date ? compileDate(calendar, from, date, under(here, 'date')) : undefined,
    };
    origins.set(scenario, { path, anchor: '', rule, see: [], tables: [] });
    return scenario;
  }
  const plain = compileScenario({ id: '', startAt: source.startAt });
  const [first = plain, ...others] = source.scenarios.map((own, at) => {
    if (scenarioIds.indexOf(own.id) < at)
      complain(['scenarios', at], `There are two scenarios called "${own.id}".`, 'Rename one.');
    const scenario = compileScenario(own, 'scenarios', at);
    return Object.assign(scenario, { startAt: scenario.startAt ?? plain.startAt });
  });

  const rules: TurnRules = {
    sides: sides.length || 2,
    phases,
    calendar,
    scenarios: [first, ...others],
  };
  const steps = stepsPlayed(phases, rules.sides);
  if (steps > MOST_STEPS)
    complain(
      ['phases'],
      `With its repeats, a turn has ${steps} steps.`,
      `The most allowed is ${MOST_STEPS}.`,
    );
  return { rules, sides, formations, origins };
}

/** The side's input is the first that has every side among its options. */
function followersOf({ rules, sides }: Compiled, game: Game, complain: Complain): Followers {
  const { settings, date, counter } = rulesOf(game);
  const choices = settings.flatMap((input) => (input.type === 'choice' && input.keep ? input : []));
  const side = sides[0]
    ? choices.find(({ options }) => sides.every((id) => options.includes(id)))
    : undefined;
  const namesake = choices.find(({ id }) => id === 'side');
  if (sides[0] && !side && namesake)
    complain(
      ['sides'],
      'The input "side" has other ids for the sides, so it will not follow the tracker.',
      `Use its options: ${namesake.options.join(', ')}.`,
      'warning',
    );
  const ends = rules.scenarios.flatMap((scenario) =>
    [scenario.firstTurn, scenario.lastTurn ?? scenario.firstTurn].map((turn) => ({
      scenario,
      turn,
    })),
  );
  if (date && tellsMonths(rules.calendar)) {
    const [from, to] = date.years;
    const beyond = ends.find(
      (end) => !range(from, to).includes(parseInt(monthOf(rules, end) ?? '')),
    );
    if (beyond)
      complain(
        ['calendar'],
        `Turn ${beyond.turn} is outside the years of the input "${date.id}", ${from}..${to}.`,
        'Widen its "years", or mend the calendar.',
      );
  }
  const tooHigh = counter && ends.find(({ turn }) => turn > counter.max);
  if (tooHigh)
    complain(
      ['lastTurn'],
      `The input "${counter.id}" cannot count to turn ${tooHigh.turn}.`,
      'Raise its "max".',
    );
  return {
    date: date?.id,
    counter: counter?.id,
    side: side && [side.id, sides.map((id) => (id === side.options[0] ? '' : id))],
    perTurn: idsOf(settings.filter(({ perTurn }) => perTurn)),
  };
}

/** For a sequence that has no faults of its own. */
export function joinToGame(compiled: Compiled, game: Game, complain: Complain): Followers {
  checkTimings(compiled, complain);
  return followersOf(compiled, game, complain);
}
