import { idsOf } from '../../core/book/model.ts';
import { under, type Complain } from '../../core/files/faults.ts';
import { suggest } from '../../core/files/suggest.ts';
import type { Note } from '../../core/tables/types.ts';
import { ROLES, type Phase, type Role, type TurnStep } from './play/types.ts';
import type { SequenceSource } from './schema.ts';

type PhaseSource = SequenceSource['phases'][number];

const anchorOf = (number: string): string => number.toLowerCase().replace(/[. ]/g, '-');

const ROLE_THAT_ASKS = { initiative: undefined, test: 'activate', reaction: 'attack' } as const;
const REPEATABLE: Role[] = ['attack', 'act'];

function compileStep(
  source: PhaseSource['steps'][number],
  known: Note[],
  complain: Complain,
): TurnStep {
  const { number, role, ask } = source;
  const needed = ask && ROLE_THAT_ASKS[ask];
  if (ask && needed !== role) {
    complain(
      ['ask'],
      `${number} cannot ask for "${ask}".`,
      needed ? `Ask it at a step with "role: ${needed}".` : 'Ask it at a step outside the loop.',
    );
  }
  const notes = source.notes.flatMap(({ id, when }, at) =>
    noteNamed(id, known, under(complain, 'notes', at)).map((note) => ({ ...note, when })),
  );
  return { number, anchor: anchorOf(number), role, ask, notes };
}

function checkLoop({ number, play, steps }: PhaseSource, complain: Complain): void {
  if (!steps.some(({ role }) => role)) return;
  if (play !== 'alternating')
    complain(['play'], `${number} is a loop, so its sides take turns.`, 'Write "alternating".');
  // Attacks and other actions may come in any order between themselves.
  const rankOf = (role: Role): number => ROLES.indexOf(role === 'act' ? 'attack' : role);
  for (const [at, step] of steps.entries()) {
    const { role } = step;
    const before = steps[at - 1]?.role;
    const fits =
      at === 0
        ? role === 'activate'
        : role && (!before || rankOf(role) >= rankOf(before) + (REPEATABLE.includes(role) ? 0 : 1));
    if (fits) continue;
    complain(
      ['steps', at],
      role
        ? `The role "${role}" is out of place at ${step.number}.`
        : `${step.number} has no role.`,
      'A loop is one "activate", any number of "attack" and "act", then at most one each of "keep", "hand-over" and "repeat".',
    );
  }
}

export function compilePhases(sources: PhaseSource[], notes: Note[], complain: Complain): Phase[] {
  const seen = new Set<string>();
  return sources.map((source, at) => {
    const { number, play, optional, steps } = source;
    for (const each of [number, ...steps.map((step) => step.number)]) {
      if (seen.has(anchorOf(each)))
        complain([at], `The number ${each} is used twice.`, 'Give each phase and step its own.');
      seen.add(anchorOf(each));
    }
    checkLoop(source, under(complain, at));
    return {
      number,
      anchor: anchorOf(number),
      play,
      optional,
      steps: (steps.length > 0 ? steps : [{ number, notes: [] }]).map((step, place) =>
        compileStep(step, notes, under(complain, at, 'steps', place)),
      ),
    };
  });
}

/** The note of this id, in a list that is empty if there is none. */
export function noteNamed(id: string, known: Note[], complain: Complain): Note[] {
  const found = known.filter((note) => note.id === id);
  if (found.length === 0) complain([], `game.yaml has no note "${id}".`, suggest(id, idsOf(known)));
  return found;
}
