/** Gathers the entries of one translation. */
import {
  ownWordings,
  withParents,
  type Content,
  type Game,
  type Wording,
} from '../../core/book/model.ts';
import { untagged } from '../../core/book/parts.ts';
import type { Folder } from '../../core/files/folder.ts';
import type { Strings } from '../../core/i18n/strings.ts';
import { fold } from '../../core/search/grammar.ts';
import {
  bundledLocales,
  numberingSchema,
  readLocales,
  searchSchema,
  type Locale,
} from '../text/locales.ts';
import { emptyWording } from '../text/wording.ts';
import { track } from '../translations/behind.ts';
import type { Desk, Entry } from './entry.ts';
import { ruleEntries } from './rule-entries.ts';
import { stringEntries } from './string-entries.ts';

export function deskOfGame(folder: Folder, content: Content, game: Game, lang: string): Desk {
  const wordingOf = (code: string): Wording =>
    game.wordings.get(code) ?? emptyWording(`games/${game.id}/${code}`, code);
  return { folder, content, game, original: wordingOf(game.original), wording: wordingOf(lang) };
}

/** What a new language needs beside its strings, each with what a translator is told of it. */
const SETTINGS = new Map([
  ['name', "The language's name for itself."],
  ...Object.entries(numberingSchema.shape).map(
    ([key, { description }]) => [`numbering.${key}`, description] as const,
  ),
  ...(['endings', 'filler', 'weak', 'denials'] as const).map(
    (key) => [`search.${key}`, searchSchema.shape[key].description] as const,
  ),
]);

/** Strings that are lists of words, by how their keys start, each with what a translator is told of it. */
const WORD_LISTS = [
  [
    'strings.marks.numbers.',
    'Every form of this number, with commas between them. A final * stands for any ending.',
  ],
  [
    'strings.situation.words.',
    "What players type in a combat such as '13 vs 4 forest, rolled 6'. Give your language's own words, in each usual form.",
  ],
] as const;

/** The interface is a wording whose keys are the paths in a locale's file. */
function wordingOfLocale(
  lang: string,
  layers: (Locale | undefined)[],
  hasSettings: boolean,
): Wording {
  const wording = emptyWording(`locales/${lang}`, lang);
  wording.partial = layers.at(-1)?.partial;
  const place = { file: `locales/${lang}.yaml` };
  for (const [at, locale] of layers.entries()) {
    for (const key of hasSettings ? SETTINGS.keys() : []) {
      const [group = '', list = ''] = key.split('.');
      const value = (locale as Record<string, Record<string, string[]>> | undefined)?.[group];
      const text = typeof value === 'string' ? value : value?.[list]?.join(' ');
      if (text) wording.strings.set(key, { text, place });
    }
    // A bundled string is overridden in the folder's own file.
    const strings: Strings = locale?.strings ?? new Map();
    for (const [key, entry] of strings)
      wording.strings.set(`strings.${key}`, at < layers.length - 1 ? { ...entry, place } : entry);
  }
  return wording;
}

export function deskOfInterface(
  folder: Folder,
  content: Content,
  bundled: Folder,
  lang: string,
): Desk {
  const [base, own] = [bundledLocales(bundled), readLocales(folder)];
  const [from = ''] = [...base].find(([, { fallback }]) => fallback) ?? [];
  const isNew = !withParents(lang).some((code) => base.has(code));
  const original = wordingOfLocale(from, [base.get(from), own.get(from)], isNew);
  const wording = wordingOfLocale(lang, [own.get(lang)], isNew);
  track(folder, original, wording, content.languages, { byRecordAlone: true });
  const { strings } = wordingOfLocale(lang, [base.get(lang), own.get(lang)], isNew);
  return { folder, content, original, wording: { ...wording, strings } };
}

/** The pattern leaves out a long word's ending, which may be inflected. */
const patternOf = (term: string): RegExp =>
  new RegExp(
    `(?<!\\p{L})${(fold(term).match(/[\p{L}\p{N}]+/gu) ?? ['\0'])
      .map((word) => `${word.length > 4 ? word.slice(0, -1) : word}\\p{L}{0,3}`)
      .join('[^\\p{L}]+')}(?!\\p{L})`,
    'u',
  );

export function entriesOf(desk: Desk): Entry[] {
  const [terms, others] = stringEntries(desk);
  return [...terms, ...ruleEntries(desk), ...others];
}

/** With all that helps a translator: the glossary's terms, and what the parent language has. */
export function annotatedEntries(desk: Desk): Entry[] {
  const { game, original, wording } = desk;
  const parent = game && ownWordings(game, wording.lang).find(({ lang }) => lang !== wording.lang);
  const inherited = new Map(
    parent && entriesOf({ ...desk, wording: parent }).map(({ id, target }) => [id, target]),
  );
  const terms = [...original.terms].map(([id, { term }]) => {
    const own = (wording.terms.get(id) ?? parent?.terms.get(id))?.term;
    return { link: `term:${id}`, pattern: patternOf(term), note: own ? `${term} = ${own}` : term };
  });
  return entriesOf(desk).map((entry) => {
    const { id, source, target, notes } = entry;
    const words = fold(untagged(source).replace(/{{.*?}}/g, ''));
    const used = id.startsWith('glossary.')
      ? []
      : terms.filter(
          ({ link, pattern }) => pattern.test(words) || notes.some((note) => note.endsWith(link)),
        );
    const more = [
      !game &&
        SETTINGS.has(id) &&
        `${SETTINGS.get(id)} Give your language's own, and do not translate word for word.`,
      !game && WORD_LISTS.find(([start]) => id.startsWith(start))?.[1],
      used[0] && `Glossary: ${used.map(({ note }) => note).join('; ')}`,
      !target &&
        inherited.get(id) &&
        `Until this is translated, readers get the ${parent?.lang}: ${inherited.get(id)}`,
    ];
    return { ...entry, notes: [...notes, ...more.flatMap((note) => note || [])] };
  });
}
