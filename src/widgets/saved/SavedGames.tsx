import type { JSX } from 'preact';
import type { Translator } from '../../i18n/translator.ts';
import { gamesIn, type Copy } from '../../store/copies.ts';
import type { Games } from '../../store/format.ts';
import { own } from '../../store/slots.ts';
import { describer, type KnownGame } from './describe.ts';
import { Lines } from './Lines.tsx';

interface Props {
  known: KnownGame[];
  games: Games;
  copies: Copy[];
  t: Translator;
  onClear: (id: string) => void;
  onRestore: (copy: Copy) => void;
}

function Card({ id, known, games, copies, t, ...on }: Props & { id: string }): JSX.Element {
  const game = known.find((each) => each.id === id);
  const slots = own(games, id) ?? {};
  const { title, contents } = describer(t, known, id);
  const lines = contents(slots);
  const cleared = copies.find((copy) => copy.reason === 'cleared' && own(gamesIn(copy), id));

  function clear(): void {
    if (confirm([t('saved.confirmClear', { title }), '', ...lines].join('\n'))) on.onClear(id);
  }
  const action = (name: string, onClick: () => void): JSX.Element => (
    <button type="button" class="button" onClick={onClick}>
      {t(`saved.${name}`)}
      <span class="visually-hidden">: {title}</span>
    </button>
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
        {/* Undo takes the place of Clear, and so keeps the focus. */}
        {lines.length > 0 ? action('clear', clear) : undo}
        {lines.length > 0 && undo}
      </div>
    </li>
  );
}

/** What is saved for each game, this site's first. */
export function SavedGames(props: Props): JSX.Element {
  const ids = new Set([...props.known.map(({ id }) => id), ...Object.keys(props.games)]);
  return (
    <ul class="saved-list">
      {[...ids].map((id) => (
        <Card key={id} id={id} {...props} />
      ))}
    </ul>
  );
}
