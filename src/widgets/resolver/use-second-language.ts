import type { RefObject } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { TableKit } from '../../i18n/kit.ts';
import { createTranslator, type Translator } from '../../i18n/translator.ts';
import { readPreference } from '../../scripts/preferences.ts';
import { fetchJson, waitFor } from '../../scripts/waiting.ts';

/** The table's strings in the reader's second language, fetched once they have chosen one. */
export function useSecondLanguage(
  { table, words, home }: TableKit,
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
          load: () => fetchJson<TableKit>(`${home}../../${lang}/${table.game}/${table.id}.json`),
          use: (kit) => setSecond({ t: createTranslator(kit.words) }),
        });
    }
    update();
    addEventListener('secondlanguage', update);
    return () => removeEventListener('secondlanguage', update);
  }, []);
  return second?.t;
}
