/** A procedure's dice: a line of its throws so far, over a tray for one of them. */
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { refitFor, rollOn } from '../../../core/play/refit.ts';
import { thrown as upToGap } from '../../../core/tables/dice.ts';
import { enteredLabel, MOST_COUNTED_FACES, scoredLabel } from '../../../core/tables/scores.ts';
import { diceLabel, throwLabel } from '../../../core/tables/sentences/names.ts';
import type { Throw } from '../../../core/tables/trace.ts';
import { additions } from '../additions.ts';
import { DiceTray } from '../DiceTray.tsx';
import type { TraysProps } from '../Trays.tsx';
import { Handful } from './Handful.tsx';

/** More dice than this are entered in no order, and have no row each. */
const MOST_ROWS = 3;

const isHandful = ({ dice, scores, hand }: Throw): boolean =>
  dice.max - dice.min < MOST_COUNTED_FACES && (!!scores || !!hand || dice.count > MOST_ROWS);

function Throws({ table, game, throws, slots, enter, t }: TraysProps): JSX.Element | null {
  // A choice of an earlier throw lasts until the dice change.
  const dice = game.fields.dice ?? '';
  const [chosen, choose] = useState<[dice: string, at: number]>();
  useEffect(() => choose(undefined), [dice]);
  const active = (chosen?.[0] === dice && throws[chosen[1]]) || throws.at(-1);
  const line = useRef<HTMLDivElement>(null);
  useEffect(() => void line.current?.scrollTo({ left: line.current.scrollWidth }), [throws.length]);
  if (!active) return null;

  const slotsOf = ({ from, dice: { count } }: Throw): typeof slots =>
    slots.slice(from, from + count);
  function summaryOf(thrown: Throw): string {
    const faces = upToGap(slotsOf(thrown));
    const left = thrown.dice.count - faces.length;
    const [dice, entered] = [diceLabel(t, thrown.dice), enteredLabel(t, thrown.dice, faces)];
    if (!entered) return thrown.dice.symbols ? t('throws.left', { count: left }) : dice;
    if (left > 0) return `${entered} · ${t('throws.left', { count: left })}`;
    return thrown.scores ? scoredLabel(t, thrown, faces) : `${dice}: ${entered}`;
  }
  return (
    <div class="trays throws">
      <div class="thrown" ref={line} role="group" aria-label={t('throws.all')}>
        {throws.map((thrown, at) => (
          <button
            type="button"
            data-throw={at}
            aria-pressed={thrown === active}
            onClick={() => choose([dice, at])}
          >
            <b>{throwLabel(t, table, thrown)}</b> <span>{summaryOf(thrown)}</span>
          </button>
        ))}
      </div>
      {isHandful(active) ? (
        <Handful
          key={JSON.stringify(active)}
          thrown={active}
          entered={upToGap(slotsOf(active))}
          t={t}
          enter={(die, faces) => enter(active, die, faces)}
        />
      ) : (
        <DiceTray
          dice={active.dice}
          slots={slotsOf(active)}
          t={t}
          onPick={(die, face) => enter(active, die, [face])}
        />
      )}
    </div>
  );
}

additions.procedure = { Trays: Throws, refitFor, rollOn };
