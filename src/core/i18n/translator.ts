import { cached } from '../maps.ts';
import { formatNumber } from './format.ts';

export type Params = Readonly<Record<string, string | number | undefined>>;

/** Bound to one language. `count` picks the plural form, and numbers take the language's decimal mark. */
export interface Translator {
  (key: string, params?: Params): string;
  lang: string;
  has: (key: string) => boolean;
}

/** The strings that a page hands to a widget. */
export interface Words {
  lang: string;
  strings: Readonly<Record<string, string>>;
}

/** A string is plain text but for the `{{names}}` that it is given values for. */
export const fill = (lang: string, text: string, params: Params): string =>
  text.replace(/{{\s*(\w+)\s*}}/g, (typed, name: string) => {
    const value = Object.hasOwn(params, name) ? (params[name] ?? '') : typed;
    return typeof value === 'number' ? formatNumber(lang, value) : value;
  });

const plurals = new Map<string, Intl.PluralRules>();

/** The keys under which i18next would look for a string, in order. */
export function keysFor(lang: string, key: string, count?: Params[string]): string[] {
  if (typeof count !== 'number') return [key, `${key}_other`];
  const form = cached(plurals, lang, () => new Intl.PluralRules(lang)).select(count);
  return [...(count === 0 ? [`${key}_zero`] : []), `${key}_${form}`, ...keysFor(lang, key)];
}

function translatorFor({ lang, strings }: Words): Translator {
  const find = (key: string, count?: Params[string]): string | undefined =>
    keysFor(lang, key, count)
      .map((each) => strings[each])
      .find((text) => text !== undefined);
  const t = (key: string, params: Params = {}): string =>
    fill(lang, find(key, params.count) ?? key, params);
  return Object.assign(t, { lang, has: (key: string) => find(key) !== undefined });
}

const translators = new WeakMap<Words, Translator>();

/** Reads i18next's plural keys, without the 16 kB that i18next adds to a page. The same words give the same one. */
export const createTranslator = (words: Words): Translator =>
  cached(translators, words, translatorFor);
