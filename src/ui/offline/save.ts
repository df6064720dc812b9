/** Brings the latest version onto the device, and lets go of those that no page uses. */
import { isSearchFile } from '../../core/search/files.ts';
import { wantLive } from './answer.ts';
import { downloadAll, keepOnly, savedHashes } from './files.ts';
import { askHost, pause, rememberRedirect, type Host } from './host.ts';
import {
  LATEST,
  LIVE,
  pin,
  pins,
  pointers,
  scope,
  versions,
  wanted,
  type Client,
} from './scope.ts';
import {
  inLatest,
  isLatestReady,
  missingFrom,
  readChecks,
  recordCheck,
  statusOf,
  troubleOf,
} from './status.ts';

const PIN_LIFE_MS = 3_600_000;
/** Before each try at the files that are still missing. After the last, the page asks again. */
const PAUSES_MS = [0, 500, 1500];

/** Every file opens offline as soon as it has arrived, so scripts and pages go before the search. */
async function saveLatest(first: string[]): Promise<Host> {
  const languages = inLatest([...first, ...(await wanted.keys())]);
  let host = await askHost();
  if (host !== 'same' && host !== 'other') return host;
  if ((await versions.get(LATEST.id))?.languages.length !== languages.length)
    await versions.set(LATEST.id, { ...LATEST, languages }).catch(console.warn);
  if (!(await versions.get(await pointers.get('current'))))
    await pointers.set('current', LATEST.id);
  for (const ms of PAUSES_MS) {
    const missing = missingFrom(LATEST, languages, await savedHashes());
    if (missing.length === 0) break;
    if (ms) {
      await pause(ms);
      host = await askHost();
      if (host !== 'same') break;
    }
    await downloadAll(
      missing.sort(([a], [b]) => Number(isSearchFile(a)) - Number(isSearchFile(b))),
    );
  }
  return host;
}

async function tidy(): Promise<void> {
  const open = await scope.clients.matchAll({ type: 'all', includeUncontrolled: true });
  const inUse = new Set([LATEST.id, LIVE, await pointers.get('current')]);
  const kept = new Set(inUse);
  for (const client of await pins.keys()) {
    const { version, at = 0 } = (await pins.get(client)) ?? {};
    if (open.some(({ id }) => id === client)) kept.add(version);
    // A page that is still on its way is not among the open ones.
    else if (!inUse.has(version) || Date.now() - at > PIN_LIFE_MS) await pins.delete(client);
  }
  const stored = await versions.keys();
  if (stored.every((id) => kept.has(id))) return;
  const hashes = new Set<string>();
  for (const id of kept)
    for (const files of Object.values((await versions.get(id))?.parts ?? {}))
      for (const hash of Object.values(files)) hashes.add(hash);
  for (const id of stored) if (!kept.has(id)) await versions.delete(id);
  await keepOnly(hashes);
}

async function check(first: string[]): Promise<Host> {
  const wasLive = troubleOf(await readChecks()) === 'stuck';
  const host = await saveLatest(first);
  // A reader who has been getting the live pages must not go back to the old rules.
  if (wasLive && (await isLatestReady())) await pointers.set('current', LATEST.id);
  await recordCheck(host);
  await tidy();
  return host;
}

let running: Promise<unknown> = Promise.resolve();
let queued: Promise<unknown> | undefined;

/** Saves a page's languages, then every other that the reader has chosen, and tells the page. */
export async function save(client: Client, asked: string[]): Promise<void> {
  const tell = async (busy: boolean): Promise<void> =>
    client.postMessage(await statusOf(client.id, asked, busy));
  for (const code of inLatest(asked)) await wanted.set(code, true).catch(console.warn);
  await tell(true);
  // One check runs at a time, and all who ask meanwhile share the next.
  running = queued ??= running.then(async () => {
    queued = undefined;
    return check(asked).catch(console.warn);
  });
  const host = await queued;
  // A page with no pin came from the host, as this worker did.
  if (host === 'same' && !(await pins.get(client.id))) await pin(client.id, LATEST.id);
  await tell(false);
  if (host === 'same') await rememberRedirect();
}

/** Makes the latest version the one that pages open in, or else lets this page come from the host. */
export async function apply(client: Client): Promise<void> {
  if ((await statusOf(client.id, [], false)).update) await pointers.set('current', LATEST.id);
  else wantLive(client.url);
  client.postMessage({ state: 'saving', reload: true });
}
