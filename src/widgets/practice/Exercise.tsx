import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { TableKit } from '../../i18n/kit.ts';
import { explainOrders } from '../../i18n/orders.ts';
import { explainAlternative } from '../../i18n/status.ts';
import type { Translator } from '../../i18n/translator.ts';
import { deal } from '../../rules/practice/deal.ts';
import {
  questionsOn,
  verdictOn,
  type Question,
  type Verdict,
} from '../../rules/practice/questions.ts';
import { queryOf } from '../resolver-link.ts';
import { FullTable } from '../table/FullTable.tsx';
import { NeedsTable } from '../table/NeedsTable.tsx';
import { NoteLine } from '../table/NoteLine.tsx';
import { Ask } from './Ask.tsx';
import { Facts } from './Facts.tsx';
import { seedAfter, type Round } from './use-round.ts';
import { reasonsFor } from './wording.ts';

interface Props {
  kit: TableKit;
  t: Translator;
  round: Round;
  onChange: (round: Round) => void;
  /** The rest of the chart. */
  children: ComponentChildren;
}

/** One dealt situation: its questions in turn, beside the chart. */
export function Exercise({ kit, t, round, onChange, children }: Props): JSX.Element {
  const { table, home } = kit;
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
          <Ask
            key={`${seed} ${open}`}
            subject={subject}
            question={current}
            reasons={[]}
            onPick={pick}
          />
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
              <button
                type="button"
                class="button primary"
                data-current
                onClick={() => onChange({ ...round, seed: seedAfter(seed), picks: [] })}
              >
                {t('practice.next')}
              </button>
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
            {...{ table, t, values: trace.values }}
            column={picks.length > 0 ? trace.columns?.at?.index : undefined}
            row={finished ? trace.rows?.at?.index : undefined}
          />
        )}
        {children}
      </div>
    </div>
  );
}
