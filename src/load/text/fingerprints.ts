/** Each translation records the original that it was made from, as short hashes. */
import { createHash } from 'node:crypto';
import { z } from 'zod';
import type { Place } from '../files/faults.ts';
import type { Folder } from '../files/folder.ts';
import { readYaml } from '../files/yaml.ts';
import { baseKey } from './dictionary.ts';
import type { Edition } from './edition.ts';

const FORMAT = 2;
/** Sections, named `page#anchor`, tell whether an edit to a page is where its original changed. */
export const KINDS = ['sections', 'pages', 'strings'] as const;
export type Kind = (typeof KINDS)[number];

/** What `translated GAME/strings` calls all of a language's strings and terms. */
export const ALL_STRINGS = 'strings';
export const termKey = (id: string): string => `glossary.${id}`;

/** A page, a term, or a string with all its plural forms. */
export interface Text {
  hash: string;
  words: string;
  place: Place;
}

/** What is remembered of one translated text. Each field is a hash. */
export interface Entry {
  /** The original that it was made from. */
  from: string;
  /** The two texts as they were last seen. */
  translation: string;
  original: string;
  /** The translation when the original last changed. */
  before: string;
}

export type TranslationRecord = Record<Kind, Map<string, Entry>>;

/** Stands for an original that no command saw. */
export const UNKNOWN = '?';

export const currentEntry = (original: string, translation: string): Entry => ({
  from: original,
  translation,
  original,
  before: translation,
});

/** Line ends, spaces at the end of a line and the way that accents are stored are no change. */
function hashOf(text: string): string {
  const lines = text
    .normalize('NFC')
    .split(/\r\n|\r|\n/)
    .map((line) => line.trimEnd());
  return createHash('sha256').update(lines.join('\n').trim()).digest('hex').slice(0, 8);
}

const textOf = (words: string, place: Place, hashed = words): Text => ({
  hash: hashOf(hashed),
  words,
  place,
});

function groupedStrings(
  { strings, terms }: Edition,
  by: (key: string) => string,
): Map<string, Text> {
  const texts = new Map<string, Text>();
  for (const [name, group] of Map.groupBy(strings, ([key]) => by(key))) {
    const words = group.map(([, { text }]) => text).join('\n');
    const lines = group.map(([key, { text }]) => `${key}=${text}`).sort();
    if (group[0]) texts.set(name, textOf(words, group[0][1].place, lines.join('\n')));
  }
  for (const [id, { term, definition, place }] of terms)
    texts.set(termKey(id), textOf(`${term}\n${definition}`, place));
  return texts;
}

/** A page's text under each anchor. A string is one part. */
export const partsOf = (text: string): Map<string, string> =>
  new Map(text.split(/^(?=#+ .*{#)/m).map((part) => [/^#+ .*{#(.*)}/.exec(part)?.[1] ?? '', part]));

export const textsOf = (edition: Edition): Record<Kind, Map<string, Text>> => ({
  sections: new Map(
    [...edition.pages].flatMap(([slug, { source, file }]) =>
      [...partsOf(source)].map(([anchor, part]) => [`${slug}#${anchor}`, textOf(part, { file })]),
    ),
  ),
  pages: new Map(
    [...edition.pages].map(([slug, { source, file }]) => [slug, textOf(source, { file })]),
  ),
  strings: groupedStrings(edition, baseKey),
});

const hashes = z.record(z.string(), z.string()).default({});
const recordSchema = z.strictObject({
  format: z
    .literal(
      [1, FORMAT],
      `This release reads formats 1 and ${FORMAT}. A higher number needs a newer Vademecum`,
    )
    .default(1),
  pages: hashes,
  sections: hashes,
  strings: hashes,
});

export const recordFile = ({ path }: Edition): string => `${path}/translated.json`;

/** Format 1 held only the original's hash, and one for each group of strings such as `notes.end-rows`. */
function fromFormat1(
  data: z.output<typeof recordSchema>,
  original: Edition,
  edition: Edition,
): TranslationRecord {
  const groupOf = (key: string): string => baseKey(key).split('.').slice(0, 2).join('.');
  const [now, own, groups] = [
    textsOf(original),
    textsOf(edition),
    groupedStrings(original, groupOf),
  ];
  const entries = (kind: Kind): Map<string, Entry> => {
    const marked = new Map(Object.entries(data[kind]));
    const found = new Map<string, Entry>();
    for (const [name, { hash }] of now[kind]) {
      const was = marked.get(groupOf(name));
      if (was === undefined) continue;
      const entry = currentEntry(hash, own[kind].get(name)?.hash ?? UNKNOWN);
      if (kind === 'pages') found.set(name, { ...entry, from: was });
      else if (own.strings.has(name))
        found.set(
          name,
          was === groups.get(groupOf(name))?.hash ? entry : { ...entry, from: UNKNOWN },
        );
    }
    return found;
  };
  return { sections: new Map(), pages: entries('pages'), strings: entries('strings') };
}

/** Gives nothing, and reports why, when the file is there but cannot be read. */
export function readRecord(
  folder: Folder,
  original: Edition,
  edition: Edition,
): TranslationRecord | undefined {
  const file = recordFile(edition);
  if (!folder.has(file)) return { sections: new Map(), pages: new Map(), strings: new Map() };
  const data = readYaml(folder, file, recordSchema)?.data;
  if (data?.format !== FORMAT) return data && fromFormat1(data, original, edition);
  const entries = (kind: Kind): Map<string, Entry> =>
    new Map(
      Object.entries(data[kind]).map(([name, line]) => {
        const [from = UNKNOWN, translation = UNKNOWN, seen = from, before = translation] =
          line.split(' ');
        return [name, { from, translation, original: seen, before }];
      }),
    );
  return { sections: entries('sections'), pages: entries('pages'), strings: entries('strings') };
}

/** One line for each text, so that versions of the file merge well. */
export function recordText(record: TranslationRecord): string {
  const lines = (kind: Kind): Record<string, string> =>
    Object.fromEntries(
      [...record[kind]]
        .map(([name, { from, translation, original, before }]) => [
          name,
          [from, translation, ...(from === original ? [] : [original, before])].join(' '),
        ])
        .sort(),
    );
  const kinds = Object.fromEntries(KINDS.map((kind) => [kind, lines(kind)]));
  return `${JSON.stringify({ format: FORMAT, ...kinds }, null, 2)}\n`;
}
