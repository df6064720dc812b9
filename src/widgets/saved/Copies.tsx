import type { JSX } from 'preact';
import { formatMoment } from '../../i18n/times.ts';
import type { Translator } from '../../i18n/translator.ts';
import { gamesIn, type Copy } from '../../store/copies.ts';
import { download } from '../storage/download.ts';
import { describer, type KnownGame } from './describe.ts';
import { Lines } from './Lines.tsx';

interface Props {
  copies: Copy[];
  known: KnownGame[];
  t: Translator;
  onRestore: (copy: Copy) => void;
  onDiscard: (copy: Copy) => void;
}

export function Copies({ copies, known, t, onRestore, onDiscard }: Props): JSX.Element {
  const action = (name: string, onClick: () => void): JSX.Element => (
    <button type="button" class="button" onClick={onClick}>
      {t(`saved.copies.${name}`)}
    </button>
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
            const { title, contents } = describer(t, known, id);
            return (
              <>
                <h4>{title}</h4>
                <Lines lines={contents(slots)} />
              </>
            );
          })}
          <div class="actions">
            {copy.reason !== 'corrupt' && action('restore', () => onRestore(copy))}
            {action('download', () => download(`${copy.reason}-${copy.at ?? 0}`, copy.text))}
            {action('discard', () => confirm(t('saved.copies.confirm')) && onDiscard(copy))}
          </div>
        </li>
      ))}
    </ul>
  );
}
