import type { JSX } from 'preact';
import type { Translator } from '../../i18n/translator.ts';
import { urlOf } from '../../site/urls.ts';
import { status } from '../../store/store.ts';
import { downloadBackup } from './download.ts';
import { useStored } from './use-slot.ts';

interface Props {
  t: Translator;
  /** On the page of saved games, which has the same actions. */
  bare?: boolean;
}

/** Says when play is not being saved, or when saved data could not be read. Strings: `storage`. */
export function StorageNotice({ t, bare }: Props): JSX.Element | null {
  const { unsaved, flaw } = useStored(status) ?? {};
  const troubles = [unsaved === 'held' ? undefined : flaw, unsaved].flatMap((each) => each ?? []);
  if (troubles.length === 0) return null;
  return (
    <div class="notice" role="alert" data-storage={troubles.join(' ')}>
      {troubles.map((trouble) => t(`storage.${trouble}`)).join(' ')}
      {!bare && (
        <p class="actions">
          {unsaved && (
            <button type="button" class="button" onClick={downloadBackup}>
              {t('storage.backup')}
            </button>
          )}
          {unsaved !== 'blocked' && (
            // Leaving this page would lose what it holds in memory.
            <a class="button" href={urlOf(t.lang, 'saved')} target={unsaved && '_blank'}>
              {t('storage.manage')}
            </a>
          )}
        </p>
      )}
    </div>
  );
}
