import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Translator } from '../../core/i18n/translator.ts';
import { leftNow, weatherInputs } from '../../core/play/budget.ts';
import { momentInShort } from '../../core/play/sentences.ts';
import { readInputs } from '../../core/tables/inputs.ts';
import { Button } from '../controls/Button.tsx';
import { FieldList } from '../controls/FieldList.tsx';
import type { Playing } from './use-play.ts';

interface Props {
  game: Playing;
  t: Translator;
  /** The ids of inputs that the screen shows itself. */
  without?: string[];
  /** What else the line says. */
  more?: string[];
  /** A button beside it. */
  children?: ComponentChildren;
}

/** The game's state in one line, which a tap opens for editing. A wide screen has it open. */
export function StateLine({
  game,
  t,
  without = [],
  more = [],
  children,
}: Props): JSX.Element | null {
  const { screen, fields, trying, edit } = game;
  const { budget, date } = screen;
  const [wanted, setWanted] = useState(false);
  const inputs = screen.settings.filter(
    ({ id, keep }) => keep && t.has(`inputs.${id}.label`) && !without.includes(id),
  );
  const weathers = useMemo(
    () => (budget ? weatherInputs(budget) : []).filter(({ id }) => !without.includes(id)),
    [],
  );
  const open =
    wanted || readInputs(inputs, fields).problems.some(({ kind }) => kind !== 'required');
  const left = budget?.spentBy && !trying ? leftNow(budget, fields) : undefined;
  const text = [
    ...momentInShort(t, trying ? { ...screen, budget: undefined } : screen, fields),
    ...more,
    ...(left === undefined
      ? []
      : [t('play.left', { name: t(`charts.${budget?.id}.name`), count: Math.max(0, left) })]),
  ].join(' · ');
  if (!text && !trying) return null;
  const line = (
    <span>
      {trying && <b class="badge">{t('play.trial')}</b>} {text}
    </span>
  );
  return (
    <div class={`state${open ? ' open' : ''}${trying ? ' trial' : ''}`} data-state>
      {inputs[0] ? (
        <button type="button" class="line" aria-expanded={open} onClick={() => setWanted(!open)}>
          {line}
        </button>
      ) : (
        <p class="line">{line}</p>
      )}
      {trying ? <UseButton game={game} t={t} /> : children}
      {inputs[0] && (
        <div class="fields">
          <FieldList inputs={inputs} fields={fields} t={t} onEdit={edit} />
          <FieldList inputs={weathers} fields={fields} t={t} onEdit={edit} />
          <div class="actions">
            {(date ?? screen.counter ?? inputs.some(({ perTurn }) => perTurn)) && (
              <Button onClick={() => game.act({ kind: 'newTurn' })}>{t('play.newTurn')}</Button>
            )}
            <Button kind="primary close" onClick={() => setWanted(false)}>
              {t('play.close')}
            </Button>
          </div>
        </div>
      )}
    </div>
  );
}

const UseButton = ({ game, t }: Pick<Props, 'game' | 't'>): JSX.Element => (
  <Button data-use onClick={() => game.leave(true)}>
    {t('play.use')}
  </Button>
);

/** For a screen with no dock: says that this is a try-out, and offers both ways out of it. */
export const TrialLine = ({ game, t }: Pick<Props, 'game' | 't'>): JSX.Element | null =>
  game.trying ? (
    <div class="state trial">
      <p class="line">
        <b class="badge">{t('play.trial')}</b>
      </p>
      <UseButton game={game} t={t} />
      <Button onClick={() => game.leave()}>{t('play.leave')}</Button>
    </div>
  ) : null;
