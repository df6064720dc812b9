import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import type { Translator } from '../../core/i18n/translator.ts';
import { readFace, type EnteredDice } from '../../core/tables/dice.ts';
import { explainProblem } from '../../core/tables/sentences/labels.ts';
import type { Dice } from '../../core/tables/types.ts';
import { Faces } from '../../ui/controls/Faces.tsx';

interface Props {
  dice: Dice;
  /** The faces of this throw alone. */
  slots: EnteredDice;
  /** It follows another throw. */
  further?: boolean;
  /** The answer needs no die. It keeps its place, so that nothing moves. */
  idle?: boolean;
  t: Translator;
  onPick: (die: number, face: number) => void;
}

/** One throw of real dice. It is drawn again only when a face changes. */
export function DiceTray(props: Props): JSX.Element {
  const { dice, slots, further, idle, t } = props;
  const latest = useRef(props);
  latest.current = props;
  const faces = Array.from({ length: dice.count }, (_, at) => (idle ? undefined : slots[at]));
  const labelOf = (at: number): string => {
    if (dice.digits) return t(at === 0 ? 'resolver.tens' : 'resolver.units');
    if (further && at === 0) return t('resolver.furtherDie');
    if (dice.count > 1) return t('resolver.dieNumber', { number: at + 1 });
    return t(dice.min === 1 && dice.max === 10 ? 'resolver.dieOfTen' : 'resolver.die');
  };
  return useMemo(
    () => (
      <fieldset
        class={further || dice.digits ? 'tray named' : 'tray'}
        data-dice={further ? 'further' : 'first'}
        disabled={idle}
      >
        {faces.map((face, at) => (
          <Faces
            dice={dice}
            label={labelOf(at)}
            face={readFace(dice, face)}
            onPick={(picked) => latest.current.onPick(at, picked)}
          />
        ))}
        {faces.some((face) => face !== undefined && readFace(dice, face) === undefined) && (
          <p class="error" role="alert">
            {explainProblem(t, { input: 'dice', kind: 'not-a-face', min: dice.min, max: dice.max })}
          </p>
        )}
      </fieldset>
    ),
    [dice, further, idle, String(faces)],
  );
}
