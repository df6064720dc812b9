import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Translator } from '../../core/i18n/translator.ts';
import { readPreference, writePreference } from '../preferences.ts';

/** Offers to keep the screen awake, and remembers the choice on this device. Strings: `storage`. */
export function WakeLock({ t }: { t: Translator }): JSX.Element {
  const [wanted, setWanted] = useState(false);
  const [refused, setRefused] = useState(false);
  useEffect(() => setWanted(readPreference('awake') === 'on'), []);

  useEffect(() => {
    if (!wanted) return;
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    const request = async (): Promise<WakeLockSentinel | undefined> => {
      try {
        return await navigator.wakeLock.request('screen');
      } catch {
        setWanted(false);
        setRefused(true);
        return undefined;
      }
    };
    // The browser lets go whenever the page is hidden.
    const hold = (): void => {
      if (!document.hidden) lock = request();
    };
    hold();
    document.addEventListener('visibilitychange', hold);
    return () => {
      document.removeEventListener('visibilitychange', hold);
      void lock?.then((held) => held?.release());
    };
  }, [wanted]);

  return (
    <div class="field flag">
      <label class="chip">
        <input
          type="checkbox"
          checked={wanted}
          onChange={({ currentTarget: { checked } }) => {
            writePreference('awake', checked ? 'on' : 'off');
            setRefused(false);
            setWanted(checked);
          }}
        />
        {t('storage.awake')}
      </label>
      {refused && (
        <p class="hint" role="status">
          {t('storage.awakeRefused')}
        </p>
      )}
    </div>
  );
}
