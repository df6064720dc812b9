/** Many real dice in few taps: by how many of them show what counts, or else one tap for each. */
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Translator } from '../../../core/i18n/translator.ts';
import { range } from '../../../core/maps.ts';
import { facesOf } from '../../../core/tables/dice.ts';
import { alikeFaces, facesIn, facesLabel, isCounted, oneOf } from '../../../core/tables/scores.ts';
import { explainProblem } from '../../../core/tables/sentences/labels.ts';
import { nameLabel } from '../../../core/tables/sentences/names.ts';
import type { Throw } from '../../../core/tables/trace.ts';
import { Die } from '../../../ui/controls/Die.tsx';

interface Props {
  thrown: Throw;
  entered: number[];
  t: Translator;
  enter: (die: number, faces: number[]) => void;
}

/** Two rows of a phone hold the numbers from 0 to this. */
const MOST_BUTTONS = 13;
/** Counting each face would take as many taps as there are dice. */
const FEW = 6;

function questionOn(t: Translator, { dice, scores }: Throw, group: number[]): string {
  const faces = facesLabel(t, dice, group);
  const counts = Object.entries(scores?.[(group[0] ?? 0) - dice.min] ?? {}).flatMap(([id, adds]) =>
    adds ? nameLabel(t, id) + (adds > 1 ? ` ×${adds}` : '') : [],
  );
  return t(counts[0] ? 'throws.howManyCount' : 'throws.howManyShow', {
    name: counts.join(', '),
    faces,
  });
}

export function Handful({ thrown, entered, t, enter }: Props): JSX.Element {
  const { dice, scores } = thrown;
  const { count, symbols } = dice;
  const groups = alikeFaces(thrown);
  // The groups are asked about in turn, and the last takes the dice that are left.
  const [told, tell] = useState<number[]>([]);
  useEffect(() => tell([]), [String(entered)]);
  const group = groups[told.length] ?? [];
  const left = told.reduce((rest, each) => rest - each, count);
  const isWhole = entered.length === count;
  const isTapping = entered.length > 0 && !isWhole;
  const isAllowed = (number: number): boolean => (groups[1] ? number <= left : number === count);
  const known =
    isWhole && !told.length
      ? entered.filter((die) => group.includes(facesIn(dice, die)[0] ?? NaN)).length
      : undefined;

  function answer(number: number): void {
    const all = [...told, number];
    if (number < left && all.length < groups.length - 1) return tell(all);
    tell([]);
    enter(
      0,
      groups.flatMap((faces, at) =>
        Array<number>(all[at] ?? (at === all.length ? left - number : 0)).fill(oneOf(dice, faces)),
      ),
    );
  }
  function back(): void {
    if (told.length > 0) tell(told.slice(0, -1));
    // Dice that were counted came in together.
    else enter(entered.some(isCounted) ? 0 : entered.length - 1, []);
  }

  const question = questionOn(t, thrown, group);
  return (
    <div class="tray handful" data-dice="first">
      {(scores ?? count > FEW) && (
        <fieldset class="field" disabled={isTapping}>
          <legend class="label" aria-live="polite">
            {told.map((number, at) => `${number} × [${facesLabel(t, dice, groups[at] ?? [])}] · `)}
            {question}
          </legend>
          {count > MOST_BUTTONS ? (
            <select
              aria-label={question}
              value={known ?? ''}
              onChange={({ currentTarget }) => answer(Number(currentTarget.value))}
            >
              <option value="" disabled>
                {t('field.choose')}
              </option>
              {range(0, left)
                .filter(isAllowed)
                .map((number) => (
                  <option value={number}>{number}</option>
                ))}
            </select>
          ) : (
            <div class="keys">
              {range(0, count).map((number) => (
                <button
                  type="button"
                  class="number"
                  data-count={number}
                  disabled={!isAllowed(number)}
                  aria-pressed={number === known}
                  onClick={() => answer(number)}
                >
                  {number}
                </button>
              ))}
            </div>
          )}
        </fieldset>
      )}
      {(scores ?? count > FEW) && (
        <p class="label" aria-hidden="true">
          {t('throws.each')}
        </p>
      )}
      <div class={symbols ? 'keys symbols' : 'keys'} role="group" aria-label={t('throws.each')}>
        {facesOf(dice)
          .filter((face, at) => !symbols || symbols.indexOf(symbols[face - dice.min] ?? '') === at)
          .map((face) => (
            <button
              type="button"
              data-face={face}
              data-repeat
              aria-label={facesLabel(t, dice, [face])}
              aria-disabled={isWhole || told.length > 0}
              onClick={() => isWhole || told.length > 0 || enter(entered.length, [face])}
            >
              {symbols ? facesLabel(t, dice, [face]) : <Die face={face} dice={dice} />}
            </button>
          ))}
        <button
          type="button"
          class="back"
          data-back
          data-repeat
          aria-label={t('throws.back')}
          aria-disabled={entered.length + told.length === 0}
          onClick={() => entered.length + told.length > 0 && back()}
        >
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <path d="M9 5h12v14H9l-7-7zm3 4 6 6m0-6-6 6" />
          </svg>
        </button>
      </div>
      {entered.some((die) => facesIn(dice, die).length === 0) && (
        <p class="error" role="alert">
          {explainProblem(t, { input: 'dice', kind: 'not-a-face', min: dice.min, max: dice.max })}
        </p>
      )}
    </div>
  );
}
