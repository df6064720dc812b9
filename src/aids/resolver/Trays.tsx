import type { JSX } from 'preact';
import type { EnteredDice } from '../../core/tables/dice.ts';
import { diceOf } from '../../core/tables/steps/list.ts';
import type { Throw } from '../../core/tables/trace.ts';
import type { Combat } from './combat.ts';
import { DiceTray } from './DiceTray.tsx';

export interface TraysProps extends Combat {
  throws: Throw[];
  slots: EnteredDice;
  /** Enters faces of a throw from one of its dice on. With none, takes that die and the later ones back. */
  enter: (thrown: Throw, die: number, faces: number[]) => void;
}

/** The one throw of a plain table, and any further roll. */
export function Trays({ table, throws, slots, enter, t }: TraysProps): JSX.Element {
  const own = diceOf(table);
  const [first, further] = [false, true].map((isFurther) =>
    throws.find(({ code }) => !!code === isFurther),
  );
  const pick = (thrown?: Throw) => (die: number, face: number) =>
    thrown && enter(thrown, die, [face]);
  return (
    <div class="trays">
      {own && <DiceTray dice={own} slots={slots} idle={!first} t={t} onPick={pick(first)} />}
      {further && (
        <DiceTray
          further={!!first}
          dice={further.dice}
          slots={slots.slice(further.from)}
          t={t}
          onPick={pick(further)}
        />
      )}
    </div>
  );
}
