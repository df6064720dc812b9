/** The forms that save as they are filled in: name, dice, edges, results, a second chart, and a pattern's figures. */
import type { JSX } from 'preact';
import type { Translator } from '../../../core/i18n/translator.ts';
import { yearsOf } from '../../../core/importer/plan/axes.ts';
import type { EdgeName } from '../../../core/importer/plan/plan.ts';
import { ENDS } from '../../../core/importer/types.ts';
import { range } from '../../../core/maps.ts';
import { parseBand } from '../../../core/tables/header.ts';
import { LOST, NO_EFFECT, type Edge } from '../../../core/tables/types.ts';
import { gridOf, planOf } from '../../../core/workshop/draft.ts';
import { withKey, withMeaning, withRolling } from '../../../core/workshop/edit.ts';
import {
  OWN_LIMITS,
  type DiceChart,
  type GridChart,
  type OwnChart,
} from '../../../core/workshop/format.ts';
import { meaningOf } from '../../../core/workshop/patterns.ts';
import { chartName } from '../../../core/workshop/words.ts';
import { Button } from '../../../ui/controls/Button.tsx';
import { labelOfHeader } from '../Understood.tsx';
import { ListBox, Segments, Select, Text, type FormProps } from './controls.tsx';

const DICE = [
  '1d6',
  '2d6',
  '3d6',
  '1d10',
  '1d10 0..9',
  '2d10',
  '1d4',
  '1d8',
  '1d12',
  '1d20',
  'd66',
  'd100',
  '1d100 0..99',
  'none',
];
const AXES = ['columns', 'rows'] as const;

/** With the language's own letter for a die. */
export function diceName(t: Translator, dice: string): string {
  const [, number, faces, from] = /^(\d*)d(\d+) ?(.*)$/.exec(dice) ?? [];
  if (!faces) return t('workshop.dice.none');
  return t('explain.dice', { number, faces }) + (from ? ` (${from.replace('..', '–')})` : '');
}

export function NameForm({ t, words, chart, change }: FormProps<OwnChart>): JSX.Element {
  const most = OWN_LIMITS.name;
  const titled = AXES.filter((name) => {
    if (chart.kind !== 'grid') return false;
    const { kind, measure, headers } = chart.grid[name];
    const isRead =
      name !== chart.roll && headers[1] && !(name === 'columns' && chart.answer === 'row');
    return isRead && kind !== 'odds' && kind !== 'months' && !measure;
  });
  return (
    <>
      <Text
        {...{ most, name: 'name', label: t('workshop.name.chart'), value: chart.name }}
        placeholder={chartName({ ...chart, name: '' }, words)}
        onChange={(name) => change('name', (old) => ({ ...old, name }), 'name')}
      />
      {titled.map((name) => (
        <Text
          {...{
            most,
            name,
            label: t(`workshop.name.${name}`),
            placeholder: t('workshop.name.sample'),
          }}
          value={(chart as GridChart).titles?.[name] ?? ''}
          onChange={(title) =>
            change(
              'name',
              (old) => ({ ...old, titles: { ...(old as GridChart).titles, [name]: title } }),
              name,
            )
          }
        />
      ))}
    </>
  );
}

export function DiceForm({ t, chart, change }: FormProps<GridChart>): JSX.Element {
  const { dice, roll, needs, grid } = chart;
  const rollable = AXES.filter((name) => ['bands', 'thresholds'].includes(grid[name].kind));
  const years = (chart.years ?? yearsOf(grid)).split('..');
  const setYear = (at: number, year: string): unknown => {
    const [first = '', last = ''] = years.map((each, nth) => (nth === at ? year : each));
    const other = Math.abs(Number(last) - Number(first)) > 30 || first > last;
    return change('dice', (old) => ({
      ...old,
      years: other ? `${year}..${year}` : `${first}..${last}`,
    }));
  };
  return (
    <>
      <Select
        {...{ name: 'dice', label: t('workshop.dice.which'), value: dice }}
        options={[...new Set([...DICE, dice])].map((each) => [each, diceName(t, each)])}
        onChange={(each) => change('dice', (old) => withRolling(old, { dice: each }))}
      />
      {dice !== 'none' && (
        <Select
          {...{ name: 'roll', label: t('workshop.dice.use'), value: roll ?? needs ?? 'rows' }}
          options={[...rollable, 'at-least' as const, 'at-most' as const].map((use) => [
            use,
            t(`workshop.dice.${use}`),
          ])}
          onChange={(use) =>
            change('dice', (old) =>
              withRolling(
                old,
                use === 'rows' || use === 'columns' ? { roll: use } : { needs: use },
              ),
            )
          }
        />
      )}
      {AXES.some((name) => grid[name].kind === 'months') && (
        <div class="pair">
          {(['firstYear', 'lastYear'] as const).map((name, at) => (
            <Select
              {...{ name, label: t(`workshop.dice.${name}`), value: years[at] ?? '' }}
              options={range(1000, 2100).map((year) => [String(year), String(year)])}
              onChange={(year) => setYear(at, year)}
            />
          ))}
        </div>
      )}
    </>
  );
}

