import { readContent } from '../../src/load/content.ts';
import { promptOf, replayLog } from '../../src/rules/sequence/play.ts';
import type { Setup } from '../../src/rules/sequence/types.ts';

export const sequence = readContent().games.find(({ id }) => id === 'civil-war')!.sequence!;
export const { phases } = sequence;

/** Plays choices that are written with spaces between them, and all have to be open. */
export function after(choices: string, setup: Partial<Setup> = {}) {
  const whole: Setup = { phases, formations: [2, 2], ...setup };
  const log = choices.split(/\s+/).filter(Boolean);
  const { play, played } = replayLog(whole, log);
  if (played < log.length) throw new Error(`Choice ${played + 1}, "${log[played]}", is not open.`);
  const prompt = promptOf(whole, play);
  return {
    play,
    prompt,
    step: prompt?.step.number,
    side: prompt?.side,
    choices: prompt?.branches.map(([choice]) => choice),
  };
}
