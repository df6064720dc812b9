import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { createTranslator } from '../../core/i18n/translator.ts';
import { stepAt, type ChainStep } from '../../core/tables/chain.ts';
import { parseFaces, thrown } from '../../core/tables/dice.ts';
import { readInputs } from '../../core/tables/inputs.ts';
import { resolve } from '../../core/tables/resolve.ts';
import { explain } from '../../core/tables/sentences/explain.ts';
import { FieldRow, type FieldListProps } from '../../ui/controls/FieldList.tsx';
import { FullTable } from '../../ui/grid/FullTable.tsx';
import { NeedsTable } from '../../ui/grid/NeedsTable.tsx';
import type { WordedTable } from '../../ui/grid/worded-table.ts';
import { StorageNotice } from '../../ui/store/StorageNotice.tsx';
import { WakeLock } from '../../ui/store/WakeLock.tsx';
import { Actions, ChainLinks } from './Actions.tsx';
import { Answer, Grounds } from './Answer.tsx';
import { Chances, linkTo } from './Chances.tsx';
import { extraInputs, withWordsOf } from './companion.ts';
import { DiceTray } from './DiceTray.tsx';
import { Forecast } from './Forecast.tsx';
import { useCombat } from './use-combat.ts';
import { useSecondLanguage } from './use-second-language.ts';

/** What is set once for the game, then this combat's inputs, group by group. */
function Inputs({ inputs, ...rest }: FieldListProps): JSX.Element {
  const kept = inputs.filter(({ keep, group }) => keep && !group);
  const loose = inputs.filter(({ keep, group }) => !keep && !group);
  const groups = [...new Set(inputs.flatMap(({ group }) => group ?? []))];
  return (
    <>
      {kept.length > 0 && (
        <div class="settings">
          <FieldRow inputs={kept} {...rest} />
        </div>
      )}
      <FieldRow inputs={loose} {...rest} />
      {groups.map((name) => (
        <fieldset key={name} class="group">
          <legend class="kicker">{rest.t(`groups.${name}`)}</legend>
          <FieldRow inputs={inputs.filter(({ group }) => group === name)} {...rest} />
        </fieldset>
      ))}
    </>
  );
}

interface Props {
  worded: WordedTable;
  companions: WordedTable[];
  chain: ChainStep[];
  /** Shown on a page that is not the table's own. */
  detached?: boolean;
}

/** Any table's resolver, generated from its descriptor. */
export function Resolver({ worded, chain, detached, ...props }: Props): JSX.Element {
  const { table, home } = worded;
  const t = createTranslator(worded.words);
  const companions = useMemo(() => props.companions.map((other) => withWordsOf(worded, other)), []);
  const outcome = useRef<HTMLDivElement>(null);
  const second = useSecondLanguage(worded, outcome);
  const inputs = [table, ...companions.map((other) => other.table)].flatMap((each) => each.inputs);
  const combat = useCombat({ table, inputs, chain, detached });
  const { fields, ready, edit } = combat;

  const slots = parseFaces(fields.dice);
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
  const editing = { fields, t, onEdit: edit };
  const [row, column] = [trace.rows?.at?.index, trace.columns?.at?.index];
  const { result } = answer;

  return (
    <>
      <form
        class={`resolver needs-js${ready ? ' ready' : ''}`}
        aria-label={t('table.name')}
        tabIndex={-1}
        onSubmit={(event) => event.preventDefault()}
      >
        <fieldset class="inputs" disabled={!ready}>
          <Inputs inputs={shown.filter((input) => !input.switch)} {...editing} />
          {companions
            .filter((other) => extraInputs(table, other).length > 0)
            .map((other) => (
              <fieldset class="group">
                <legend class="kicker">
                  {t('resolver.compare', { table: other.t('table.name') })}
                </legend>
                <FieldRow inputs={extraInputs(table, other)} {...editing} t={other.t} />
              </fieldset>
            ))}
        </fieldset>
        <div class="outcome" ref={outcome}>
          <Forecast table={table} trace={before.trace} read={column} lines={linesBefore} t={t} />
          <Chances {...common} companions={companions} notes={before.trace.notes} result={result} />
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
          {step && <ChainLinks {...{ chain, step, fields, trace, home, t }} kept={combat.kept} />}
          <StorageNotice t={t} />
        </div>
        <fieldset class="options" disabled={!ready}>
          <FieldRow inputs={switches} {...editing} />
          <WakeLock t={t} />
        </fieldset>
      </form>
      {table.needs ? (
        <NeedsTable table={table} needs={table.needs} inputs={fields} t={t} result={result} />
      ) : (
        <FullTable table={table} t={t} values={values} row={row} column={column} />
      )}
    </>
  );
}
