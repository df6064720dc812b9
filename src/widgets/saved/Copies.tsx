import type { JSX } from 'preact';
import { formatMoment } from '../../i18n/times.ts';
import type { Translator } from '../../i18n/translator.ts';
import { discardCopy, type Copy } from '../../store/copies.ts';
import { store } from '../../store/store.ts';
import { download } from '../storage/download.ts';

interface Props {
  copies: Copy[];
  t: Translator;
  onRestore: (text: string) => void;
}

export function Copies({ copies, t, onRestore }: Props): JSX.Element {
  return (
    <ul class="saved-list">
      {copies.map((copy) => (
        <li key={copy.key} class="panel" data-copy={copy.reason}>
          <h3>{t(`saved.copies.${copy.reason}`)}</h3>
          <p class="quiet">{copy.at ? formatMoment(t.lang, copy.at) : t('saved.copies.inPlace')}</p>
          <div class="actions">
            <button
              type="button"
              class="button"
              onClick={() => download(`${copy.reason}-${copy.at ?? 0}`, copy.text)}
            >
              {t('saved.copies.download')}
            </button>
            {copy.reason !== 'corrupt' && (
              <button type="button" class="button" onClick={() => onRestore(copy.text)}>
                {t('saved.copies.restore')}
              </button>
            )}
            <button
              type="button"
              class="button"
              onClick={() =>
                confirm(t('saved.copies.confirm')) && discardCopy(store, () => localStorage, copy)
              }
            >
              {t('saved.copies.discard')}
            </button>
          </div>
        </li>
      ))}
    </ul>
  );
}
