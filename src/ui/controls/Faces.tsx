import type { JSX } from 'preact';
import { facesOf } from '../../core/tables/dice.ts';
import type { Dice } from '../../core/tables/types.ts';
import { Die } from './Die.tsx';

interface Props {
  dice: Dice;
  label: string;
  face?: number;
  onPick: (face: number) => void;
}

const MOST_BUTTONS = 20;

/** One die: tap the face that was rolled. */
export function Faces({ dice, label, face, onPick }: Props): JSX.Element {
  const faces = facesOf(dice);
  if (faces.length > MOST_BUTTONS) {
    return (
      <label class="field">
        <span class="label">{label}</span>
        <select
          value={face ?? ''}
          onChange={({ currentTarget }) => onPick(Number(currentTarget.value))}
        >
          <option value="" disabled />
          {faces.map((each) => (
            <option value={each}>{each}</option>
          ))}
        </select>
      </label>
    );
  }
  return (
    <fieldset class="field">
      <legend class="label">{label}</legend>
      <div class={faces.length % 5 === 0 ? 'faces fives' : 'faces'}>
        {faces.map((each) => (
          <button
            type="button"
            data-face={each}
            aria-label={String(each)}
            aria-pressed={each === face}
            onClick={() => onPick(each)}
          >
            <Die face={each} dice={dice} />
          </button>
        ))}
      </div>
    </fieldset>
  );
}
