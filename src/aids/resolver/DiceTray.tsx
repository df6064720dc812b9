import type { JSX } from 'preact';
import type { Translator } from '../../core/i18n/translator.ts';
import { readFace, rollDie, type EnteredDice } from '../../core/tables/dice.ts';
import { explainProblem } from '../../core/tables/sentences/labels.ts';
import type { Dice } from '../../core/tables/types.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { Faces } from '../../ui/controls/Faces.tsx';

interface Props {
  dice: Dice;
  /** The faces of this throw alone. */
  slots: EnteredDice;
  /** It follows another throw. */
  further?: boolean;
  t: Translator;
  onThrow: (slots: EnteredDice, rolled: boolean) => void;
}

const randomBits = (): number => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;

/** One throw. Real dice come first, and the Roll button is the alternative. */
export function DiceTray({ dice, slots, further, t, onThrow }: Props): JSX.Element {
  const faces = Array.from({ length: dice.count }, (_, at) => slots[at]);
  const wrong = faces.some((face) => face !== undefined && readFace(dice, face) === undefined);
  const roll = (): number[] => faces.map(() => rollDie(dice, randomBits));
  const labelOf = (at: number): string => {
    if (dice.digits) return t(at === 0 ? 'resolver.tens' : 'resolver.units');
    if (further && at === 0) return t('resolver.furtherDie');
    if (dice.count > 1) return t('resolver.dieNumber', { number: at + 1 });
    return t(dice.min === 1 && dice.max === 10 ? 'resolver.dieOfTen' : 'resolver.die');
  };
  return (
    <div class="tray" data-dice={further ? 'further' : 'first'}>
      {faces.map((face, at) => (
        <Faces
          dice={dice}
          label={labelOf(at)}
          face={readFace(dice, face)}
          onPick={(picked) => onThrow(Object.assign([...faces], { [at]: picked }), false)}
        />
      ))}
      <Button onClick={() => onThrow(roll(), true)}>{t('resolver.roll')}</Button>
      {wrong && (
        <p class="error" role="alert">
          {explainProblem(t, { input: 'dice', kind: 'not-a-face', min: dice.min, max: dice.max })}
        </p>
      )}
    </div>
  );
}
