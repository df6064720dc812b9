import type { RefObject } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { createTranslator, type Translator } from '../../core/i18n/translator.ts';
import type { WordedTable } from '../../ui/grid/worded-table.ts';
import { readPreference } from '../../ui/preferences.ts';
import { fetchJson, waitFor } from '../../ui/waiting.ts';

/** The table's strings in the reader's second language, fetched once they have chosen one. */
export function useSecondLanguage(
  { table, words, home }: WordedTable,
  place: RefObject<Element>,
): Translator | undefined {
  const [second, setSecond] = useState<{ t: Translator }>();
  useEffect(() => {
    let end: (() => void) | undefined;
    function update(): void {
      const lang = readPreference('second') ?? '';
      end?.();
      setSecond(undefined);
      if (lang !== words.lang && document.querySelector(`.languages [lang="${CSS.escape(lang)}"]`))
        end = waitFor({
          place: place.current,
          failed: document.querySelector<HTMLElement>('[data-second-language]')?.dataset.failed,
          load: () => fetchJson<WordedTable>(`${home}../../${lang}/${table.game}/${table.id}.json`),
          use: (worded) => setSecond({ t: createTranslator(worded.words) }),
        });
    }
    update();
    addEventListener('secondlanguage', update);
    return () => removeEventListener('secondlanguage', update);
  }, []);
  return second?.t;
}
