/** What a chart does not say: a question for each guess, and a button for each form, with how it stands. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Built } from '../../../core/workshop/build.ts';
import { offeredBy, planOf } from '../../../core/workshop/draft.ts';
import { withRolling } from '../../../core/workshop/edit.ts';
import type { DiceChart, GridChart, OwnChart, OwnModifier } from '../../../core/workshop/format.ts';
import { chartName } from '../../../core/workshop/words.ts';
import { Button } from '../../../ui/controls/Button.tsx';
import { addressOf } from '../place.ts';
import { Question, SIZES } from '../Question.tsx';
import { changeOfChart, type Change, type Edits } from '../use-edits.ts';
import { Dialog, Unread, type FormProps } from './controls.tsx';
import { effectOf, kindsFor, ModifierForm } from './Modifier.tsx';
import {
  DiceForm,
  diceName,
  EdgesForm,
  edgesOf,
  LeadsForm,
  NameForm,
  PatternForm,
  ResultsForm,
  withNearest,
} from './settings.tsx';

type Form = 'name' | 'dice' | 'edges' | 'results' | 'leads' | 'pattern' | 'modifier';

interface Props extends Pick<FormProps<OwnChart>, 't' | 'words' | 'chart'> {
  edits: Edits;
  built: Built;
  opens?: Form;
  /** The lines round the chart of which nothing was made. */
  unread: string[];
}

/** The ways in which a guessed modifier can be read, with the guess first. */
function readingsOf(chart: OwnChart, { guess, ...modifier }: OwnModifier): OwnModifier[] {
  const { does, by, of } = modifier;
  const others: Partial<OwnModifier>[] =
    guess === 'side'
      ? [{ of: of === 'attack' ? 'defence' : 'attack' }]
      : guess === 'kind'
        ? kindsFor(chart).flatMap((kind) =>
            kind === does || kind === 'multiply' ? [] : { does: kind },
          )
        : does === 'multiply'
          ? []
          : [{ by: -by }];
  return [modifier, ...others.map((other) => ({ ...modifier, ...other }))];
}

function Guesses({
  t,
  chart,
  change,
  open,
}: FormProps<OwnChart> & { open: (form: Form, old?: OwnModifier) => void }): JSX.Element {
  const onGrid = change as Change<GridChart>;
  const modifier = chart.modifiers.find(({ guess }) => guess);
  const alike = chart.modifiers.filter(
    ({ guess }) => guess === 'kind' && modifier?.guess === guess,
  );
  const settle = (settled: OwnModifier[]): unknown =>
    change('modifier', (old) => ({
      ...old,
      modifiers: old.modifiers.map((each) => settled.find(({ id }) => id === each.id) ?? each),
    }));
  const grid = chart.kind === 'grid' ? chart.grid : undefined;
  return (
    <>
      {chart.kind === 'grid' && chart.isDiceGuessed && (
        <Question about="dice" text={t('workshop.dice.ask')}>
          {[...new Set([chart.dice, '1d6', '2d6', '1d10', 'none'])].map((dice) => (
            <Button
              onClick={() => onGrid('dice', (old) => withRolling(old, { dice })) && open('dice')}
            >
              {diceName(t, dice)}
            </Button>
          ))}
          <Button onClick={() => open('dice')}>{t('workshop.dice.other')}</Button>
        </Question>
      )}
      {(grid?.columns.stepsGuessed ?? grid?.rows.stepsGuessed) && (
        <Question about="steps" text={t('workshop.asks.steps')}>
          <Button
            onClick={() =>
              onGrid('cell', ({ grid: { columns, rows, ...rest }, ...old }) => ({
                ...old,
                grid: {
                  ...rest,
                  columns: { ...columns, stepsGuessed: undefined },
                  rows: { ...rows, stepsGuessed: undefined },
                },
              }))
            }
          >
            {t('workshop.choices.right')}
          </Button>
        </Question>
      )}
      {modifier && (
        <Question about="modifier" text={t('workshop.modifier.ask', { label: modifier.label })}>
          {readingsOf(chart, modifier).map((reading) => (
            <Button onClick={() => settle([reading])}>{effectOf(t, chart, reading)}</Button>
          ))}
          {alike.length > 1 &&
            readingsOf(chart, modifier).map(({ does }) => (
              <Button
                data-all={does}
                onClick={() => settle(alike.map((each) => ({ ...each, does, guess: undefined })))}
              >
                {t(`workshop.modifier.all.${does}`, { number: alike.length })}
              </Button>
            ))}
          <Button onClick={() => open('modifier', modifier)}>{t('workshop.modifier.other')}</Button>
        </Question>
      )}
    </>
  );
}

