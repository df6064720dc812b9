import { listOf, type Fault } from '../files/faults.ts';
import type { Folder } from '../files/folder.ts';
import type { Coverage, Game } from '../model.ts';
import type { Edition } from '../text/edition.ts';
import {
  ALL_STRINGS,
  fingerprintsOf,
  readRecord,
  type Fingerprints,
} from '../text/fingerprints.ts';

/** Flags the translations whose original has changed. One that was never marked is only untracked. */
export function checkStale(
  folder: Folder,
  game: Game,
  original: Edition,
  edition: Edition,
  severity: Fault['severity'],
): Pick<Coverage, 'stale' | 'untracked'> {
  const [now, own, record] = [
    fingerprintsOf(original),
    fingerprintsOf(edition),
    readRecord(folder, edition),
  ];
  const translated = (kind: keyof Fingerprints): string[] =>
    [...now[kind].keys()].filter((name) => own[kind].has(name));
  const changed = (kind: keyof Fingerprints): string[] =>
    translated(kind).filter(
      (name) => record[kind].has(name) && record[kind].get(name) !== now[kind].get(name),
    );
  const unmarked = (kind: keyof Fingerprints): string[] =>
    translated(kind).filter((name) => !record[kind].has(name));
  const mend = (name: string): string =>
    `Bring the translation up to date, then run "vademecum translated ${game.id}/${name} --lang ${edition.lang}".`;

  const [pages, strings] = [changed('pages'), changed('strings')];
  for (const page of [...edition.pages.values()].filter(({ slug }) => pages.includes(slug))) {
    page.stale = true;
    folder.report(
      { file: page.file },
      `This translation is stale: ${original.pages.get(page.slug)?.file} has changed since.`,
      mend(page.slug),
      severity,
    );
  }
  if (strings.length > 0) {
    const first = [...edition.strings].find(([key]) => key.startsWith(strings[0] ?? ''))?.[1].place;
    folder.report(
      first ?? { file: edition.path },
      `These strings are stale, as their originals have changed: ${listOf(strings)}.`,
      mend(ALL_STRINGS),
      severity,
    );
  }
  const named = (slugs: string[], keys: string[]): string[] =>
    keys.length > 0 ? [...slugs, ALL_STRINGS] : slugs;
  return { stale: named(pages, strings), untracked: named(unmarked('pages'), unmarked('strings')) };
}
