/** A game's progress is its log of choices, replayed. */
import type { Note } from '../../../core/tables/types.ts';
import {
  actPrompt,
  keepPrompt,
  orderPrompt,
  pickPrompt,
  reactionPrompt,
  rosterBranches,
} from './activation.ts';
import { enterPhase, gatePrompt, stepPrompt } from './phases.ts';
import type { Branch, Phase, Play, Prompt, Readiness, Setup } from './types.ts';

export function startPlay({ phases, formations }: Setup): Play {
  const muster = (count: number): Readiness[] => Array<Readiness>(count).fill('free');
  const play: Play = {
    turn: 1,
    phase: 0,
    stage: { at: 'gate' },
    active: 0,
    formations: [muster(formations[0]), muster(formations[1])],
    rolled: false,
    ended: false,
  };
  return enterPhase(phases, play, 0);
}

/** What the players have to do or answer now. Nothing, once the game is over. */
export function promptOf({ phases, turns = Infinity }: Setup, play: Play): Prompt | undefined {
  if (play.ended || play.turn > turns) return undefined;
  const { stage } = play;
  switch (stage.at) {
    case 'gate':
      return gatePrompt(phases, play);
    case 'step':
      return stepPrompt(phases, play, stage.step);
    case 'pick':
      return pickPrompt(phases, play, stage.role);
    case 'order':
      return orderPrompt(phases, play, stage.formation);
    case 'act':
      return actPrompt(phases, play, stage);
    case 'reaction-test':
      return reactionPrompt(phases, play, stage);
    case 'keep':
      return keepPrompt(phases, play);
  }
}

/** The play after a choice, or nothing if that choice is not open. */
export function choose(setup: Setup, play: Play, choice: string): Play | undefined {
  const prompt = promptOf(setup, play);
  if (!prompt) return undefined;
  if (choice === 'end') return { ...play, ended: true };
  const among = (branches: Branch[]): Play | undefined =>
    branches.find(([each]) => each === choice)?.[1];
  return among(prompt.branches) ?? among(rosterBranches(setup.phases, play));
}

/** `played` falls short of the log's length when a choice no longer fits the sequence. */
export function replayLog(setup: Setup, log: readonly string[]): { play: Play; played: number } {
  let play = startPlay(setup);
  for (const [played, choice] of log.entries()) {
    const next = choose(setup, play, choice);
    if (!next) return { play, played };
    play = next;
  }
  return { play, played: log.length };
}

/** The rulings and gaps that bear on a prompt. */
export const notesAt = (phase: Phase, prompt: Prompt): Note[] =>
  phase.steps.flatMap((step) =>
    step.notes.filter(({ when }) =>
      when ? prompt.situations.includes(when) : step === prompt.step,
    ),
  );
