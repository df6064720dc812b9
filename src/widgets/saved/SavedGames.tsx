import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatMoment } from '../../i18n/times.ts';
import type { Translator } from '../../i18n/translator.ts';
import type { Games } from '../../store/format.ts';
import { mergeGames } from '../../store/merge.ts';
import { EMPTY, type Slots } from '../../store/slots.ts';
import { store } from '../../store/store.ts';

export interface KnownGame {
  id: string;
  title: string;
  home: string;
  /** The address of its log, if it has one. */
  log?: string;
}

interface Props {
  known: KnownGame[];
  /** Undefined until the store has been read. */
  games?: Games;
  t: Translator;
}

function contents(t: Translator, slots: Partial<Slots>): string[] {
  const { log = [], settings = {}, charts = {}, tracker } = slots;
  const last = log.at(-1);
  return [
    last && t('saved.log', { count: log.length, last: formatMoment(t.lang, last.at) }),
    tracker && t('saved.tracker'),
    Object.values(settings).some(Boolean) && t('saved.settings'),
    Object.values(charts).some((chart) => Object.keys(chart).length > 0) && t('saved.charts'),
    Object.keys(slots).some((slot) => !Object.hasOwn(EMPTY, slot)) && t('saved.other'),
  ].flatMap((line) => line || []);
}

function Card({
  id,
  game,
  slots,
  t,
}: {
  id: string;
  game?: KnownGame;
  slots?: Partial<Slots>;
  t: Translator;
}): JSX.Element {
  const [cleared, setCleared] = useState<Partial<Slots>>();
  const lines = contents(t, slots ?? {});
  const title = game?.title ?? id;

  function toggle(): void {
    if (cleared) {
      // Whatever has been played since stays too.
      store.update((games) => ({
        ...games,
        ...mergeGames({ [id]: cleared }, { [id]: games[id] ?? {} }).games,
      }));
      return setCleared(undefined);
    }
    store.update();
    setCleared(store.games()[id]);
    store.update((games) => ({ ...games, [id]: {} }));
  }

  return (
    <li class="panel" data-game={id} hidden={!game && !cleared && lines.length === 0}>
      <h3>{game ? <a href={game.home}>{title}</a> : title}</h3>
      {!game && <p class="hint">{t('saved.unknownGame')}</p>}
      <div role="status">
        {lines.length > 0 ? (
          <ul>
            {lines.map((line) => (
              <li>{line}</li>
            ))}
          </ul>
        ) : (
          <p class="quiet">{t(cleared ? 'saved.cleared' : 'saved.nothing')}</p>
        )}
      </div>
      <div class="actions">
        {game?.log && slots?.log?.[0] && (
          <a class="button" href={game.log}>
            {t('saved.openLog')}
          </a>
        )}
        {(cleared || lines.length > 0) && (
          <button type="button" class="button" onClick={toggle}>
            {t(cleared ? 'saved.undo' : 'saved.clear')}
            <span class="visually-hidden">: {title}</span>
          </button>
        )}
      </div>
    </li>
  );
}

/** What is saved for each game, this site's first. */
export function SavedGames({ known, games = {}, t }: Props): JSX.Element {
  const ids = new Set([...known.map(({ id }) => id), ...Object.keys(games)]);
  return (
    <ul class="saved-list">
      {[...ids].map((id) => (
        <Card
          key={id}
          id={id}
          game={known.find((game) => game.id === id)}
          slots={games[id]}
          t={t}
        />
      ))}
    </ul>
  );
}
