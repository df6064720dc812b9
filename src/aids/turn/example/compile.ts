import { under, type Complain } from '../../../core/files/faults.ts';
import type { Note } from '../../../core/tables/types.ts';
import { noteNamed } from '../compile/phases.ts';
import { entryNamed, type Compiled } from '../compile/sequence.ts';
import { leftOf, SIDES } from '../play/formations.ts';
import { promptOf, replayLog } from '../play/play.ts';
import type { SequenceSource } from '../schema.ts';

type ExampleSource = NonNullable<SequenceSource['example']>;

export interface TurnExample {
  formations: number[];
  log: string[];
  /** `played` is how much of the log leads up to the moment. */
  moments: { id: string; played: number; notes: Note[] }[];
}

/** Plays the example through, and reports the first moment at which it and the rules disagree. */
export function compileExample(
  source: ExampleSource,
  sequence: Compiled,
  known: Note[],
  complain: Complain,
): TurnExample {
  const { rules, sides } = sequence;
  const formations = Array.from(
    { length: rules.sides },
    (_, side) => source.formations?.[side] ?? sequence.formations,
  );
  const setup = { ...rules, formations };
  /** A side may be given by its id. */
  const placeOf = (word: string): string =>
    sides.includes(word) ? String(sides.indexOf(word)) : word;
  const example: TurnExample = { formations, log: [], moments: [] };
  let agrees = true;
  for (const [at, { id, choose, step, turn, side, left, notes }] of source.moments.entries()) {
    const differ = (key: string, found: string, mend: string): void => {
      if (agrees) complain(['moments', at, key], found, mend);
      agrees = false;
    };
    if (example.moments.some((moment) => moment.id === id))
      differ('id', `There are two moments called "${id}".`, 'Rename one.');
    example.log.push(
      ...choose.map((choice) => choice.replace(/(?<=^(?:initiative|join|leave):)[^:]+/, placeOf)),
    );
    example.moments.push({
      id,
      played: example.log.length,
      notes: notes.flatMap((note) =>
        noteNamed(note, known, under(complain, 'moments', at, 'notes')),
      ),
    });

    const { play, played } = replayLog(setup, example.log);
    const prompt = promptOf(setup, play);
    const here = prompt && (prompt.step.number ?? prompt.step.id);
    if (played < example.log.length) {
      differ(
        'choose',
        `"${example.log[played]}" is not a choice at ${here ?? 'the end of the game'}.`,
        `The choices are: ${prompt?.branches.map(([choice]) => choice).join(', ') ?? 'none'}.`,
      );
    }
    const counts = SIDES.map((each) => leftOf(play, each).length).join(', ');
    const meant =
      step === here
        ? prompt?.step.id
        : entryNamed(sequence, rules.phases, step, under(complain, 'moments', at, 'step'));
    const acting = prompt?.side === undefined ? undefined : String(prompt.side);
    for (const [key, expected, actual] of [
      ['step', meant === prompt?.step.id ? here : meant && step, here],
      ['turn', turn, play.turn],
      ['side', side, side && sides.includes(side) ? sides[Number(acting)] : acting],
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
