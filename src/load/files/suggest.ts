import { closest, distance } from 'fastest-levenshtein';

const MOST_LISTED = 15;

/** How to mend a name that is not among the known ones. */
export function suggest(name: string, known: readonly string[]): string {
  if (known.length === 0) return 'None is defined yet.';
  const near = closest(name, known);
  if (distance(name.toLowerCase(), near.toLowerCase()) <= Math.min(2, name.length / 3))
    return `Did you mean "${near}"?`;
  return `Use one of: ${known.slice(0, MOST_LISTED).join(', ')}${known.length > MOST_LISTED ? ', …' : '.'}`;
}
