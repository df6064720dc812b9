import { dataOf } from '../../core/book/aid.ts';
import type { Game } from '../../core/book/model.ts';
import type { GameContext } from '../../ui/context.ts';
import type { TrackerSide } from '../../ui/store/slots.ts';
import type { TurnExample } from './example/compile.ts';
import type { Phase, Side, TurnStep } from './play/types.ts';
import type { PlayedExample } from './tracker/use-save.ts';

export interface Sequence {
  /** The page on which every phase and step has its anchor. */
  page: string;
  phases: Phase[];
  /** The steps of all phases, in order. */
  steps: TurnStep[];
  formations: number;
  example?: TurnExample;
}

export function sequenceOf(game: Game): Sequence {
  const sequence = dataOf<Sequence | undefined>(game, 'turn');
  if (!sequence) throw new Error(`The game "${game.id}" has no sequence.yaml.`);
  return sequence;
}

export function phaseOf(game: Game, number: string): Phase {
  const phase = sequenceOf(game).phases.find((each) => each.number === number);
  if (!phase) throw new Error(`The game "${game.id}" has no phase ${number}.`);
  return phase;
}

export function playedExample({ game, t }: GameContext): PlayedExample | undefined {
  const { example } = sequenceOf(game);
  if (!example) return undefined;
  const armyOf = (side: Side): TrackerSide => ({
    name: '',
    formations: Array.from({ length: example.formations[side] }, (_, at) =>
      t(`turnExample.formations.${side}.${at}`),
    ),
  });
  return { game: { sides: [armyOf(0), armyOf(1)], log: example.log }, moments: example.moments };
}
