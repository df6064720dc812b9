/** i18next, at build time only. */
import { createInstance } from 'i18next';
import { asText, type Params, type Translator, type Words } from './translator.ts';

export interface Catalogue extends Translator {
  /** The strings with these keys, or under them, for a widget. */
  pick: (keys: string[]) => Words;
}

export function buildTranslator(lang: string, strings: Record<string, string>): Catalogue {
  const i18next = createInstance();
  void i18next.init({
    lng: lang,
    fallbackLng: false,
    initAsync: false,
    // Keys hold result codes and step numbers, with their own dots and colons.
    keySeparator: false,
    nsSeparator: false,
    // Astro and Preact escape what they render.
    interpolation: { escapeValue: false },
    resources: { [lang]: { translation: strings } },
  });
  const t = (key: string, params: Params = {}): string =>
    i18next.t([key, `${key}_other`], {
      count: typeof params.count === 'number' ? params.count : undefined,
      replace: Object.fromEntries(
        Object.entries(params).map(([name, value]) => [name, asText(lang, value)]),
      ),
    });
  const pick = (keys: string[]): Words => {
    const wanted = (key: string): boolean =>
      keys.some((each) => key.startsWith(each) && /^([._]|$)/.test(key.slice(each.length)));
    return {
      lang,
      strings: Object.fromEntries(Object.entries(strings).filter(([key]) => wanted(key))),
    };
  };
  return Object.assign(t, {
    lang,
    pick,
    has: (key: string) => key in strings || `${key}_other` in strings,
  });
}
