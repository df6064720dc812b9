import { promptOf, replayLog } from '../../../src/aids/turn/play/play.ts';
import type { Setup } from '../../../src/aids/turn/play/types.ts';
import { sequenceOf } from '../../../src/aids/turn/sequence.ts';
import { bundledGame } from '../../support/content.ts';

export const sequence = sequenceOf(bundledGame('civil-war'));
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
