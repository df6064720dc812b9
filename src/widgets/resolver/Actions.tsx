import type { JSX } from 'preact';
import type { Translator } from '../../i18n/translator.ts';
import type { Table, Values } from '../../rules/types.ts';
import { formatQuery } from '../query.ts';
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
          <button
            type="button"
            class="button onward"
            aria-disabled={!next}
            onClick={() => next && combat.moveOn(next)}
          >
            {t(`followUps.${followUp.id}`)}
          </button>
        );
      })}
      <button type="button" class="button primary" onClick={nextCombat}>
        {t('resolver.next')}
      </button>
      <button
        type="button"
        class="button"
        data-undo
        aria-disabled={!combat.canUndo}
        onClick={combat.undo}
      >
        {t('resolver.undo')}
      </button>
      <button
        type="button"
        class="button"
        data-copy-link={`${home}${table.id}/${formatQuery(combat.fields)}`}
      >
        {t('resolver.copyLink')}
      </button>
    </div>
  );
}
