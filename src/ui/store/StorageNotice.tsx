import { useEffect } from 'preact/hooks';
import type { Translator } from '../../core/i18n/translator.ts';
import { status, subscribe } from './store.ts';

/** The strings that a widget needs for this and for `WakeLock`. The notices fetch their own. */
export const STORAGE_STRINGS = ['storage.unsaved', 'storage.awake', 'storage.awakeRefused'];

/** Loads the notices at the top of the page, once there is play to keep or trouble to tell. */
export function StorageNotice({ t }: { t: Translator }): null {
  useEffect(() => {
    function follow(changed?: boolean): void {
      const { unsaved, flaw } = status();
      // The warning must not wait for the network, so it starts as a line that is at hand.
      if (unsaved) document.getElementById('toast')?.replaceChildren(t('storage.unsaved'));
      if (changed || unsaved || flaw)
        import('./notices.ts').then(({ watch }) => watch(t.lang)).catch(() => {});
    }
    follow();
    return subscribe(follow);
  }, []);
  return null;
}
