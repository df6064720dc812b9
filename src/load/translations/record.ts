/** `translated.json`, where each translation records the original that it was made from. */
import { z } from 'zod';
import type { Fingerprint, TranslationRecord, Wording } from '../../core/book/model.ts';
import { nameOf, splitName } from '../../core/book/parts.ts';
import type { Folder } from '../../core/files/folder.ts';
import { readJson } from '../../core/files/yaml.ts';
import { baseKey } from '../../core/i18n/strings.ts';
import { fingerprintOf, groupedStrings, KINDS, textsOf, type Text } from './fingerprints.ts';

const FORMAT = 3;

/** Stands for an original that no command saw. */
export const UNKNOWN = '?';

export const currentEntry = (original: Text, translation: string): Fingerprint => ({
  from: original.hash,
  translation,
  original: original.hash,
  before: translation,
  was: original.words,
});

/** `hashes` are `from` and `translation`, and then the other two if it is behind. */
const entrySchema = z.union([
  z.string().transform((hashes) => ({ hashes })),
  z.strictObject({
    hashes: z.string(),
    was: z.string().optional(),
    by: z.string().optional(),
    book: z.string().optional(),
    isMeant: z.boolean().optional(),
  }),
]);
const entries = z.record(z.string(), entrySchema).default({});
const recordSchema = z.strictObject({
  format: z
    .literal(
      [1, 2, FORMAT],
      `This release reads formats 1 to ${FORMAT}. A higher number needs a newer Vademecum`,
    )
    .default(1),
  rules: entries,
  strings: entries,
  pages: entries,
  sections: entries,
});

const read = (written: z.output<typeof entries>): Map<string, Fingerprint> =>
  new Map(
    Object.entries(written).map(([name, { hashes, ...rest }]) => {
      const [from = UNKNOWN, translation = UNKNOWN, original = from, before = translation] =
        hashes.split(' ');
      return [name, { from, translation, original, before, ...rest }];
    }),
  );

/**
 * Formats 1 and 2 hashed a page's file, and 2 each stretch of it under an anchor too. Format 1 had
 * one hash for each group of strings, such as `notes.end-rows`.
 */
function migrated(
  data: z.output<typeof recordSchema>,
  original: Wording,
  wording: Wording,
): TranslationRecord {
  const [now, own] = [textsOf(original), textsOf(wording)];
  const [pages, sections, strings] = [read(data.pages), read(data.sections), read(data.strings)];
  const entryOf = (source: Text, { hash }: Text, isSame: boolean): Fingerprint => ({
    ...currentEntry(source, hash),
    ...(!isSame && { from: UNKNOWN, was: undefined }),
  });

  const unchanged = new Set<string>();
  for (const { slug, source, parts } of original.pages.values()) {
    const { from } = pages.get(slug) ?? {};
    if (from === fingerprintOf(source))
      for (const anchor of parts.keys()) unchanged.add(nameOf(slug, anchor));
    for (const stretch of from === UNKNOWN ? [] : source.split(/^(?=#+ .*{#)/m)) {
      const name = nameOf(slug, /^#+ .*{#(.*)}/.exec(stretch)?.[1] ?? '');
      if (sections.get(name)?.from === fingerprintOf(stretch)) unchanged.add(name);
    }
  }
  const rules = new Map<string, Fingerprint>();
  for (const [name, text] of own.rules) {
    const [slug] = splitName(name);
    // One that only the translation has was withdrawn, if its page has changed.
    const source = now.rules.get(name) ?? (unchanged.has(nameOf(slug, '')) ? undefined : text);
    if (source && pages.has(slug)) rules.set(name, entryOf(source, text, unchanged.has(name)));
  }
  if (data.format === 2) return { rules, strings };

  const groupOf = (key: string): string => baseKey(key).split('.').slice(0, 2).join('.');
  const groups = groupedStrings(original, groupOf);
  const grouped = [...own.strings].flatMap(([name, text]): [string, Fingerprint][] => {
    const [source, was] = [now.strings.get(name), strings.get(groupOf(name))?.from];
    return source && was
      ? [[name, entryOf(source, text, was === groups.get(groupOf(name))?.hash)]]
      : [];
  });
  return { rules, strings: new Map(grouped) };
}

export const recordFile = ({ path }: Pick<Wording, 'path'>): string => `${path}/translated.json`;

/** Gives nothing, and reports why, when the file is there but cannot be read. */
export function readRecord(
  folder: Folder,
  original: Wording,
  wording: Wording,
): TranslationRecord | undefined {
  const file = recordFile(wording);
  if (!folder.has(file)) return { rules: new Map(), strings: new Map() };
  const data = readJson(folder, file, recordSchema);
  if (data?.format !== FORMAT) return data && migrated(data, original, wording);
  return { rules: read(data.rules), strings: read(data.strings) };
}

/** One line for each text, so that versions of the file merge well. */
export function recordText(record: TranslationRecord): string {
  const lineOf = ([name, entry]: [string, Fingerprint]): string => {
    const { from, translation, original, before, was, by, book, isMeant } = entry;
    const hashes = [from, translation, ...(from === original ? [] : [original, before])].join(' ');
    return `\n    ${JSON.stringify(name)}: ${JSON.stringify({ hashes, by, book, isMeant, was })}`;
  };
  const kinds = KINDS.map(
    (kind) => `  "${kind}": {${[...record[kind]].map(lineOf).sort().join()}\n  }`,
  );
  return `{\n  "format": ${FORMAT},\n${kinds.join(',\n')}\n}\n`;
}
