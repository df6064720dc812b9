import type { Dice } from '../../rules/types.ts';
import type { Complain } from '../files/faults.ts';

/** Chances are counted throw by throw, on a phone. This allows 5d6 and 2d100. */
const MOST_THROWS = 10_000;

function parseDice(text: string): Dice | undefined {
  if (/^1?d66$/i.test(text)) return { count: 2, min: 1, max: 6, digits: true };
  const [, count = '1', faces, min = '1', max = faces] =
    /^([1-9])?d(\d{1,3})(?: (\d)\.\.(\d{1,3}))?$/i.exec(text) ?? [];
  const dice = { count: Number(count), min: Number(min), max: Number(max) };
  return dice.max > dice.min && dice.max - dice.min + 1 === Number(faces) ? dice : undefined;
}

export function compileDice(text: string, complain: Complain): Dice | undefined {
  const dice = parseDice(text.trim().replace(/\s*[-–]\s*/, '..'));
  if (!dice) {
    complain(
      [],
      `"${text}" is not a kind of dice.`,
      'Write 1d6, 2d6, 1d10, d66, d100, or 1d10 0..9 for a d10 read from 0.',
    );
  } else if ((dice.max - dice.min + 1) ** dice.count > MOST_THROWS) {
    complain([], `${text} has more than ${MOST_THROWS} possible throws.`, 'Use fewer dice.');
  } else {
    return dice;
  }
  return undefined;
}