/** Each form of a chart, with how it stands and whether it still wants something. */
function formsOf({
  t,
  words,
  chart,
}: FormProps<OwnChart>): [form: Form, stands: string, wants?: boolean][] {
  const name: [Form, string] = ['name', chartName(chart, words)];
  if (chart.kind !== 'grid') return [name, ['pattern', diceName(t, `d${chart.faces}`)]];
  const { codes } = planOf(chart);
  const leads = codes.filter(({ code }) => chart.leads.some((lead) => lead.code === code));
  const edges = edgesOf(chart);
  const left = (form: Form, count: number): [Form, string, boolean] => [
    form,
    t(count ? `workshop.${form}.left` : 'workshop.settled', { count }),
    count > 0,
  ];
  return [
    name,
    ['dice', diceName(t, chart.dice), chart.isDiceGuessed],
    ...(edges[0] ? [left('edges', edges.filter(({ edge }) => !edge).length)] : []),
    left('results', codes.filter((each) => !each.meaning && !leads.includes(each)).length),
    ...(codes[0]
      ? [
          ['leads', leads.map(({ code }) => code).join(', ') || t('workshop.leads.none')] as [
            Form,
            string,
          ],
        ]
      : []),
  ];
}

export function Forms({ t, words, edits, built, chart, opens, unread }: Props): JSX.Element {
  const [shown, show] = useState<{ form?: Form; old?: OwnModifier; problem?: string }>({
    form: opens,
  });
  const { form, old, problem } = shown;
  const change: Change<OwnChart> = (what, ...edit) => {
    const refused = changeOfChart(edits.change, chart)(what, ...edit);
    const why = refused === 'damaged' && (what === 'lead' || what === 'dice') ? what : refused;
    show((was) => ({ ...was, problem: why && t(`workshop.problems.${why}`, SIZES) }));
    return refused;
  };
  const props = { t, words, game: built.game, chart, change };
  const [ofGrid, ofPattern] = [props as FormProps<GridChart>, props as FormProps<DiceChart>];
  const onClose = (): void => show({});
  const newChart = (code: string): void =>
    location.assign(addressOf(edits.id, 'new', chart.id, encodeURIComponent(code)));
  const { rolls, measured } = offeredBy(chart);
  return (
    <>
      <Guesses
        {...props}
        open={(asked, edited) => show((was) => ({ ...was, form: asked, old: edited }))}
      />
      <div class="tiles">
        {chart.modifiers.map((each) => (
          <Button
            key={each.id}
            data-modifier={each.input}
            kind={each.guess && 'doubtful'}
            onClick={() => show({ form: 'modifier', old: each })}
          >
            <b>{each.label}</b> <small>{effectOf(t, chart, each)}</small>
          </Button>
        ))}
        {(rolls || measured) && (
          <Button kind="primary" data-form="modifier" onClick={() => show({ form: 'modifier' })}>
            {t('workshop.modifier.add')}
          </Button>
        )}
      </div>
      <div class="tiles">
        {formsOf(props).map(([each, stands, wants]) => (
          <Button
            key={each}
            data-form={each}
            kind={wants ? 'doubtful' : ''}
            onClick={() => show({ form: each })}
          >
            <b>{t(`workshop.forms.${each}`)}</b> <small>{stands}</small>
          </Button>
        ))}
      </div>
      {chart.kind === 'grid' && edgesOf(chart).some(({ edge }) => !edge) && (
        <Question about="edges" text={t('workshop.edges.ask')}>
          <Button onClick={() => ofGrid.change('edges', withNearest)}>
            {t('workshop.edges.useNearest')}
          </Button>
          <Button onClick={() => show({ form: 'edges' })}>{t('workshop.modifier.other')}</Button>
        </Question>
      )}
      <Unread t={t} lines={unread} />
      {form === 'modifier' && <ModifierForm {...props} {...{ old, problem, onClose }} />}
      {form && form !== 'modifier' && (
        <Dialog {...{ t, problem, onClose }} title={t(`workshop.forms.${form}`)}>
          {form === 'name' && <NameForm {...props} />}
          {form === 'dice' && <DiceForm {...ofGrid} />}
          {form === 'edges' && <EdgesForm {...ofGrid} />}
          {form === 'results' && <ResultsForm {...ofGrid} />}
          {form === 'leads' && <LeadsForm {...ofGrid} onNew={newChart} />}
          {form === 'pattern' && <PatternForm {...ofPattern} />}
        </Dialog>
      )}
    </>
  );
}
