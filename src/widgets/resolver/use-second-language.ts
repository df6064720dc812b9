import { useEffect, useState } from 'preact/hooks';
import type { TableKit } from '../../i18n/kit.ts';
import { createTranslator, type Translator } from '../../i18n/translator.ts';
import { readPreference } from '../../scripts/preferences.ts';

/** The table's strings in the reader's second language, fetched once they have chosen one. */
export function useSecondLanguage({ table, words, home }: TableKit): Translator | undefined {
  const [second, setSecond] = useState<{ t: Translator }>();
  useEffect(() => {
    async function load(): Promise<void> {
      const lang = readPreference('second') ?? '';
      const offered =
        lang !== words.lang &&
        document.querySelector(`.languages [hreflang="${CSS.escape(lang)}"]`);
      if (!offered) return setSecond(undefined);
      const kit: TableKit = await (
        await fetch(`${home}../../${lang}/${table.game}/${table.id}.json`)
      ).json();
      if (lang === readPreference('second')) setSecond({ t: createTranslator(kit.words) });
    }
    // Offline, the answer stands in one language.
    const update = (): void => void load().catch(() => setSecond(undefined));
    update();
    addEventListener('secondlanguage', update);
    return () => removeEventListener('secondlanguage', update);
  }, []);
  return second?.t;
}
