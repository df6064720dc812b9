/** Each text of a language, with a short hash that changes when its words do. */
import { hash } from 'node:crypto';
import { addendumKey } from '../../core/book/addenda.ts';
import type { TextKind, Wording } from '../../core/book/model.ts';
import { nameOf, wordsOf, type Part } from '../../core/book/parts.ts';
import type { Place } from '../../core/files/faults.ts';
import { baseKey } from '../../core/i18n/strings.ts';
import { cached } from '../../core/maps.ts';

export const KINDS = ['rules', 'strings'] as const;

/** What `translated GAME/strings` calls all of a language's strings and terms. */
export const ALL_STRINGS = 'strings';
export const termKey = (id: string): string => `glossary.${id}`;

/** A rule, a term, an addendum, or a string with all its plural forms. */
export interface Text {
  hash: string;
  words: string;
  place: Place;
  part?: Part;
}

export type Texts = Record<TextKind, Map<string, Text>>;

/** Line ends, spaces at the end of a line and the way that accents are stored are no change. */
export const evened = (text: string): string =>
  text
    .normalize('NFC')
    .split(/\r\n|\r|\n/)
    .map((line) => line.trimEnd())
    .join('\n')
    .trim();

export const fingerprintOf = (text: string): string => hash('sha256', evened(text)).slice(0, 8);

const hashedText = (words: string, place: Place, hashed = words): Text => ({
  hash: fingerprintOf(hashed),
  words,
  place,
});

export function groupedStrings(
  { strings, terms, addenda }: Pick<Wording, 'strings' | 'terms' | 'addenda'>,
  by: (key: string) => string = baseKey,
): Map<string, Text> {
  const texts = new Map<string, Text>();
  for (const [name, group] of Map.groupBy(strings, ([key]) => by(key))) {
    const words = group.map(([, { text }]) => text).join('\n');
    const lines = group.map(([key, { text }]) => `${key}=${text}`).sort();
    if (group[0]) texts.set(name, hashedText(words, group[0][1].place, lines.join('\n')));
  }
  for (const [id, { term, definition, place }] of terms)
    texts.set(termKey(id), hashedText(`${term}\n${definition}`, place));
  for (const [id, { title = '', text, place }] of addenda)
    texts.set(addendumKey(id), hashedText(`${title}\n${text}`, place));
  return texts;
}

/** Where its links lead counts too. How its lines are broken does not, nor a component beside its text. */
export const hashOfRule = (part: Part): string =>
  fingerprintOf([wordsOf(part), ...[...part.tags.values()].map(({ open }) => open)].join('\n'));

const known = new WeakMap<Wording, Map<string, Text>>();

const rulesOf = ({ pages }: Wording): Map<string, Text> =>
  new Map(
    [...pages.values()].flatMap(({ slug, file, parts }) =>
      [...parts.values()]
        .filter(({ head }) => head)
        .map((part): [string, Text] => [
          nameOf(slug, part.anchor),
          { hash: hashOfRule(part), words: wordsOf(part), place: { file, line: part.line }, part },
        ]),
    ),
  );

export const textsOf = (wording: Wording): Texts => ({
  rules: cached(known, wording, rulesOf),
  strings: groupedStrings(wording),
});
