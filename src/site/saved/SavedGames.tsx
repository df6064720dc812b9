import type { JSX } from 'preact';
import { formatMoment } from '../../core/i18n/format.ts';
import type { Translator } from '../../core/i18n/translator.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { partsOf, type Part } from '../../ui/store/backup.ts';
import { gamesIn, type Copy } from '../../ui/store/copies.ts';
import { saveAs } from '../../ui/store/download.ts';
import type { Games } from '../../ui/store/format.ts';
import { own } from '../../ui/store/slots.ts';
import { describer, type KnownGame } from './describe.ts';

export const Lines = ({ lines }: { lines: string[] }): JSX.Element => (
  <ul>
    {lines.map((line) => (
      <li>{line}</li>
    ))}
  </ul>
);

interface SavedGamesProps {
  known: KnownGame[];
  games: Games;
  copies: Copy[];
  t: Translator;
  onClear: (id: string, part: Part) => void;
  onRestore: (copy: Copy) => void;
}

function Card({
  id,
  known,
  games,
  copies,
  t,
  ...on
}: SavedGamesProps & { id: string }): JSX.Element {
  const game = known.find((each) => each.id === id);
  const slots = own(games, id) ?? {};
  const { title, contents } = describer(t, known, id);
  const lines = contents(slots);
  const cleared = copies.find((copy) => copy.reason === 'cleared' && own(gamesIn(copy), id));

  const [played, marked] = [contents(partsOf(slots).play), contents(partsOf(slots).bookmarks)];

  function clear(): void {
    const others = marked[0] ? 'saved.confirmClearPlay' : 'saved.confirmClear';
    const question = t(slots.workshop ? 'saved.confirmClearOwn' : others, { title });
    if (confirm([question, '', ...played].join('\n'))) on.onClear(id, 'play');
  }
  function clearBookmarks(): void {
    const question = t('saved.confirmClearBookmarks', { title });
    if (confirm([question, '', ...marked].join('\n'))) on.onClear(id, 'bookmarks');
  }
  const action = (name: string, onClick: () => void): JSX.Element => (
    <Button onClick={onClick}>
      {t(`saved.${name}`)}
      <span class="visually-hidden">: {title}</span>
    </Button>
  );
  const undo = cleared && action('undo', () => on.onRestore(cleared));

  return (
    <li class="panel" data-game={id} hidden={!game && lines.length === 0}>
      <h3>{game ? <a href={game.home}>{title}</a> : title}</h3>
      {!game && <p class="hint">{t('saved.unknownGame')}</p>}
      <div role="status">
        {lines.length > 0 ? (
          <Lines lines={lines} />
        ) : (
          <p class="quiet">{t(cleared ? 'saved.cleared' : 'saved.nothing')}</p>
        )}
      </div>
      <div class="actions">
        {game?.log && slots.log?.[0] && (
          <a class="button" href={game.log}>
            {t('saved.openLog')}
          </a>
        )}
        {game && marked[0] && (
          <a class="button" href={`${game.home}#my-bookmarks`}>
            {t('saved.openBookmarks')}
          </a>
        )}
        {/* Undo takes the place of Clear, and so keeps the focus. */}
        {played[0] ? action('clear', clear) : undo}
        {played[0] && undo}
        {marked[0] && action('clearBookmarks', clearBookmarks)}
      </div>
    </li>
  );
}

/** What is saved for each game, this site's first. */
export function SavedGames(props: SavedGamesProps): JSX.Element {
  const ids = new Set([...props.known.map(({ id }) => id), ...Object.keys(props.games)]);
  return (
    <ul class="saved-list">
      {[...ids].map((id) => (
        <Card key={id} id={id} {...props} />
      ))}
    </ul>
  );
}

interface CopiesProps {
  copies: Copy[];
  known: KnownGame[];
  t: Translator;
  onRestore: (copy: Copy) => void;
  onDiscard: (copy: Copy) => void;
}

export function Copies({ copies, known, t, onRestore, onDiscard }: CopiesProps): JSX.Element {
  const action = (name: string, onClick: () => void): JSX.Element => (
    <Button onClick={onClick}>{t(`saved.copies.${name}`)}</Button>
  );
  return (
    <ul class="saved-list">
      {copies.map((copy) => (
        <li key={copy.key} class="panel" data-copy={copy.reason}>
          <h3>{t(`saved.copies.${copy.reason}`)}</h3>
          {copy.reason !== 'shared' && (
            <p class="quiet">
              {copy.key ? formatMoment(t.lang, copy.at ?? 0) : t('saved.copies.inPlace')}
            </p>
          )}
          {Object.entries(gamesIn(copy)).map(([id, slots]) => {
            const { title, contents } = describer(t, known, id, slots);
            return (
              <>
                <h4>{title}</h4>
                <Lines lines={contents(slots)} />
              </>
            );
          })}
          <div class="actions">
            {copy.reason !== 'corrupt' && action('restore', () => onRestore(copy))}
            {action('download', () => saveAs(`${copy.reason}-${copy.at ?? 0}`, copy.text))}
            {action('discard', () => confirm(t('saved.copies.confirm')) && onDiscard(copy))}
          </div>
        </li>
      ))}
    </ul>
  );
}
