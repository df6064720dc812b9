import type { Fingerprint, Game, Language, Wording } from '../../core/book/model.ts';
import { slugOfName } from '../../core/book/parts.ts';
import { listOf, type Fault } from '../../core/files/faults.ts';
import type { Files, Folder } from '../../core/files/folder.ts';
import { baseKey } from '../../core/i18n/strings.ts';
import { ALL_STRINGS, KINDS, textsOf, type Text } from './fingerprints.ts';
import { currentEntry, readRecord, UNKNOWN } from './record.ts';
import { figuresDiffer } from './slips.ts';

/** A copy or a clone writes its files within this time of one another, and a ZIP rounds to it. */
const TOGETHER_MS = 2000;

/**
 * Whether an original's file was saved after its translation's. It does not count when all of the
 * original's files came later, as they do when folders are copied or written one after another.
 */
function savedLater(
  files: Files,
  originals: Text[],
): (original: Text, translation: Text) => boolean {
  const timesOf = ({ place }: Text): { saved: number; made: number } =>
    files.get(place.file)?.times ?? { saved: 0, made: 0 };
  const begun = originals.reduce((first, text) => Math.min(first, timesOf(text).made), Infinity);
  return (original, translation) => {
    const limit = timesOf(translation).saved + TOGETHER_MS;
    const { saved } = timesOf(original);
    return begun <= limit && saved > limit && saved > begun + TOGETHER_MS;
  };
}

/** An edit to the translation never clears the mark: it may only have mended a typo. */
function nextEntry(
  last: Fingerprint,
  original: Text,
  translation: Text,
  originalIsLater: boolean,
): Fingerprint {
  const seen = { original: original.hash, translation: translation.hash };
  const { from, before, was } = last;
  if (seen.original === last.original)
    return seen.translation === last.translation ? last : { from, before, was, ...seen };
  // An original that is put back leaves behind a translation that had followed it.
  const followed = from !== last.original && before !== last.translation;
  return {
    ...seen,
    ...(followed && seen.original === from ? { from: UNKNOWN } : { from, was }),
    before: originalIsLater ? seen.translation : last.translation,
  };
}

/** Brings the wording's record up to date, in memory, and lists what is behind the original. */
export function track(
  folder: Folder,
  original: Wording,
  wording: Wording,
  languages: Language[],
  { byRecordAlone = false } = {},
): void {
  const record = readRecord(folder, original, wording);
  const [now, own] = [textsOf(original), textsOf(wording)];
  const isLater = savedLater(
    folder.files,
    KINDS.flatMap((kind) => [...now[kind].values()]),
  );
  const differ = figuresDiffer(languages, original.lang, wording.lang);

  for (const kind of KINDS) {
    for (const [name, translation] of own[kind]) {
      const [source, last] = [now[kind].get(name), record?.[kind].get(name)];
      const { part } = translation;
      if (!source) {
        if (part && last) part.behind = { kind, name, redone: false, unrecorded: false };
        continue;
      }
      let entry = currentEntry(source, translation.hash);
      if (source.hash === translation.hash) entry.by = last?.by;
      else if (last) {
        const changed = last.original !== source.hash;
        entry = nextEntry(last, source, translation, changed && isLater(source, translation));
      } else if (!byRecordAlone && (isLater(source, translation) || differ(source, translation)))
        entry = { ...entry, from: UNKNOWN, was: undefined };
      record?.[kind].set(name, Object.assign(entry, { book: last?.book }));
      if (entry.from === source.hash) {
        entry.was = source.words;
        continue;
      }
      const redone = entry.before !== translation.hash && !differ(source, translation);
      const behind = { kind, name, was: entry.was, redone, unrecorded: entry.from === UNKNOWN };
      wording.behind.push(behind);
      if (part) part.behind = behind;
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
  for (const wording of game.wordings.values()) {
    if (!original || wording === original) continue;
    track(folder, original, wording, languages);
    const own = textsOf(wording);
    const groups = Map.groupBy(wording.behind, ({ kind, name }) =>
      kind === 'rules' ? slugOfName(name) : ALL_STRINGS,
    );
    for (const [group, [first, ...others]] of groups) {
      if (!first) continue;
      const all = [first, ...others];
      const have = all.some(({ unrecorded }) => unrecorded) ? 'may have' : 'have';
      const names = listOf(all.map(({ name }) => name));
      folder.report(
        own[first.kind].get(first.name)?.place ?? { file: wording.path },
        `These ${first.kind} are stale, as their originals ${have} changed: ${names}.`,
        `Bring the translation up to date, then run "vademecum translated ${game.id}/${group} --lang ${wording.lang}".`,
        complete.includes(wording.lang) ? 'error' : 'warning',
      );
    }
  }
}
