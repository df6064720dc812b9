import { distance } from 'fastest-levenshtein';
import type { Complain } from './faults.ts';

const MOST_LISTED = 15;

const sortedLetters = (text: string): string => [...text].sort().join('');

/** The known name that a slip of the fingers could have turned into this one. */
export function nearest(name: string, known: readonly string[]): string | undefined {
  const typed = name.toLowerCase().slice(0, 100);
  const slipsFrom = (candidate: string): number => {
    const slips = distance(typed, candidate.toLowerCase());
    const swapped = slips === 2 && sortedLetters(typed) === sortedLetters(candidate.toLowerCase());
    return swapped ? 1 : slips;
  };
  const slips = known.map(slipsFrom);
  const fewest = slips.reduce((least, each) => Math.min(least, each), Infinity);
  return fewest <= Math.min(2, typed.length / 3) ? known[slips.indexOf(fewest)] : undefined;
}

/** How to mend a name that is not among the known ones. */
export function suggest(name: string, known: readonly string[]): string {
  if (known.length === 0) return 'None is defined yet.';
  const near = nearest(name, known);
  if (near !== undefined) return `Did you mean "${near}"?`;
  return `Use one of: ${known.slice(0, MOST_LISTED).join(', ')}${known.length > MOST_LISTED ? ', …' : '.'}`;
}

/** Says whether the name is known, and complains when it is not. */
export function expectKnown(
  complain: Complain,
  kind: string,
  name: string,
  known: readonly string[],
): boolean {
  if (!known.includes(name)) complain([], `There is no ${kind} "${name}".`, suggest(name, known));
  return known.includes(name);
}