/** The ends that a value can pass, each with its header and what happens there, if that is settled. */
export function edgesOf(chart: GridChart): { name: EdgeName; header: string; edge?: Edge }[] {
  const { edges } = planOf(chart);
  return AXES.flatMap((axis) =>
    ENDS.flatMap((end) => {
      const { kind, headers } = chart.grid[axis];
      const header = headers.at(end === 'below' ? 0 : -1) ?? '';
      const band = parseBand(header);
      const isOpen = band && band[end === 'below' ? 'min' : 'max'] === undefined;
      const name = `${end}-${axis}` as const;
      return kind === 'names' || kind === 'months' || isOpen
        ? []
        : { name, header, edge: edges[name] };
    }),
  );
}

export const withNearest = (chart: GridChart): GridChart => ({
  ...chart,
  edges: Object.fromEntries(edgesOf(chart).map(({ name, edge = 'nearest' }) => [name, edge])),
});

export function EdgesForm({ t, chart, change }: FormProps<GridChart>): JSX.Element {
  const edges = edgesOf(chart);
  const cells = chart.answer === 'row' ? [] : gridOf(chart).cells.flat();
  const results = [...new Set(cells)].filter((cell) => cell !== LOST).sort();
  const settle = (name: EdgeName, edge?: Edge): unknown =>
    change('edges', (old) => ({ ...old, edges: { ...old.edges, [name]: edge } }));
  return (
    <>
      <p class="hint">{t('workshop.edges.hint')}</p>
      {edges.map(({ name, header, edge = '' }) => {
        const [end, axis] = name.split('-') as [string, (typeof AXES)[number]];
        const place = t(`workshop.edges.${axis === chart.roll ? 'roll' : axis}.${end}`, {
          header:
            axis === 'columns' && chart.grid.lines
              ? '…'
              : labelOfHeader(t, chart.grid[axis], header),
        });
        return (
          <Select
            {...{ name, label: place, value: typeof edge === 'string' ? edge : `=${edge.result}` }}
            options={[
              ['', t('workshop.edges.unsaid')],
              ['nearest', t(`workshop.edges.nearest.${axis}`)],
              ['unavailable', t('workshop.edges.unavailable')],
              ...results.map(
                (result) =>
                  [
                    `=${result}`,
                    result === NO_EFFECT
                      ? t('explain.noEffect')
                      : t('workshop.edges.result', { result: result.slice(0, 40) }),
                  ] as const,
              ),
            ]}
            onChange={(value) =>
              settle(
                name,
                value.startsWith('=') ? { result: value.slice(1) } : ((value || undefined) as Edge),
              )
            }
          />
        );
      })}
    </>
  );
}

export function ResultsForm({ t, chart, change }: FormProps<GridChart>): JSX.Element {
  const { codes } = planOf(chart);
  const { columns } = chart.grid;
  const answers = [
    'code',
    'text',
    ...(columns.kind === 'names' && columns.headers[1] ? ['row'] : []),
  ] as GridChart['answer'][];
  function takeKey(text: string): string[] {
    let unread: string[] = [];
    change('key', (old) => {
      const next = withKey(old, text);
      unread = next.unread;
      return next.chart;
    });
    return unread;
  }
  return (
    <>
      {codes.some(({ code }) => code.includes('#')) && (
        <p class="hint">{t('workshop.results.number')}</p>
      )}
      {codes.map(({ code }) => (
        <Text
          key={code}
          {...{
            name: `meaning-${code}`,
            label: code,
            most: OWN_LIMITS.text,
            placeholder: t('starter.undescribed'),
          }}
          value={chart.meanings.findLast((each) => each.code === code)?.text ?? ''}
          onChange={(text) =>
            change('meaning', (old) => withMeaning(old, code, text), `meaning ${code}`)
          }
        />
      ))}
      <ListBox t={t} kind="key" take={takeKey} />
      {!chart.needs && (
        <Select
          {...{ name: 'answer', label: t('workshop.results.answer'), value: chart.answer }}
          options={answers.map((answer) => [answer, t(`workshop.results.${answer}`)])}
          onChange={(answer) => change('meaning', (old) => ({ ...old, answer }))}
        />
      )}
    </>
  );
}

