/** Each translation records the original that it was made from, as short hashes. */
import { createHash } from 'node:crypto';
import { renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { throwErrors } from '../files/faults.ts';
import { Folder } from '../files/folder.ts';
import { readYaml } from '../files/yaml.ts';
import type { Game } from '../model.ts';
import { FORMAT, format } from '../schema.ts';
import { baseKey } from './dictionary.ts';
import type { Edition } from './edition.ts';

const hashes = z.record(z.string(), z.string()).default({});
const recordSchema = z.strictObject({ format, pages: hashes, strings: hashes });

export type Fingerprints = Record<'pages' | 'strings', Map<string, string>>;

/** What `translated GAME/strings` calls all of a language's strings and terms. */
export const ALL_STRINGS = 'strings';

export const recordFile = ({ path }: Edition): string => `${path}/translated.json`;

/** Line ends, spaces at the end of a line and the way that accents are stored are no change. */
function hashOf(text: string): string {
  const lines = text
    .normalize('NFC')
    .split(/\r\n|\r|\n/)
    .map((line) => line.trimEnd());
  return createHash('sha256').update(lines.join('\n').trim()).digest('hex').slice(0, 8);
}

/** Strings go in groups such as `notes.end-rows`, which keeps the record short. */
export function fingerprintsOf({ pages, strings, terms }: Edition): Fingerprints {
  const groups = Map.groupBy(strings, ([key]) => baseKey(key).split('.').slice(0, 2).join('.'));
  return {
    pages: new Map([...pages].map(([slug, { source }]) => [slug, hashOf(source)])),
    strings: new Map([
      ...[...groups].map(
        ([name, group]) =>
          [
            name,
            hashOf(
              group
                .map(([key, { text }]) => `${key}=${text}`)
                .sort()
                .join('\n'),
            ),
          ] as const,
      ),
      ...[...terms].map(
        ([id, { term, definition }]) =>
          [`glossary.${id}`, hashOf(`${term}\n${definition}`)] as const,
      ),
    ]),
  };
}

export function readRecord(folder: Folder, edition: Edition): Fingerprints {
  const file = recordFile(edition);
  const { pages = {}, strings = {} } =
    (folder.has(file) && readYaml(folder, file, recordSchema)?.data) || {};
  return { pages: new Map(Object.entries(pages)), strings: new Map(Object.entries(strings)) };
}

/** Marks one page, the strings, or everything that is translated. Gives the names of what it marked. */
export function markCurrent(root: string, game: Game, lang: string, only?: string): string[] {
  const [original, edition] = [game.editions.get(game.original), game.editions.get(lang)];
  if (!original || !edition || edition === original) return [];
  const folder = new Folder(root);
  const record = readRecord(folder, edition);
  throwErrors(folder.faults);
  const [now, own] = [fingerprintsOf(original), fingerprintsOf(edition)];
  const translated = (kind: keyof Fingerprints): [string, string][] =>
    [...now[kind]].filter(([name]) => own[kind].has(name));

  const pages = translated('pages').filter(([slug]) => slug === (only ?? slug));
  const strings = (only ?? ALL_STRINGS) === ALL_STRINGS ? translated('strings') : [];
  if (pages.length + strings.length === 0) return [];
  const merged = (kind: keyof Fingerprints, marked: [string, string][]): Record<string, string> =>
    Object.fromEntries(
      [...new Map([...record[kind], ...marked])].filter(([name]) => now[kind].has(name)).sort(),
    );
  const data = {
    format: FORMAT,
    pages: merged('pages', pages),
    strings: merged('strings', strings),
  };
  const path = join(root, recordFile(edition));
  writeFileSync(`${path}.new`, `${JSON.stringify(data, null, 2)}\n`);
  renameSync(`${path}.new`, path);
  return [...pages.map(([slug]) => slug), ...(strings.length > 0 ? [ALL_STRINGS] : [])];
}
