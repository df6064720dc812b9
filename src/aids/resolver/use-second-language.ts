import type { RefObject } from 'preact';
import { useEffect } from 'preact/hooks';
import { createTranslator } from '../../core/i18n/translator.ts';
import type { WordedTable } from '../../ui/grid/worded-table.ts';
import { readPreference } from '../../ui/preferences.ts';
import { fetchJson, waitFor } from '../../ui/waiting.ts';
import type { Combat } from './combat.ts';

export interface SecondLanguage {
  /** Where to say that it is loading. */
  place: RefObject<Element>;
  onSecond: (found: Pick<Combat, 'second'>) => void;
}

/** Fetches the table's strings in the reader's second language, once they have chosen one. */
export function useSecondLanguage({ table, home, place, onSecond }: Combat & SecondLanguage): void {
  useEffect(() => {
    let end: (() => void) | undefined;
    function update(): void {
      const lang = readPreference('second') ?? '';
      end?.();
      onSecond({});
      if (document.querySelector(`[data-second-language] [lang="${CSS.escape(lang)}"]`))
        end = waitFor({
          place: place.current,
          failed: document.querySelector<HTMLElement>('[data-second-language]')?.dataset.failed,
          load: () => fetchJson<WordedTable>(`${home}../../${lang}/${table.game}/${table.id}.json`),
          use: (worded) => onSecond({ second: createTranslator(worded.words) }),
        });
    }
    update();
    addEventListener('secondlanguage', update);
    return () => removeEventListener('secondlanguage', update);
  }, []);
}
