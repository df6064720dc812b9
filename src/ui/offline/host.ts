/** Asks the host for things, within a time limit, and reads from its answers how the site stands. */
import { LATEST, SITE_ROOT } from './scope.ts';
import { BEACON, STAMP, stampOf } from './version.ts';

export const ANSWER_MS = 10_000;
const BODY_MS = 120_000;

export const pause = (ms: number): Promise<undefined> =>
  new Promise((resume) => setTimeout(resume, ms));

/** A page's giving up does not reach its worker, and a request left open holds up the next try. */
export function passOn(request: Request): Promise<Response> {
  const control = new AbortController();
  const timer = setTimeout(() => control.abort(new Error('No answer.')), ANSWER_MS);
  return fetch(request, { signal: control.signal }).finally(() => clearTimeout(timer));
}

export async function download(
  path: string,
  options: RequestInit,
): Promise<{ response: Response; bytes: ArrayBuffer }> {
  const control = new AbortController();
  const giveUp = (): void => control.abort(new Error(`${path} took too long.`));
  let timer = setTimeout(giveUp, ANSWER_MS);
  try {
    const response = await fetch(SITE_ROOT + path, { ...options, signal: control.signal });
    clearTimeout(timer);
    timer = setTimeout(giveUp, BODY_MS);
    return { response, bytes: await response.arrayBuffer() };
  } finally {
    clearTimeout(timer);
  }
}

/**
 * `same` and `other` are this worker's version of the site, and another. `odd` is any answer that
 * is not the site: an error, a sign-in page, a parked domain.
 */
export type Host = 'same' | 'other' | 'moved' | 'gone' | 'odd' | 'offline';

const placeOf = (url: string): string => url.replace(/\/?(\?.*)?$/, '');

/** The beacon names the host's version. So does the front page, since any one file may be lost. */
export async function askHost(): Promise<Host> {
  const refusals: number[] = [];
  for (const path of [BEACON, '']) {
    const ask = (options: RequestInit): Promise<Awaited<ReturnType<typeof download>> | undefined> =>
      download(path, { cache: 'no-store', ...options }).catch(() => undefined);
    let answer = await ask({ redirect: 'manual' });
    if (!answer) continue;
    // Where a redirect leads can be seen only by following it, and only on this origin.
    if (answer.response.type === 'opaqueredirect') answer = await ask({ mode: 'same-origin' });
    if (!answer) return 'moved';
    const { ok, status, url } = answer.response;
    const text = new TextDecoder().decode(answer.bytes);
    if (ok && STAMP.test(text)) {
      if (placeOf(url) !== placeOf(SITE_ROOT + path)) return 'moved';
      return text.includes(stampOf(LATEST.id)) ? 'same' : 'other';
    }
    refusals.push(status);
  }
  // The signal may have failed between the two, and one refusal says nothing of the site.
  if (refusals.length < 2) return 'offline';
  return refusals.every((status) => status === 404 || status === 410) ? 'gone' : 'odd';
}

/**
 * `/rules` is outside the reach of a worker at `/rules/`. So it opens offline only by the host's
 * redirect, which this puts into the browser's own cache.
 */
export async function rememberRedirect(): Promise<void> {
  if (new URL(SITE_ROOT).pathname === '/') return;
  const signal = AbortSignal.timeout(ANSWER_MS);
  await fetch(SITE_ROOT.slice(0, -1), { redirect: 'manual', signal }).catch(() => {});
}
