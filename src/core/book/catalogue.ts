/** i18next, at build time only. */
import { createInstance } from 'i18next';
import { fill, type Params, type Translator, type Words } from '../i18n/translator.ts';
import { cached } from '../maps.ts';
import { withOriginals } from './behind.ts';
import { wordingsFor, type Content, type Game } from './model.ts';
import { stringsFor } from './table-strings.ts';

export interface Catalogue extends Translator {
  /** The strings with these keys, or under them, for a widget. */
  pick: (keys: string[]) => Words;
}

function buildTranslator(lang: string, strings: Record<string, string>): Catalogue {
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
  const found = new Map<string, string>();
  const t = (key: string, params: Params = {}): string => {
    const count = typeof params.count === 'number' ? params.count : undefined;
    // Its own interpolation would also act on `$t(…)`, and in an author's words.
    const find = (): string => i18next.t([key, `${key}_other`], { count, skipInterpolation: true });
    return fill(lang, cached(found, count === undefined ? key : `${key}\n${count}`, find), params);
  };
  const entries = Object.entries(strings);
  const pick = (keys: string[]): Words => {
    const starts = keys.map((key) => key.replace(/[^\w]/g, '\\$&')).join('|');
    const wanted = new RegExp(`^(?:${starts})(?:[._]|$)`);
    return { lang, strings: Object.fromEntries(entries.filter(([key]) => wanted.test(key))) };
  };
  return Object.assign(t, {
    lang,
    pick,
    has: (key: string) => key in strings || `${key}_other` in strings,
  });
}

/**
 * The interface's strings, under the game's. A parent language and then the original stand in for
 * gaps, and the original follows each string that is behind it.
 */
export function catalogueOf(
  content: Content,
  lang: string,
  game?: Game,
  table?: string,
): Catalogue {
  return cached(content.catalogues, [lang, game?.id, table].join('/'), () => {
    const common = content.languages.find(({ code }) => code === lang)?.strings;
    const original = game?.wordings.get(game.original);
    const wordings = (game ? wordingsFor(game, lang) : [])
      .reverse()
      .map((wording) => original && withOriginals(wording, original, common?.['marks.beside']));
    const own = game?.tables.find(({ id }) => id === table);
    return buildTranslator(lang, { ...common, ...stringsFor(wordings, table, own) });
  });
}
