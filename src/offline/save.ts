/** Brings the latest version onto the device, and lets go of those that no page uses. */
import { downloadAll, keepOnly, missingFrom } from './files.ts';
import { LATEST, pin, pins, pointers, scope, versions, wanted, type Client } from './scope.ts';
import { SHARED, type Status } from './version.ts';

const PIN_LIFE_MS = 3_600_000;

const inLatest = (codes: string[]): string[] =>
  [...new Set(codes)].filter((code) => code !== SHARED && Object.hasOwn(LATEST.parts, code));

async function saveLanguage(code: string, onDownload: () => Promise<void>): Promise<void> {
  const missing = await missingFrom({ ...LATEST.parts[SHARED], ...LATEST.parts[code] });
  const languages = (await versions.get(LATEST.id))?.languages ?? [];
  if (missing.length === 0 && languages.includes(code)) return;
  const others = languages.filter((each) => each !== code);
  await versions.set(LATEST.id, { ...LATEST, languages: others });
  await onDownload();
  await downloadAll(missing);
  await versions.set(LATEST.id, { ...LATEST, languages: [...others, code] });
  if (!(await versions.get(await pointers.get('current'))))
    await pointers.set('current', LATEST.id);
}

async function isLatestWhole(): Promise<boolean> {
  const latest = await versions.get(LATEST.id);
  return inLatest(await wanted.keys()).every((code) => latest?.languages.includes(code));
}

async function statusOf(client: Client, languages: string[], busy: boolean): Promise<Status> {
  const current = (await pointers.get('current')) ?? LATEST.id;
  const usable = [await versions.get(current), await versions.get(LATEST.id)];
  const ready = languages.every((code) => usable.some((each) => each?.languages.includes(code)));
  const own = (await pins.get(client.id))?.version ?? LATEST.id;
  return {
    state: ready ? 'ready' : busy ? 'saving' : 'failed',
    update: [own, current].some((id) => id !== LATEST.id) && (await isLatestWhole()),
  };
}

async function tidy(): Promise<void> {
  const open = await scope.clients.matchAll({ type: 'all', includeUncontrolled: true });
  const inUse = new Set([LATEST.id, await pointers.get('current')]);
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

let queue = Promise.resolve();

/** Saves a page's languages, then every other that the reader has chosen, and tells the page. */
export async function save(client: Client, asked: string[]): Promise<void> {
  const languages = inLatest(asked);
  const tell = async (busy: boolean): Promise<void> =>
    client.postMessage(await statusOf(client, languages, busy));
  const work = async (): Promise<void> => {
    for (const code of languages) await wanted.set(code, true);
    for (const code of inLatest([...languages, ...(await wanted.keys())])) {
      await saveLanguage(code, () => tell(true));
      // A page with no pin came from the host, as this worker did.
      if (!(await pins.get(client.id))) await pin(client.id, LATEST.id);
    }
    await tidy();
  };
  const told = tell(true);
  queue = queue
    .then(() => told)
    .then(work)
    .catch(console.warn);
  await queue;
  await tell(false);
}

/** Makes the latest version the one that pages open in. Pages that are open keep their own. */
export async function apply(client: Client): Promise<void> {
  if (await isLatestWhole()) await pointers.set('current', LATEST.id);
  client.postMessage({ state: 'ready', reload: true });
}
