/** Answers a request, always from the one version that its page came from. */
import { downloadFile, readFile } from './files.ts';
import type { Saved } from './records.ts';
import { LATEST, pin, pins, pointers, ROOT, versions, type FetchEvent } from './scope.ts';
import { findFile, NOT_FOUND, NOT_SAVED, SHARED } from './version.ts';

/** The current version, then the latest, which may hold a language that was chosen since. */
async function usableVersions(): Promise<Saved[]> {
  const ids = new Set([await pointers.get('current'), LATEST.id]);
  const found = await Promise.all([...ids].map((id) => versions.get(id)));
  return found.filter((version): version is Saved => Boolean(version?.languages.length));
}

async function savedFile(
  usable: Saved[],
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
  const open = async (page: string): Promise<Response | undefined> => {
    const saved = await savedFile(usable, page);
    // A full disk must not keep a saved page from opening.
    if (saved && resultingClientId) await pin(resultingClientId, saved.version).catch(console.warn);
    return saved?.response;
  };
  const exists = (page: string): boolean => [...usable, LATEST].some((all) => findFile(all, page));

  const saved = await open(path);
  if (saved) return saved;
  if (exists(`${path}/`)) return Response.redirect(`${ROOT}${path}/${new URL(request.url).search}`);
  try {
    return await fetch(request);
  } catch (error) {
    const isOurs = exists(path) || path.endsWith('.pdf');
    const page = await open(isOurs ? NOT_SAVED : NOT_FOUND);
    if (!page) throw error;
    return new Response(page.body, { status: isOurs ? 503 : 404, headers: page.headers });
  }
}

async function answerPart(event: FetchEvent, path: string): Promise<Response> {
  const { request, clientId, resultingClientId } = event;
  const version = await versions.get((await pins.get(clientId))?.version);
  // A web worker belongs to the version of the page that starts it.
  if (version && resultingClientId) await pin(resultingClientId, version.id).catch(console.warn);
  const file = version && findFile(version, path);
  if (file) return (await readFile(file.hash)) ?? downloadFile(path, file.hash);
  return fetch(request).catch(async (error: unknown) => {
    const saved = !version && (await savedFile((await usableVersions()).reverse(), path));
    if (saved) return saved.response;
    throw error;
  });
}

export function answer(event: FetchEvent): Promise<Response> {
  const [address = ''] = event.request.url.split(/[?#]/);
  const path = address.slice(ROOT.length).replace(/(^|\/)index\.html$/, '$1');
  const respond = event.request.mode === 'navigate' ? answerPage : answerPart;
  // Where the browser's storage fails, the site still works online.
  return respond(event, path).catch((error: unknown) => {
    if (error instanceof DOMException && error.name !== 'TimeoutError') return fetch(event.request);
    return Response.error();
  });
}
