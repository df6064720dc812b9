import type { JSX } from 'preact';
import { afterEffect, effectOf, fieldsAt, openingOf, targetIn } from '../../core/play/target.ts';
import type { ChainStep } from '../../core/play/types.ts';
import { pick } from '../../core/query.ts';
import { OnwardLink } from '../../ui/play/OnwardLink.tsx';
import { additions } from './additions.ts';
import type { Combat } from './combat.ts';

/** The steps against this target. Those on this table are a choice, and the others are links. */
function Chain({ step, ...combat }: Combat & { step: ChainStep }): JSX.Element {
  const { table, game, answer, t } = combat;
  const { chain, settings } = game.screen;
  const onward = (to: ChainStep): Record<string, string> => ({
    ...pick(
      game.fields,
      settings.map(({ id }) => id),
    ),
    ...openingOf(to),
    ...fieldsAt(
      to,
      afterEffect(targetIn(chain, step, game.fields), effectOf(table, answer.trace, step)),
    ),
  });
  return (
    <div class="steps segments" role="group" aria-label={t('resolver.steps')}>
      {chain.map((each) => {
        const action = { kind: 'step', id: each.id } as const;
        const [name = 'step', value = each.id] = Object.entries(each.set)[0] ?? [];
        return each.table === step.table ? (
          <label>
            <input
              type="radio"
              name={name}
              value={String(value)}
              checked={each === step}
              onChange={() => game.act(action)}
            />
            {t(`chain.${each.id}`)}
          </label>
        ) : (
          <OnwardLink {...combat} table={each.table} action={action} fields={() => onward(each)}>
            {t(`chain.${each.id}`)}
          </OnwardLink>
        );
      })}
    </div>
  );
}

additions.Chain = Chain;
