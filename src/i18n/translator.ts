import { formatNumber } from './numbers.ts';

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

/** Reads i18next's plural keys, without the 16 kB that i18next adds to a page. */
export function createTranslator({ lang, strings }: Words): Translator {
  let plurals: Intl.PluralRules | undefined;
  const formOf = (count: number): string => (plurals ??= new Intl.PluralRules(lang)).select(count);
  const find = (key: string, count?: Params[string]): string | undefined =>
    (count === 0 ? strings[`${key}_zero`] : undefined) ??
    (typeof count === 'number' ? strings[`${key}_${formOf(count)}`] : undefined) ??
    strings[key] ??
    strings[`${key}_other`];
  const t = (key: string, params: Params = {}): string =>
    fill(lang, find(key, params.count) ?? key, params);
  return Object.assign(t, { lang, has: (key: string) => find(key) !== undefined });
}
