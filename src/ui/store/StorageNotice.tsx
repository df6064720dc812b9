import { useEffect } from 'preact/hooks';
import type { Translator } from '../../core/i18n/translator.ts';
import { warnOfTrouble } from './store.ts';

/** The strings that a widget needs for this and for `WakeLock`. The notices fetch their own. */
export const STORAGE_STRINGS = ['storage.unsaved', 'storage.awake', 'storage.awakeRefused'];

export function StorageNotice({ t }: { t: Translator }): null {
  useEffect(() => warnOfTrouble(t), []);
  return null;
}
