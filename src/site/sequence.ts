import type { Game } from '../load/model.ts';
import type { Sequence } from '../load/sequence.ts';
import type { Phase, Side } from '../rules/sequence/types.ts';
import type { TrackerSide } from '../store/tracker-slot.ts';
import type { ExampleKit, TrackerKit } from '../widgets/tracker/kit.ts';
import type { GameContext } from './context.ts';
import { urlOf } from './urls.ts';
import { STORAGE_WORDS } from '../widgets/storage/words.ts';

export function sequenceOf({ id, sequence }: Game): Sequence {
  if (!sequence) throw new Error(`The game "${id}" needs a sequence.yaml for this component.`);
  return sequence;
}

export function phaseOf(game: Game, number: string): Phase {
  const phase = sequenceOf(game).phases.find((each) => each.number === number);
  if (!phase) throw new Error(`The game "${game.id}" has no phase ${number}.`);
  return phase;
}

export function exampleKitOf({ game, t }: GameContext): ExampleKit | undefined {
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

export function trackerKitOf(context: GameContext): TrackerKit {
  const { lang, game, t } = context;
  const { page, phases, steps, formations } = sequenceOf(game);
  const notes = steps.flatMap((step) => step.notes.map(({ id }) => `notes.${id}`));
  return {
    game: game.id,
    phases,
    formations,
    example: exampleKitOf(context),
    words: t.pick(['tracker', 'phases', 'steps', 'standing', ...STORAGE_WORDS, ...notes]),
    rules: urlOf(lang, game.id, page),
  };
}
