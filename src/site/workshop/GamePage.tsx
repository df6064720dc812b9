/** A game's own page: its name, its charts and its aids. */
import type { JSX } from 'preact';
import type { Translator } from '../../core/i18n/translator.ts';
import { OWN_LIMITS, type OwnGame } from '../../core/workshop/format.ts';
import { chartName, type OwnWords } from '../../core/workshop/words.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { Text } from './forms/controls.tsx';
import { addressOf } from './place.ts';
import { Undo } from './Undo.tsx';
import type { Edits } from './use-edits.ts';

interface Props {
  t: Translator;
  words: OwnWords;
  game: OwnGame;
  /** What names it in an address. */
  name: string;
  aids: string[];
  /** Missing for a game that came in a link. */
  edits?: Edits;
}

const withoutChart =
  (id: string) =>
  (game: OwnGame): OwnGame => ({
    ...game,
    charts: game.charts.flatMap((chart) =>
      chart.id === id
        ? []
        : chart.kind === 'grid'
          ? { ...chart, leads: chart.leads.filter((lead) => lead.chart !== id) }
          : chart,
    ),
  });

export function GamePage({ t, words, game, name, aids, edits }: Props): JSX.Element {
  const canAdd = game.charts.length < OWN_LIMITS.charts;
  return (
    <div class="making">
      {edits ? (
        <Text
          {...{
            name: 'game',
            label: t('workshop.name.game'),
            most: OWN_LIMITS.name,
            value: game.name,
          }}
          placeholder={words.game}
          onChange={(text) => edits.change('name', (old) => ({ ...old, name: text }), 'game')}
        />
      ) : (
        <p class="notice">{t('workshop.guest.about')}</p>
      )}
      <ul class="cards">
        {game.charts.map((chart) => (
          <li class="card main" key={chart.id}>
            <a class="card-link" href={addressOf(name, chart.id)}>
              {chartName(chart, words)}
            </a>
            {edits && (
              <div class="shortcuts">
                <a class="button" href={addressOf(name, chart.id, 'edit')}>
                  {t('workshop.edit')}
                  <span class="visually-hidden">: {chartName(chart, words)}</span>
                </a>
                <Button
                  data-delete={chart.id}
                  onClick={() => edits.change('deleteChart', withoutChart(chart.id))}
                >
                  {t('log.delete')}
                  <span class="visually-hidden">: {chartName(chart, words)}</span>
                </Button>
              </div>
            )}
          </li>
        ))}
      </ul>
      {edits && canAdd && (
        <a class="button primary" href={addressOf(name, 'new')} data-add-chart>
          {t('workshop.addChart')}
        </a>
      )}
      {edits && <Undo t={t} edits={edits} />}
      <ul class="cards">
        {aids.map((aid) => (
          <li class="card">
            <a class="card-link" href={addressOf(name, aid)}>
              {t(`pages.${aid}.title`)}
            </a>
            <p>{t(`pages.${aid}.description`)}</p>
          </li>
        ))}
      </ul>
      {edits && (
        <Button data-delete="game" onClick={edits.remove}>
          {t('workshop.deleteGame')}
        </Button>
      )}
    </div>
  );
}
