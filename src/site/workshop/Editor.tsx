/** One chart on one screen: its text, what was understood, what is left to say, and its resolver. */
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Translator } from '../../core/i18n/translator.ts';
import type { Ask } from '../../core/importer/types.ts';
import type { Built } from '../../core/workshop/build.ts';
import { linesOf, withReading } from '../../core/workshop/edit.ts';
import type { GridChart, OwnChart, OwnGame } from '../../core/workshop/format.ts';
import { PATTERNS } from '../../core/workshop/patterns.ts';
import { chartName, type OwnWords } from '../../core/workshop/words.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { Cells, without, type Spot } from './Cells.tsx';
import { Forms } from './forms/Forms.tsx';
import { PasteBox } from './PasteBox.tsx';
import { Asked, SIZES } from './Question.tsx';
import { Understood } from './Understood.tsx';
import { Undo } from './Undo.tsx';
import { changeOfChart, freeChartId, type Change, type Edits } from './use-edits.ts';
import { textsOf, useReading, withText, type Reading } from './use-reading.ts';

interface Props {
  t: Translator;
  words: OwnWords;
  edits: Edits;
  built?: Built;
  /** The id of the chart, once there is one. */
  id?: string;
  /** The chart and the code that are to lead to a new one. */
  from?: string[];
  onMade: (id: string) => void;
  resolver: ComponentChildren;
  /** The player's games, until this one has a chart. */
  shelf: ComponentChildren;
}

function withLead(game: OwnGame, [from, code = '']: string[], to: string): OwnGame {
  const led = (chart: OwnChart): OwnChart =>
    chart.id === from && chart.kind === 'grid'
      ? {
          ...chart,
          leads: [...chart.leads.filter((lead) => lead.code !== code), { code, chart: to }],
        }
      : chart;
  return { ...game, charts: game.charts.map(led) };
}

/** Where a cell of the file is in the chart's grid. */
function spotOf({ cells = [] }: Reading, { grid }: GridChart, ask?: Ask): Spot | undefined {
  const columnIn = (line: (typeof cells)[0] = []): number =>
    line.findIndex(
      (each) => each && each.row === ask?.cell?.row && each.column === ask.cell.column,
    );
  const row = cells.findIndex((line) => columnIn(line) >= 0);
  return row < 0
    ? undefined
    : { row: row + (grid.lines?.length ?? 1), column: columnIn(cells[row]) + 1 };
}

function Doubt({ t, reading }: { t: Translator; reading: Reading }): JSX.Element | null {
  const { doubt, sheet, choose, mend, back } = reading;
  if (!doubt) return null;
  return (
    <>
      <Asked t={t} ask={doubt} onChoose={choose} stops>
        {back && <Button onClick={back}>{t('workshop.undo')}</Button>}
      </Asked>
      {doubt.cell && sheet[0] && (
        <Cells
          t={t}
          caption={t('workshop.grid.file')}
          texts={textsOf(sheet)}
          heads={0}
          lit={doubt.cell.from ?? doubt.cell}
          onEdit={(spot, text) => mend(withText(sheet, spot, text))}
          onRemove={(line, at) => mend(without(sheet, line, at))}
        />
      )}
    </>
  );
}

export function Editor({
  t,
  words,
  edits,
  built,
  id,
  from,
  onMade,
  resolver,
  shelf,
}: Props): JSX.Element {
  const chart = built?.game.charts.find((each) => each.id === id);
  /** The chart as the text in the box last gave it. */
  const pasted = useRef<GridChart>();
  const [isPattern, setPattern] = useState(false);
  const [problem, setProblem] = useState<string>();

  function add(fresh: OwnChart): ReturnType<Change<OwnGame>> {
    let made = '';
    const adding =
      (lead?: string[]): Parameters<Change<OwnGame>>[1] =>
      (game) => {
        made = freeChartId(edits.id, game);
        const name = chartName({ id: made, name: fresh.name }, words);
        const next = { ...game, charts: [...game.charts, { ...fresh, id: made, name }] };
        return lead ? withLead(next, lead, made) : next;
      };
    // A chart that cannot be led to is still worth having.
    const isUnled = from && edits.change('addChart', adding(from));
    const refused = from && !isUnled ? undefined : edits.change('addChart', adding());
    setProblem(refused ? undefined : isUnled && 'lead');
    if (refused) return refused;
    onMade(made);
    scrollTo(0, 0);
    return undefined;
  }

  const reading = useReading((fresh) => {
    const before = pasted.current;
    const refused =
      before && chart?.kind === 'grid'
        ? edits.change('text', (game) => ({
            ...game,
            charts: game.charts.map((each) =>
              each.id === id ? withReading(each as GridChart, before, fresh) : each,
            ),
          }))
        : add(fresh);
    if (!refused) pasted.current = fresh;
    return refused;
  });

  // Whatever a paste brings starts below the box, and so may lie below the screen.
  const making = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!making.current?.querySelector('textarea:focus'))
      making.current
        ?.querySelector('.question:has([role=alert])')
        ?.scrollIntoView({ block: 'nearest' });
  }, [reading.doubt]);

  const isShown = chart && !reading.doubt;
  const gridIn = (each?: OwnChart): string =>
    JSON.stringify(each?.kind === 'grid' && linesOf(each.grid));
  // An answer would read the text again, as typing does, and so lose the correction.
  const isSpent = !!chart && gridIn(chart) !== gridIn(pasted.current);
  const guesses = isSpent ? [] : reading.guesses;
  return (
    <>
      <div class="making" ref={making}>
        {(!chart || pasted.current) && (
          <PasteBox
            t={t}
            reading={reading}
            isTaken={!!chart}
            isSpent={isSpent}
            isRead={!!(chart ?? reading.doubt?.cell)}
          />
        )}
        <Doubt t={t} reading={reading} />
        {problem && (
          <p class="notice" role="alert">
            {t(`workshop.problems.${problem}`, SIZES)}
          </p>
        )}
        {isShown && chart.kind === 'grid' && (
          <>
            {guesses.map((ask) => (
              <Asked key={ask.about} t={t} ask={ask} onChoose={reading.choose}>
                {!ask.choices?.some(({ options }) => !options?.results) && (
                  <Button onClick={() => reading.dismiss(ask)}>
                    {t('workshop.choices.right')}
                  </Button>
                )}
              </Asked>
            ))}
            <Understood
              t={t}
              chart={chart}
              lit={spotOf(
                reading,
                chart,
                guesses.find(({ cell }) => cell),
              )}
              change={changeOfChart(edits.change, chart)}
            />
          </>
        )}
        {isShown && built && (
          <Forms
            {...{ t, words, edits, built, chart }}
            opens={isPattern ? 'pattern' : undefined}
            unread={reading.unread}
          />
        )}
        <Undo t={t} edits={edits} />
        {shelf}
        {!chart && !reading.doubt && (
          <section class="patterns">
            <h2>{t('workshop.patterns.title')}</h2>
            {Object.entries(PATTERNS).map(([name, pattern]) => (
              <Button
                data-pattern={name}
                onClick={() => {
                  pasted.current = undefined;
                  setPattern(true);
                  setProblem(add({ ...pattern, name: t(`workshop.patterns.${name}.name`) }));
                }}
              >
                <b>{t(`workshop.patterns.${name}.name`)}</b> {t(`workshop.patterns.${name}.text`)}
              </Button>
            ))}
          </section>
        )}
      </div>
      {isShown && resolver}
    </>
  );
}
