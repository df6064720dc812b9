import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Translator } from '../../core/i18n/translator.ts';
import { explainOrders } from '../../core/tables/sentences/answer.ts';
import { explainAlternative } from '../../core/tables/sentences/explain.ts';
import { litBy } from '../../core/tables/steps/grids.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { FullTable } from '../../ui/grid/FullTable.tsx';
import { queryOf } from '../../ui/grid/link.ts';
import { NeedsTable } from '../../ui/grid/NeedsTable.tsx';
import type { WordedTable } from '../../ui/grid/worded-table.ts';
import { NoteLine } from '../../ui/marks/NoteLine.tsx';
import { Ask } from './Ask.tsx';
import { deal } from './deal.ts';
import { Facts } from './Facts.tsx';
import { questionsOn, verdictOn, type Question, type Verdict } from './questions.ts';
import { reasonsFor } from './sentences.ts';
import { nextRound, type Round } from './use-round.ts';

interface Props {
  worded: WordedTable;
  t: Translator;
  round: Round;
  onChange: (round: Round) => void;
  /** The rest of the chart. */
  children: ComponentChildren;
}

/** One dealt situation: its questions in turn, beside the chart. */
export function Exercise({ worded, t, round, onChange, children }: Props): JSX.Element {
  const { table, home } = worded;
  const { seed } = round;
  const dealt = useMemo(() => deal(table, seed), [table, seed]);
  const questions = useMemo(() => dealt && questionsOn(table, dealt, seed), [table, dealt, seed]);
  if (!dealt || !questions) return <p class="notice">{t('practice.noDeal')}</p>;

  const { answer, facts, dice } = dealt;
  const { trace } = answer;
  const subject = { t, table, answer };
  const open = questions.findIndex(
    ({ choices }, at) => !((round.picks[at] ?? NaN) < choices.length),
  );
  const finished = open < 0;
  const picks = round.picks.slice(0, finished ? questions.length : open);
  const [answered, current] = [questions.slice(0, picks.length), questions[open]];

  const judge = (question: Question, place = -1): Verdict =>
    verdictOn(table, dealt, question, question.choices[place]);

  function pick(place: number): void {
    const next = [...picks, place];
    const ends = next.length === questions?.length;
    const clean = ends && questions.every((each, at) => judge(each, next[at]) !== 'wrong');
    onChange({
      ...round,
      picks: next,
      right: round.right + Number(clean),
      done: round.done + Number(ends),
    });
  }

  return (
    <div class="exercise">
      <div class="panel">
        <Facts t={t} table={table} dealt={dealt} />
        <div key={seed} aria-live="polite">
          {answered.map((question, at) => (
            <Ask
              {...{ subject, question, pick: picks[at], onPick: pick }}
              verdict={judge(question, picks[at])}
              reasons={reasonsFor(subject, question, questions)}
            />
          ))}
          {finished &&
            explainOrders(t, table, trace.orders).map(({ side, text }) => (
              <p class="order">
                {side && <b>{side}: </b>}
                {text}
              </p>
            ))}
        </div>
        {current && (
          <Ask key={`${seed} ${open}`} subject={subject} question={current} onPick={pick} />
        )}
        {finished && (
          <>
            {trace.alternatives.map((other) => (
              <p class="order">{explainAlternative(t, table, trace.values, other)}</p>
            ))}
            {trace.notes.map((note) => (
              <NoteLine key={note.id} note={note} t={t} open={note.standing === 'doubtful'} />
            ))}
            <div class="actions">
              <Button kind="primary" data-current onClick={() => onChange(nextRound(round))}>
                {t('practice.next')}
              </Button>
              <a class="button" href={`${home}${table.id}/${queryOf(table, facts, dice)}`}>
                {t('practice.resolver')}
              </a>
            </div>
          </>
        )}
      </div>
      <div class="chart">
        {table.needs ? (
          <NeedsTable
            {...{ table, t, needs: table.needs }}
            inputs={finished ? facts : {}}
            result={answer.result}
          />
        ) : (
          <FullTable
            {...{ table, t }}
            lit={litBy(table, trace).map((lit) => ({
              ...lit,
              column: picks.length > 0 ? lit.column : undefined,
              row: finished ? lit.row : undefined,
            }))}
          />
        )}
        {children}
      </div>
    </div>
  );
}
