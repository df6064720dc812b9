/** What is on the device, whether the site can still be updated, and how that is put to the reader. */
import { createTranslator } from '../../core/i18n/translator.ts';
import { isSearchFile } from '../../core/search/files.ts';
import { savedHashes, type File } from './files.ts';
import type { Host } from './host.ts';
import type { Checks, SavedVersion } from './records.ts';
import { checks, LATEST, LIVE, pins, pointers, scope, versions, wanted } from './scope.ts';
import { SHARED, type WorkerMessage, type Trouble, type Version } from './version.ts';

/** Checks that come together, as from several tabs, count as one. */
const APART_MS = 3000;
const NAMED = 3;
/** A notice that is put away waits in the contents for the rest of the day's play. */
const QUIET_MS = 12 * 3_600_000;

export const inLatest = (codes: string[]): string[] =>
  [...new Set(codes)].filter((code) => code !== SHARED && Object.hasOwn(LATEST.parts, code));

export const missingFrom = (version: Version, languages: string[], saved: Set<string>): File[] =>
  [SHARED, ...languages]
    .flatMap((part) => Object.entries(version.parts[part] ?? {}))
    .filter(([, hash]) => !saved.has(hash));

/** The current version, then the latest, which may hold a language that was chosen since. */
export async function usableVersions(): Promise<SavedVersion[]> {
  const ids = new Set([await pointers.get('current'), LATEST.id]);
  const found = await Promise.all([...ids].map((id) => versions.get(id)));
  return found.filter((version): version is SavedVersion => Boolean(version?.languages.length));
}

/** A file that the current version lacks too does not hold an update up. */
export async function isLatestReady(): Promise<boolean> {
  const [current] = await usableVersions();
  if (!current || !(await versions.get(LATEST.id))) return false;
  const [languages, saved] = [inLatest(await wanted.keys()), await savedHashes()];
  const lacking = new Map(missingFrom(current, languages, saved));
  return missingFrom(LATEST, languages, saved).every(([path]) => lacking.has(path));
}

/** Also kept here, since a full disk is one reason for an update to fail. */
let known: Checks | undefined;

export const readChecks = async (): Promise<Checks> =>
  (known ??= (await checks.get('last')) ?? { host: 'same', failures: 0, at: 0 });

async function writeChecks(change: Partial<Checks>): Promise<void> {
  known = { ...(await readChecks()), ...change };
  await checks.set('last', known).catch(console.warn);
}

export function troubleOf({ host, failures }: Checks): Trouble | undefined {
  if (host === 'moved') return 'moved';
  if (host === 'gone' && failures >= 2) return 'gone';
  return failures >= 3 ? 'stuck' : undefined;
}

export async function putAway(): Promise<void> {
  const at = Date.now();
  const putOff = (await isLatestReady()) ? { version: LATEST.id, at } : undefined;
  await writeChecks({ quiet: { trouble: troubleOf(await readChecks()), at }, putOff });
}

export async function recordCheck(host: Host): Promise<void> {
  const last = await readChecks();
  // Going offline ends what a sign-in page suggested, but changes nothing that is known of versions.
  if (host === 'offline') return writeChecks({ host, failures: last.failedUpdates ?? 0 });
  if (host === 'same' && (await isLatestReady()))
    return writeChecks({ host, failures: 0, failedUpdates: 0, quiet: undefined });
  const isNew = Math.abs(Date.now() - last.at) >= APART_MS;
  const failures = last.failures + Number(isNew);
  await writeChecks({
    host,
    failures,
    ...(isNew && { at: Date.now() }),
    ...((host === 'same' || host === 'other') && { failedUpdates: failures }),
  });
}

/** `asked` starts with the page's own language. */
export async function statusOf(
  client: string,
  asked: string[],
  busy: boolean,
): Promise<WorkerMessage> {
  const { WORDS } = scope;
  const t = createTranslator(WORDS.find(({ lang }) => lang === asked[0]) ?? WORDS[0]);
  const [usable, saved, last] = [await usableVersions(), await savedHashes(), await readChecks()];
  const own = (await pins.get(client))?.version ?? LATEST.id;
  const trouble = troubleOf(last);
  const isOld = [own, usable[0]?.id].some((id) => id && id !== LATEST.id && id !== LIVE);
  const update = isOld && trouble !== 'moved' && (await isLatestReady());

  const missing = inLatest(asked).flatMap((code) => {
    const begun = trouble ? [] : usable.filter(({ languages }) => languages.includes(code));
    const lacks = (begun.length > 0 ? begun : [LATEST]).map((each) =>
      missingFrom(each, [code], saved),
    );
    return lacks.sort((a, b) => a.length - b.length)[0] ?? [];
  });
  const names = [
    ...new Set(missing.map(([path]) => (isSearchFile(path) ? t('search.title') : `/${path}`))),
  ];
  if (names.length > NAMED) names.splice(NAMED, Infinity, '…');
  const progress = missing.length === 0 && usable.length > 0 ? 'ready' : busy ? 'saving' : 'failed';
  const status: WorkerMessage = {
    state: trouble ?? progress,
    text: t(`offline.${progress}`),
    update,
    again: !busy && (progress === 'failed' || last.failures > 0),
  };
  if (progress === 'failed' && names.length > 0)
    status.text = t('offline.missing', { names: names.join(', ') });
  else if (trouble) status.text = '';

  const [later, backUp] = [t('offline.later'), t('offline.backUp')];
  if (update) {
    status.offer = [t('offline.update'), '', t('offline.apply'), later];
    status.quiet = last.putOff?.version === LATEST.id && Date.now() - last.putOff.at < QUIET_MS;
  } else if (trouble) {
    const go = t(trouble === 'moved' ? 'offline.follow' : 'offline.openLive');
    const isLive = trouble === 'stuck' && own === LIVE;
    status.offer = [t(`offline.${isLive ? 'live' : trouble}`), backUp, isLive ? '' : go, later];
    status.quiet = last.quiet?.trouble === trouble && Date.now() - last.quiet.at < QUIET_MS;
  }
  return status;
}
