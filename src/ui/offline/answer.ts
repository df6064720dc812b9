/** Answers a request, always from the one version that its page came from. */
import { OUTDATED } from '../waiting.ts';
import { downloadFile, readFile } from './files.ts';
import { ANSWER_MS, passOn, pause } from './host.ts';
import type { SavedVersion } from './records.ts';
import { LATEST, LIVE, pin, pins, SITE_ROOT, versions, type FetchEvent } from './scope.ts';
import { readChecks, troubleOf, usableVersions } from './status.ts';
import { findFile, NOT_FOUND, NOT_SAVED, SHARED, STAMP } from './version.ts';

/** How long a saved page waits for the live one. */
const LIVE_MS = 4000;

const pathOf = (url: string): string =>
  url
    .replace(/[?#].*/, '')
    .slice(SITE_ROOT.length)
    .replace(/(^|\/)index\.html$/, '$1');

const wantedLive = new Set<string>();

/** The next visit to this page goes to the host, whatever it answers. */
export const wantLive = (url: string): void => void wantedLive.add(pathOf(url));

const within = <Value>(ms: number, work: Promise<Value>): Promise<Value | undefined> =>
  Promise.race([work.catch(() => undefined), pause(ms)]);

/** While updates keep failing the host's page comes first, provided that it is a page of the site. */
async function livePage(request: Request, path: string): Promise<Response | undefined> {
  if (wantedLive.delete(path)) return within(ANSWER_MS, fetch(request));
  if (troubleOf(await readChecks()) !== 'stuck' || path.endsWith('.pdf')) return undefined;
  const ours = async (response: Response): Promise<Response | undefined> =>
    response.ok && STAMP.test(await response.clone().text()) ? response : undefined;
  return within(LIVE_MS, fetch(request).then(ours));
}

async function savedFile(
  usable: SavedVersion[],
  path: string,
): Promise<{ version: string; response: Response } | undefined> {
  for (const version of usable) {
    const file = findFile(version, path);
    if (!file || (file.part !== SHARED && !version.languages.includes(file.part))) continue;
    const response = await readFile(file.hash);
    if (response) return { version: version.id, response };
  }
  return undefined;
}

async function answerPage(event: FetchEvent, path: string): Promise<Response> {
  const { request, resultingClientId } = event;
  const usable = await usableVersions();
  // A full disk must not keep a page from opening.
  const tie = async (version: string): Promise<void> => {
    if (resultingClientId) await pin(resultingClientId, version).catch(console.warn);
  };
  const open = async (page: string): Promise<Response | undefined> => {
    const saved = await savedFile(usable, page);
    if (saved) await tie(saved.version);
    return saved?.response;
  };
  const exists = (page: string): boolean => [...usable, LATEST].some((all) => findFile(all, page));

  const live = await livePage(request, path);
  if (live) return tie(LIVE).then(() => live);
  const saved = await open(path);
  if (saved) return saved;
  if (exists(`${path}/`))
    return Response.redirect(`${SITE_ROOT}${path}/${new URL(request.url).search}`);
  const fetching = fetch(request);
  const fetched = await within(ANSWER_MS, fetching);
  if (fetched) return fetched;
  const isOurs = exists(path) || path.endsWith('.pdf');
  const page = await open(isOurs ? NOT_SAVED : NOT_FOUND);
  if (!page) return fetching;
  return new Response(page.body, { status: isOurs ? 503 : 404, headers: page.headers });
}

/** A file of a page's version that is not saved, and that the host may no longer have. */
async function fetchPart(path: string, hash: string): Promise<Response> {
  const fetched = await downloadFile([path, hash]).catch((error: unknown) => {
    if (error instanceof DOMException) throw error;
    return 0;
  });
  if (fetched instanceof Response) return fetched;
  const latest = findFile(LATEST, path);
  // Offline, updating helps only if the latest version's file is saved.
  const isOutdated =
    latest?.hash !== hash && (fetched > 0 || (latest && (await readFile(latest.hash))));
  return isOutdated ? new Response(null, { status: OUTDATED }) : Response.error();
}

async function answerPart(event: FetchEvent, path: string): Promise<Response> {
  const { request, clientId, resultingClientId } = event;
  const tied = (await pins.get(clientId))?.version;
  const version = await versions.get(tied);
  // A web worker belongs to the version of the page that starts it.
  if (version && resultingClientId) await pin(resultingClientId, version.id).catch(console.warn);
  const file = version && findFile(version, path);
  if (file) return (await readFile(file.hash)) ?? fetchPart(path, file.hash);
  return passOn(request).catch(async (error: unknown) => {
    const isFree = !version && tied !== LIVE;
    const saved = isFree && (await savedFile((await usableVersions()).reverse(), path));
    if (saved) return saved.response;
    throw error;
  });
}

export function answer(event: FetchEvent): Promise<Response> {
  const respond = event.request.mode === 'navigate' ? answerPage : answerPart;
  // Where the browser's storage fails, the site still works online.
  return respond(event, pathOf(event.request.url)).catch((error: unknown) => {
    if (error instanceof DOMException) return fetch(event.request);
    return Response.error();
  });
}
