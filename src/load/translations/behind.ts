import type { Fingerprint, Game, Language, TextKind, Wording } from '../../core/book/model.ts';
import { listOf, type Fault } from '../../core/files/faults.ts';
import type { Folder } from '../../core/files/folder.ts';
import { baseKey } from '../../core/i18n/strings.ts';
import { figuresDiffer, numberWords, savedLater } from './evidence.ts';
import {
  ALL_STRINGS,
  currentEntry,
  KINDS,
  readRecord,
  textsOf,
  UNKNOWN,
  type Text,
} from './fingerprints.ts';

/** An edit to the translation never clears the mark: it may only have mended a typo. */
function nextEntry(
  last: Fingerprint,
  original: Text,
  translation: Text,
  originalIsLater: boolean,
): Fingerprint {
  const seen = { original: original.hash, translation: translation.hash };
  if (seen.original === last.original) return { ...last, ...seen };
  // An original that is put back leaves behind a translation that had followed it.
  const followed = last.from !== last.original && last.before !== last.translation;
  return {
    ...seen,
    from: followed && seen.original === last.from ? UNKNOWN : last.from,
    before: originalIsLater ? seen.translation : last.translation,
  };
}

/** Brings the wording's record up to date, in memory, and lists what is behind `now`, the original's texts. */
function track(
  folder: Folder,
  original: Wording,
  now: Record<TextKind, Map<string, Text>>,
  wording: Wording,
  languages: Language[],
): void {
  const record = readRecord(folder, original, wording);
  const own = textsOf(wording);
  const isLater = savedLater(
    folder.files,
    KINDS.flatMap((kind) => [...now[kind].values()]),
  );
  const numbersOf = ({ lang }: Wording): Map<string, string> =>
    numberWords(languages.find(({ code }) => code === lang));
  const numbers: Parameters<typeof figuresDiffer>[1] = [numbersOf(original), numbersOf(wording)];

  const untouched = new Set<string>();
  for (const kind of KINDS) {
    for (const [name, translation] of own[kind]) {
      const [source, last] = [now[kind].get(name), record?.[kind].get(name)];
      if (!source) continue;
      const differs = (): boolean => figuresDiffer([source, translation], numbers);
      let entry = currentEntry(source.hash, translation.hash);
      if (source.hash !== translation.hash) {
        if (last) {
          const changed = last.original !== source.hash;
          entry = nextEntry(last, source, translation, changed && isLater(source, translation));
        } else if (kind !== 'sections' && (isLater(source, translation) || differs()))
          entry.from = UNKNOWN;
      }
      record?.[kind].set(name, entry);
      if (entry.from === source.hash) continue;
      const edited = entry.before !== translation.hash;
      if (kind !== 'sections') {
        const redone = edited && !(kind === 'pages' && untouched.has(name)) && !differs();
        wording.behind.push({ kind, name, redone, unrecorded: entry.from === UNKNOWN });
      } else if (!edited) untouched.add(name.replace(/#.*/, ''));
    }
  }
  // A file that is half edited, and so unread, must not cost its texts their entries.
  const hides = ({ file, severity }: Fault): boolean =>
    severity === 'error' && [original, wording].some(({ path }) => file.startsWith(`${path}/`));
  if (record && !folder.faults.some(hides))
    for (const kind of KINDS)
      for (const name of record[kind].keys())
        if (!now[kind].has(name) && !own[kind].has(name)) record[kind].delete(name);
  if (!original.partial && !wording.partial) wording.record = record;
  // What the original has withdrawn, such as a hint, does not live on in a translation.
  for (const key of original.partial ? [] : wording.strings.keys())
    if (record?.strings.has(baseKey(key)) && !now.strings.has(baseKey(key)))
      wording.strings.delete(key);
}

/** Flags the translations whose original has changed. In the `complete` languages that is an error. */
export function checkBehind(
  folder: Folder,
  game: Game,
  languages: Language[],
  complete: string[],
): void {
  const original = game.wordings.get(game.original);
  if (!original || game.wordings.size === 1) return;
  const now = textsOf(original);
  for (const wording of game.wordings.values()) {
    if (wording === original) continue;
    track(folder, original, now, wording, languages);
    const severity = complete.includes(wording.lang) ? 'error' : 'warning';
    const mend = (name: string): string =>
      `Bring the translation up to date, then run "vademecum translated ${game.id}/${name} --lang ${wording.lang}".`;
    const named = (wanted: TextKind): string[] =>
      wording.behind.flatMap(({ kind, name }) => (kind === wanted ? name : []));

    for (const page of named('pages').flatMap((slug) => wording.pages.get(slug) ?? [])) {
      page.stale = true;
      folder.report(
        { file: page.file },
        `This translation is stale: ${original.pages.get(page.slug)?.file} has changed since.`,
        mend(page.slug),
        severity,
      );
    }
    const [first] = named('strings');
    const isSure = !wording.behind.some(({ kind, unrecorded }) => kind === 'strings' && unrecorded);
    if (first)
      folder.report(
        textsOf(wording).strings.get(first)?.place ?? { file: wording.path },
        `These strings are stale, as their originals ${isSure ? 'have' : 'may have'} changed: ${listOf(named('strings'))}.`,
        mend(ALL_STRINGS),
        severity,
      );
  }
}
