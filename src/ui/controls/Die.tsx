import type { JSX } from 'preact';
import type { Dice } from '../../core/tables/types.ts';

/** The pips of each face, on a three by three grid read row by row. */
const PIPS = ['4', '26', '246', '0268', '02468', '023568'];

/** A d6 shows pips and any other die its number. The caller gives it a name. */
export function Die({ face, dice }: { face: number; dice: Dice }): JSX.Element {
  const pips = dice.min === 1 && dice.max === 6 ? PIPS[face - 1] : undefined;
  return (
    <svg class="die" viewBox="0 0 40 40" aria-hidden="true">
      {pips ? (
        <>
          <rect x="2" y="2" width="36" height="36" rx="7" />
          {[...pips].map(Number).map((pip) => (
            <circle cx={11 + (pip % 3) * 9} cy={11 + Math.floor(pip / 3) * 9} r="3.4" />
          ))}
        </>
      ) : (
        <>
          <path d="M20 1 38 13v14L20 39 2 27V13z" />
          <text x="20" y="26">
            {face}
          </text>
        </>
      )}
    </svg>
  );
}
