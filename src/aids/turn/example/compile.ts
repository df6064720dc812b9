import { under, type Complain } from '../../../core/files/faults.ts';
import type { Note } from '../../../core/tables/types.ts';
import { noteNamed } from '../compile.ts';
import { leftOf, SIDES } from '../play/formations.ts';
import { promptOf, replayLog } from '../play/play.ts';
import type { Phase } from '../play/types.ts';
import type { SequenceSource } from '../schema.ts';

type ExampleSource = NonNullable<SequenceSource['example']>;

export interface TurnExample extends Pick<ExampleSource, 'tracker' | 'formations'> {
  log: string[];
  /** `played` is how much of the log leads up to the moment. */
  moments: { id: string; played: number; notes: Note[] }[];
}

/** Plays the example through, and reports the first moment at which it and the rules disagree. */
export function compileExample(
  { tracker, formations, moments }: ExampleSource,
  phases: Phase[],
  known: Note[],
  complain: Complain,
): TurnExample {
  const setup = { phases, formations };
  const example: TurnExample = { tracker, formations, log: [], moments: [] };
  let agrees = true;
  for (const [at, { id, choose, step, side, left, notes }] of moments.entries()) {
    const differ = (key: string, found: string, mend: string): void => {
      if (agrees) complain(['moments', at, key], found, mend);
      agrees = false;
    };
    if (example.moments.some((moment) => moment.id === id))
      differ('id', `There are two moments called "${id}".`, 'Rename one.');
    example.log.push(...choose);
    example.moments.push({
      id,
      played: example.log.length,
      notes: notes.flatMap((note) =>
        noteNamed(note, known, under(complain, 'moments', at, 'notes')),
      ),
    });

    const { play, played } = replayLog(setup, example.log);
    const prompt = promptOf(setup, play);
    if (played < example.log.length) {
      differ(
        'choose',
        `"${example.log[played]}" is not a choice at ${prompt?.step.number ?? 'the end of the game'}.`,
        `The choices are: ${prompt?.branches.map(([choice]) => choice).join(', ') ?? 'none'}.`,
      );
    }
    const counts = SIDES.map((each) => leftOf(play, each).length).join(', ');
    for (const [key, expected, actual] of [
      ['step', step, prompt?.step.number],
      ['side', side, prompt?.side],
      ['left', left?.join(', '), counts],
    ] as const) {
      if (expected === undefined || expected === actual) continue;
      differ(
        key,
        `At "${id}" the example has ${key} ${expected}, but the rules give ${actual ?? 'none'}.`,
        'Mend the choices or what is expected, and then the text.',
      );
    }
  }
  return example;
}
