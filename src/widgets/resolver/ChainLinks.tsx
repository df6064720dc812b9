import type { JSX } from 'preact';
import type { Translator } from '../../i18n/translator.ts';
import { carriedFrom, changesBy, fieldsFor, type ChainStep } from '../../rules/chain.ts';
import type { Trace } from '../../rules/trace.ts';
import { formatQuery, type Fields } from '../query.ts';

interface Props {
  chain: ChainStep[];
  step: ChainStep;
  fields: Fields;
  kept: Fields;
  trace: Trace;
  home: string;
  t: Translator;
}

/** The way on to the other steps, with the hex as this result leaves it. */
export function ChainLinks({ chain, step, fields, kept, trace, home, t }: Props): JSX.Element {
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
