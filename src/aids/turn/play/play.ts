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
import { beginScenario, beginTurn, gatePrompt, stepPrompt } from './phases.ts';
import {
  MOST_TURNS,
  type Branch,
  type Phase,
  type Play,
  type Prompt,
  type Readiness,
  type Setup,
} from './types.ts';

export function startPlay(setup: Setup): Play {
  const [scenario] = setup.scenarios;
  const play: Play = {
    scenario,
    turn: 0,
    furthest: 0,
    visit: 0,
    stage: { at: 'gate' },
    lead: 0,
    active: 0,
    formations: setup.formations.map((count) => Array<Readiness>(count).fill('free')),
    rolled: false,
    ended: false,
  };
  return beginScenario(setup, play, scenario);
}

export const lastTurnOf = ({ turns }: Setup, { scenario }: Play): number | undefined =>
  turns ?? scenario.lastTurn;

/** The turn in play, or the last one of a game that has run its length. */
export const turnOf = (setup: Setup, play: Play): number =>
  Math.min(play.turn, lastTurnOf(setup, play) ?? MOST_TURNS);

/** What the players have to do or answer now. Nothing, once the game is over. */
export function promptOf(setup: Setup, play: Play): Prompt | undefined {
  if (play.ended || play.turn > turnOf(setup, play)) return undefined;
  const { stage } = play;
  switch (stage.at) {
    case 'gate':
      return gatePrompt(setup, play);
    case 'step':
      return stepPrompt(setup, play, stage.step);
    case 'pick':
      return pickPrompt(setup, play, stage.role, stage.settled);
    case 'order':
      return orderPrompt(setup, play, stage.formation);
    case 'act':
      return actPrompt(setup, play, stage);
    case 'reaction-test':
      return reactionPrompt(setup, play, stage);
    case 'keep':
      return keepPrompt(setup, play);
  }
}

/** The play after a choice, or nothing if that choice is not open. */
export function choose(setup: Setup, play: Play, choice: string): Play | undefined {
  const scenario = setup.scenarios.find(({ id }) => choice === `scenario:${id}`);
  if (scenario) return beginScenario(setup, play, scenario);
  const [, turn] = /^turn:([1-9]\d{0,2})$/.exec(choice) ?? [];
  if (turn) return beginTurn(setup, { ...play, ended: false }, Number(turn));
  const prompt = promptOf(setup, play);
  if (!prompt) return undefined;
  if (choice === 'end') return { ...play, ended: true };
  const among = (branches: Branch[]): Play | undefined =>
    branches.find(([each]) => each === choice)?.[1];
  return among(prompt.branches) ?? among(rosterBranches(setup, play));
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
