import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Translator } from '../../core/i18n/translator.ts';
import { readPreference, writePreference } from '../preferences.ts';

/** Offers to keep the screen awake, and remembers the choice on this device. Strings: `storage`. */
export function WakeLock({ t }: { t: Translator }): JSX.Element {
  const [wanted, setWanted] = useState<'remembered' | 'ticked' | false>(false);
  const [refused, setRefused] = useState(false);
  useEffect(() => setWanted(readPreference('awake') === 'on' && 'remembered'), []);

  useEffect(() => {
    if (!wanted) return;
    const listening = new AbortController();
    const { signal } = listening;
    let lock: WakeLockSentinel | undefined;
    async function hold(tapped: boolean): Promise<void> {
      if (document.hidden) return;
      try {
        lock = await navigator.wakeLock.request('screen');
        if (signal.aborted) void lock.release();
      } catch {
        // Safari wants a tap first, so only a refusal after one is final.
        if (!tapped) return addEventListener('click', onTap, { signal, once: true });
        setWanted(false);
        setRefused(true);
      }
    }
    const onTap = (): void => void hold(true);
    void hold(wanted === 'ticked');
    // The browser lets go whenever the page is hidden.
    document.addEventListener('visibilitychange', () => void hold(false), { signal });
    return () => {
      listening.abort();
      void lock?.release();
    };
  }, [wanted]);

  return (
    <div class="field flag">
      <label class="chip">
        <input
          type="checkbox"
          checked={!!wanted}
          onChange={({ currentTarget: { checked } }) => {
            writePreference('awake', checked ? 'on' : 'off');
            setRefused(false);
            setWanted(checked && 'ticked');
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
