import type { JSX } from 'preact';
import type { Translator } from '../../core/i18n/translator.ts';
import { carriedFrom, changesBy, fieldsFor, type ChainStep } from '../../core/tables/chain.ts';
import type { Trace } from '../../core/tables/trace.ts';
import type { Fields, Table, Values } from '../../core/tables/types.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { formatQuery } from '../../ui/query.ts';
import { fieldsAfter, type Combat } from './use-combat.ts';

interface Props {
  table: Table;
  combat: Combat;
  values: Values;
  home: string;
  t: Translator;
}

/** Buttons that have nothing to do stay focusable, so that the keyboard's place is kept. */
export function Actions({ table, combat, values, home, t }: Props): JSX.Element {
  function nextCombat({ currentTarget }: JSX.TargetedMouseEvent<HTMLButtonElement>): void {
    combat.moveOn(combat.kept);
    const { form } = currentTarget;
    if (!form || form.getBoundingClientRect().top >= 0) return;
    // The inputs have scrolled away. Focusing a box would open the keypad over them.
    form.scrollIntoView();
    form.focus({ preventScroll: true });
  }
  return (
    <div class="actions">
      {table.followUps.map((followUp) => {
        const next = fieldsAfter(table, followUp, combat.fields, values);
        return (
          <Button kind="onward" aria-disabled={!next} onClick={() => next && combat.moveOn(next)}>
            {t(`followUps.${followUp.id}`)}
          </Button>
        );
      })}
      <Button kind="primary" onClick={nextCombat}>
        {t('resolver.next')}
      </Button>
      <Button data-undo can={combat.canUndo} onClick={combat.undo}>
        {t('resolver.undo')}
      </Button>
      <Button data-copy-link={`${home}${table.id}/${formatQuery(combat.fields)}`}>
        {t('resolver.copyLink')}
      </Button>
    </div>
  );
}

interface ChainLinksProps {
  chain: ChainStep[];
  step: ChainStep;
  fields: Fields;
  kept: Fields;
  trace: Trace;
  home: string;
  t: Translator;
}

/** The way on to the other steps, with the hex as this result leaves it. */
export function ChainLinks({
  chain,
  step,
  fields,
  kept,
  trace,
  home,
  t,
}: ChainLinksProps): JSX.Element {
  const changes = changesBy(trace.orders, step, trace.values);
  const carried = { ...carriedFrom(step, fields), ...changes };
  const next = chain[chain.indexOf(step) + 1];
  return (
    <nav class="chain" aria-label={t('resolver.carryOn')}>
      <p class="kicker">{t('resolver.carryOn')}</p>
      {Object.entries(changes).map(([id, value]) => (
        <p class="changed">
          {t('resolver.carriedChange', {
            label: t(`inputs.${id}.label`),
            from: Number(trace.values[id]),
            to: Number(value),
          })}
        </p>
      ))}
      <div class="actions">
        {chain.map((each) => (
          <a
            class={each === next ? 'button onward' : 'button'}
            href={`${home}${each.table}/${formatQuery({ ...kept, ...fieldsFor(each, carried) })}`}
          >
            {t(`chain.${each.id}`)}
          </a>
        ))}
      </div>
    </nav>
  );
}
