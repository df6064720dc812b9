/** Each translation records the original that it was made from, as short hashes. */
import { createHash } from 'node:crypto';
import { z } from 'zod';
import { addendumKey } from '../../core/book/addenda.ts';
import type { Fingerprint, TextKind, TranslationRecord, Wording } from '../../core/book/model.ts';
import type { Place } from '../../core/files/faults.ts';
import type { Folder } from '../../core/files/folder.ts';
import { readYaml } from '../../core/files/yaml.ts';
import { baseKey } from '../../core/i18n/strings.ts';

const FORMAT = 2;
const LARGEST_MB = 50;
/** Sections, named `page#anchor`, tell whether an edit to a page is where its original changed. */
export const KINDS = ['sections', 'pages', 'strings'] as const;

/** What `translated GAME/strings` calls all of a language's strings and terms. */
export const ALL_STRINGS = 'strings';
export const termKey = (id: string): string => `glossary.${id}`;

/** A page, a term, an addendum, or a string with all its plural forms. */
export interface Text {
  hash: string;
  words: string;
  place: Place;
}

/** Stands for an original that no command saw. */
export const UNKNOWN = '?';

export const currentEntry = (original: string, translation: string): Fingerprint => ({
  from: original,
  translation,
  original,
  before: translation,
});

/** Line ends, spaces at the end of a line and the way that accents are stored are no change. */
function fingerprintOf(text: string): string {
  const lines = text
    .normalize('NFC')
    .split(/\r\n|\r|\n/)
    .map((line) => line.trimEnd());
  return createHash('sha256').update(lines.join('\n').trim()).digest('hex').slice(0, 8);
}

const hashedText = (words: string, place: Place, hashed = words): Text => ({
  hash: fingerprintOf(hashed),
  words,
  place,
});

function groupedStrings(
  { strings, terms, addenda }: Wording,
  by: (key: string) => string,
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

/** A page's text under each anchor. A string is one part. */
export const partsOf = (text: string): Map<string, string> =>
  new Map(text.split(/^(?=#+ .*{#)/m).map((part) => [/^#+ .*{#(.*)}/.exec(part)?.[1] ?? '', part]));

export const textsOf = (wording: Wording): Record<TextKind, Map<string, Text>> => ({
  sections: new Map(
    [...wording.pages].flatMap(([slug, { source, file }]) =>
      [...partsOf(source)].map(([anchor, part]) => [
        `${slug}#${anchor}`,
        hashedText(part, { file }),
      ]),
    ),
  ),
  pages: new Map(
    [...wording.pages].map(([slug, { source, file }]) => [slug, hashedText(source, { file })]),
  ),
  strings: groupedStrings(wording, baseKey),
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

export const recordFile = ({ path }: Wording): string => `${path}/translated.json`;

/** Format 1 held only the original's hash, and one for each group of strings such as `notes.end-rows`. */
function fromFormat1(
  data: z.output<typeof recordSchema>,
  original: Wording,
  wording: Wording,
): TranslationRecord {
  const groupOf = (key: string): string => baseKey(key).split('.').slice(0, 2).join('.');
  const [now, own, groups] = [
    textsOf(original),
    textsOf(wording),
    groupedStrings(original, groupOf),
  ];
  const entries = (kind: TextKind): Map<string, Fingerprint> => {
    const marked = new Map(Object.entries(data[kind]));
    const found = new Map<string, Fingerprint>();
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

/** A record has a line for each rule: more than the reader of authors' files takes, which explains a faulty one. */
function asWritten(bytes: Uint8Array): z.output<typeof recordSchema> | undefined {
  try {
    return recordSchema.parse(JSON.parse(new TextDecoder().decode(bytes)));
  } catch {
    return undefined;
  }
}

/** Gives nothing, and reports why, when the file is there but cannot be read. */
export function readRecord(
  folder: Folder,
  original: Wording,
  wording: Wording,
): TranslationRecord | undefined {
  const file = recordFile(wording);
  if (!folder.has(file)) return { sections: new Map(), pages: new Map(), strings: new Map() };
  const bytes = folder.files.has(file) ? folder.bytes(file, LARGEST_MB) : new Uint8Array();
  if (!bytes) return undefined;
  const data = asWritten(bytes) ?? readYaml(folder, file, recordSchema)?.data;
  if (data?.format !== FORMAT) return data && fromFormat1(data, original, wording);
  const entries = (kind: TextKind): Map<string, Fingerprint> =>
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
  const lines = (kind: TextKind): Record<string, string> =>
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