/** `onNew` goes on to paste the chart that a code is to lead to. */
export function LeadsForm({
  t,
  words,
  game,
  chart,
  change,
  onNew,
}: FormProps<GridChart> & { onNew: (code: string) => void }): JSX.Element {
  const others = game.charts.filter(({ id }) => id !== chart.id);
  const lead = (code: string, to: string): unknown =>
    change('lead', (old) => ({
      ...old,
      leads: [
        ...old.leads.filter((each) => each.code !== code),
        ...(to ? [{ code, chart: to }] : []),
      ],
    }));
  return (
    <>
      <p class="hint">{t('workshop.leads.hint')}</p>
      {planOf(chart).codes.map(({ code }) => (
        <div class="pair" key={code}>
          <Select
            {...{ name: `lead-${code}`, label: t('workshop.leads.on', { code }) }}
            value={chart.leads.find((each) => each.code === code)?.chart ?? ''}
            options={[
              ['', t('workshop.leads.none')],
              ...others.map((other) => [other.id, chartName(other, words)] as const),
            ]}
            onChange={(to) => lead(code, to)}
          />
          <Button data-lead={code} onClick={() => onNew(code)}>
            {t('workshop.leads.new')}
            <span class="visually-hidden">: {code}</span>
          </Button>
        </div>
      ))}
    </>
  );
}

export function PatternForm({ t, words, chart, change }: FormProps<DiceChart>): JSX.Element {
  const set = (part: Partial<DiceChart>): unknown =>
    change('dice', (old) => ({ ...old, ...part }) as DiceChart);
  function setFaces(faces: number): void {
    const within = (value?: number): number | undefined => value && Math.min(value, faces);
    set(
      chart.kind === 'pool'
        ? { faces, hit: within(chart.hit), save: within(chart.save) }
        : { faces },
    );
  }
  const target = (value: number): readonly [string, string] =>
    [
      String(value),
      t(`workshop.patterns.${chart.kind === 'pool' && chart.needs}`, { value }),
    ] as const;
  const targets = range(1, chart.faces).map(target);
  return (
    <>
      <Select
        {...{ name: 'faces', label: t('workshop.patterns.die'), value: String(chart.faces) }}
        options={[...new Set([4, 6, 8, 10, 12, 20, chart.faces])].map((faces) => [
          String(faces),
          diceName(t, `d${faces}`),
        ])}
        onChange={(faces) => setFaces(Number(faces))}
      />
      {chart.kind === 'pool' ? (
        <>
          <Segments
            {...{ name: 'needs', label: t('workshop.patterns.good'), value: chart.needs }}
            options={[
              ['at-least', t('workshop.patterns.high')],
              ['at-most', t('workshop.patterns.low')],
            ]}
            onChange={(needs) => set({ needs })}
          />
          <Select
            {...{
              name: 'hit',
              label: t('workshop.patterns.hit'),
              value: String(chart.hit),
              options: targets,
            }}
            onChange={(hit) => set({ hit: Number(hit) })}
          />
          <Select
            {...{
              name: 'save',
              label: t('workshop.patterns.save'),
              value: String(chart.save ?? ''),
            }}
            options={[['', t('workshop.patterns.noSave')], ...targets]}
            onChange={(save) => set({ save: Number(save) || undefined })}
          />
        </>
      ) : (
        <Segments
          {...{ name: 'ties', label: t('workshop.patterns.ties'), value: chart.ties }}
          options={[
            ['defender', words.defender],
            ['attacker', words.attacker],
            ['nobody', t('workshop.patterns.nobody')],
          ]}
          onChange={(ties) => set({ ties })}
        />
      )}
      <Text
        {...{ name: 'meaning', label: t('workshop.patterns.meaning'), most: OWN_LIMITS.text }}
        value={chart.meanings[0]?.text ?? ''}
        placeholder={meaningOf(chart, words)}
        onChange={(text) => change('meaning', (old) => withMeaning(old, '#', text), 'meaning')}
      />
    </>
  );
}
