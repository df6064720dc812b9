import type { Game } from '../load/model.ts';
import type { Sequence } from '../load/sequence.ts';
import type { Phase } from '../rules/sequence/types.ts';

export function sequenceOf({ id, sequence }: Game): Sequence {
  if (!sequence) throw new Error(`The game "${id}" needs a sequence.yaml for this component.`);
  return sequence;
}

export function phaseOf(game: Game, number: string): Phase {
  const phase = sequenceOf(game).phases.find((each) => each.number === number);
  if (!phase) throw new Error(`The game "${game.id}" has no phase ${number}.`);
  return phase;
}
