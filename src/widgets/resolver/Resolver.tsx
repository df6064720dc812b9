import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { explain } from '../../i18n/explain.ts';
import type { TableKit } from '../../i18n/kit.ts';
import { createTranslator } from '../../i18n/translator.ts';
import { stepAt, type ChainStep } from '../../rules/chain.ts';
import { readInputs } from '../../rules/inputs.ts';
import { resolve } from '../../rules/resolve.ts';
import { FieldRow } from '../controls/FieldList.tsx';
import { StorageNotice } from '../storage/StorageNotice.tsx';
import { WakeLock } from '../storage/WakeLock.tsx';
import { FullTable } from '../table/FullTable.tsx';
import { NeedsTable } from '../table/NeedsTable.tsx';
import { Actions } from './Actions.tsx';
import { Answer } from './Answer.tsx';
import { ChainLinks } from './ChainLinks.tsx';
import { Chances, linkTo } from './Chances.tsx';
import { extraInputs, withWordsOf } from './companion.ts';
import { parseSlots, thrown } from '../../rules/dice-text.ts';
import { DiceTray } from './DiceTray.tsx';
import { Forecast } from './Forecast.tsx';
import { Grounds } from './Grounds.tsx';
import { Inputs } from './Inputs.tsx';
import { useCombat } from './use-combat.ts';
import { useSecondLanguage } from './use-second-language.ts';

interface Props {
  kit: TableKit;
  companions: TableKit[];
  chain: ChainStep[];
  /** Shown on a page that is not the table's own. */
  detached?: boolean;
}

/** Any table's resolver, generated from its descriptor. */
export function Resolver({ kit, chain, detached, ...props }: Props): JSX.Element {
  const { table, home } = kit;
  const t = useMemo(() => createTranslator(kit.words), []);
  const companions = useMemo(() => props.companions.map((other) => withWordsOf(kit, other)), []);
  const outcome = useRef<HTMLDivElement>(null);
  const second = useSecondLanguage(kit, outcome);
  const inputs = [table, ...companions.map((other) => other.table)].flatMap((each) => each.inputs);
  const combat = useCombat({ table, inputs, chain, detached });
  const { fields, ready, edit } = combat;

  const slots = parseSlots(fields.dice);
  const before = resolve(table, fields);
  const answer = fields.dice ? resolve(table, fields, thrown(slots)) : before;
  const { trace } = answer;
  const linesBefore = explain(t, table, before);
  const linesAfter = explain(t, table, answer).filter(
    (line) => line.kind !== 'cell' && !linesBefore.some(({ text }) => text === line.text),
  );

  const { shown, values } = readInputs(table.inputs, fields);
  const switches = shown.filter((input) => input.switch);
  const step = stepAt(chain, table.id, values);
  const instead = companions.find((other) => other.table.id === table.instead);
  const firstDice =
    before.trace.automatic || before.status === 'unavailable' ? undefined : table.dice;
  const firstCount = firstDice?.count ?? 0;
  const common = { table, fields, t };

  return (
    <>
      <form
        class={`resolver needs-js${ready ? ' ready' : ''}`}
        aria-label={t('table.name')}
        tabIndex={-1}
        onSubmit={(event) => event.preventDefault()}
      >
        <fieldset class="inputs" disabled={!ready}>
          <Inputs
            inputs={shown.filter((input) => !input.switch)}
            fields={fields}
            t={t}
            onEdit={edit}
          />
          {companions
            .filter((other) => extraInputs(table, other).length > 0)
            .map((other) => (
              <fieldset class="group">
                <legend class="kicker">
                  {t('resolver.compare', { table: other.t('table.name') })}
                </legend>
                <FieldRow
                  inputs={extraInputs(table, other)}
                  fields={fields}
                  t={other.t}
                  onEdit={edit}
                />
              </fieldset>
            ))}
        </fieldset>
        <div class="outcome" ref={outcome}>
          <Forecast
            table={table}
            trace={before.trace}
            read={trace.columns?.at?.index}
            lines={linesBefore}
            t={t}
          />
          <Chances
            {...common}
            companions={companions}
            notes={before.trace.notes}
            result={answer.result}
          />
          <fieldset class="trays" disabled={!ready}>
            {firstDice && (
              <DiceTray dice={firstDice} slots={slots} t={t} onThrow={combat.setDice} />
            )}
            {trace.further && (
              <DiceTray
                further={!!firstDice}
                dice={trace.further.dice}
                slots={slots.slice(firstCount)}
                t={t}
                onThrow={(faces, rolled) =>
                  combat.setDice([...slots.slice(0, firstCount), ...faces], rolled)
                }
              />
            )}
          </fieldset>
          <Answer table={table} answer={answer} t={t} second={second} ready={ready}>
            {answer.status === 'unavailable' && instead && (
              <a class="button" href={linkTo(instead, fields)}>
                {t('resolver.instead', { table: instead.t('table.name') })}
              </a>
            )}
          </Answer>
          <Grounds table={table} trace={trace} lines={linesAfter} t={t} onSwitch={edit} />
          <fieldset disabled={!ready}>
            <Actions table={table} combat={combat} values={values} home={home} t={t} />
          </fieldset>
          {step && (
            <ChainLinks
              chain={chain}
              step={step}
              fields={fields}
              kept={combat.kept}
              trace={trace}
              home={home}
              t={t}
            />
          )}
          <StorageNotice t={t} />
        </div>
        <fieldset class="options" disabled={!ready}>
          <FieldRow inputs={switches} fields={fields} t={t} onEdit={edit} />
          <WakeLock t={t} />
        </fieldset>
      </form>
      {table.needs ? (
        <NeedsTable
          table={table}
          needs={table.needs}
          inputs={fields}
          t={t}
          result={answer.result}
        />
      ) : (
        <FullTable
          table={table}
          t={t}
          values={values}
          row={trace.rows?.at?.index}
          column={trace.columns?.at?.index}
        />
      )}
    </>
  );
}
