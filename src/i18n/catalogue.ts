/** i18next, at build time only. */
import { createInstance } from 'i18next';
import { fill, type Params, type Translator, type Words } from './translator.ts';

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
    resources: { [lang]: { translation: strings } },
  });
  const t = (key: string, params: Params = {}): string => {
    const count = typeof params.count === 'number' ? params.count : undefined;
    // Its own interpolation would also act on `$t(…)`, and in an author's words.
    return fill(lang, i18next.t([key, `${key}_other`], { count, skipInterpolation: true }), params);
  };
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
