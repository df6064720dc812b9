import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Translator } from '../../../core/i18n/translator.ts';
import { range } from '../../../core/maps.ts';
import { facesOf, readFace, type EnteredDice } from '../../../core/tables/dice.ts';
import { facesLabel } from '../../../core/tables/scores.ts';
import { throwTitle } from '../../../core/tables/sentences/names.ts';
import type { Throw } from '../../../core/tables/trace.ts';
import type { Table } from '../../../core/tables/types.ts';
import { Button } from '../../../ui/controls/Button.tsx';
import { Die } from '../../../ui/controls/Die.tsx';
import { Faces } from '../../../ui/controls/Faces.tsx';

interface Props {
  t: Translator;
  table: Table;
  throws: Throw[];
  slots: EnteredDice;
  onPick: (die: number, face: number) => void;
}

/** Up to so many dice each have their faces in view. Of more, the reader first taps one. */
const FEW = 3;

/** Every die of a roll, for the reader to turn. */
export function DicePicker({ t, table, throws, slots, onPick }: Props): JSX.Element {
  const [tapped, setTapped] = useState<number>();
  const diceIn = ({ from, dice }: Throw): number[] => range(from, from + dice.count - 1);
  const all = throws.flatMap(diceIn);
  const chosen =
    all.find((die) => die === tapped) ?? all.find((die) => slots[die] === undefined) ?? 0;
  const nameOf = (die: number): string => t('replay.die', { number: die + 1 });
  const isFew = all.length <= FEW && !throws.some(({ dice }) => dice.symbols && dice.count > 1);

  function facesFor(thrown: Throw, die: number, label: string): JSX.Element {
    const { dice } = thrown;
    const face = readFace(dice, slots[die]);
    const pick = (picked: number): void => {
      // A die that was missing hands on to the next one.
      setTapped(face === undefined ? undefined : die);
      onPick(die, picked);
    };
    if (!dice.symbols) return <Faces {...{ dice, face, label }} onPick={pick} />;
    const symbolOf = (each = NaN): string | undefined => dice.symbols?.[each - dice.min];
    return (
      <div class="actions" role="group" aria-label={label}>
        {facesOf(dice)
          .filter((each, at) => dice.symbols?.indexOf(symbolOf(each) ?? '') === at)
          .map((each) => (
            <Button
              data-face={each}
              aria-pressed={symbolOf(each) === symbolOf(face)}
              onClick={() => pick(each)}
            >
              {facesLabel(t, dice, [each])}
            </Button>
          ))}
      </div>
    );
  }

  function chip({ dice }: Throw, die: number): JSX.Element {
    const face = readFace(dice, slots[die]);
    const shown = face === undefined ? '?' : dice.symbols ? facesLabel(t, dice, [face]) : face;
    return (
      <Button
        data-die={die + 1}
        aria-label={`${nameOf(die)}: ${shown}`}
        aria-current={die === chosen}
        onClick={() => setTapped(die)}
      >
        {typeof shown === 'number' ? <Die face={shown} dice={dice} /> : shown}
      </Button>
    );
  }

  return (
    <>
      {throws.map((thrown) => (
        <>
          {table.procedure && throws[1] && <b>{throwTitle(t, table, thrown)}</b>}
          {!isFew && <div class="in-hand">{diceIn(thrown).map((die) => chip(thrown, die))}</div>}
          {diceIn(thrown).map(
            (die) => (isFew || die === chosen) && facesFor(thrown, die, nameOf(die)),
          )}
        </>
      ))}
    </>
  );
}
