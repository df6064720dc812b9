/** The language that a book is written in, and its words for rules. */
import { numberingOf, type Numbering } from '../../core/book/numbers.ts';
import { LANGUAGE } from '../../core/files/schema.ts';
import type { Locale } from '../text/locales.ts';
import type { Manuscript } from './manuscript.ts';
import { textOf } from './nodes.ts';

/** A folder's own locales, after the bundled ones. */
export type Locales = [lang: string, locale: Locale][];

/** The share of a text that its language's small words make up is well above this, and another's below. */
const FILLER_SHARE = 0.17;

/** The language, and what told it. A file's stated language is often just that of its program. */
export function languageOf(
  { blocks, lang: stated = '' }: Manuscript,
  name: string,
  locales: Locales,
): [lang: string, source: string] | undefined {
  const words =
    blocks
      .map(textOf)
      .join(' ')
      .slice(0, 200_000)
      .toLowerCase()
      .match(/\p{L}+/gu) ?? [];
  const [best] = locales
    .map(([lang, { search }]) => {
      const filler = new Set(search?.filler);
      const found = words.filter((word) => filler.has(word));
      // French has Spanish's "de" and "la", but few of the rest.
      const kinds = new Set(found).size / Math.min(filler.size || 1, Math.sqrt(words.length) * 2);
      return { lang, kinds, share: kinds < 0.22 ? 0 : found.length / words.length };
    })
    .sort((a, b) => b.share - a.share);
  const [general = ''] = stated.toLowerCase().split(/[-_]/);
  const isUnknown = LANGUAGE.test(general) && !locales.some(([lang]) => lang === general);
  if (best && best.share > FILLER_SHARE && (!isUnknown || best.kinds > 0.5))
    return [best.lang, 'its text'];
  if (LANGUAGE.test(general)) return [general, 'what the file states'];
  const names = new Intl.DisplayNames('en', { type: 'language', fallback: 'none' });
  const [, first, last] = /^([a-z]{2})[-_]\d|[._-]([a-z]{2})\.\w+$/.exec(name.toLowerCase()) ?? [];
  const named = first ?? last;
  if (named && names.of(named)) return [named, "the file's name"];
  return best?.share ? [best.lang, 'its text'] : undefined;
}

export function numberingFor(lang: string | undefined, locales: Locales): Numbering {
  const wordsOf = (some: Locales) => some.flatMap(([, { numbering }]) => numbering ?? []);
  const own = wordsOf(locales.filter(([code]) => code === lang || code === lang?.split('-')[0]));
  return numberingOf(...(own.length > 0 ? own : wordsOf(locales)));
}
