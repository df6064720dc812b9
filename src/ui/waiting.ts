/** Whatever waits on the network says so, gives up in time, and can be tried again. */

// The dev server builds the whole site for the first search.
const PATIENCE_MS = import.meta.env?.DEV ? 300_000 : 10_000;
/** A shorter wait would only flicker. */
const NOTICED_MS = 200;

/** The service worker's answer for a file that has changed since this page was saved. */
export const OUTDATED = 409;

/** The time limit covers the body too. An error's cause is its status. */
export async function fetchInTime(address: string, cache?: RequestCache): Promise<Response> {
  const response = await fetch(address, { cache, signal: AbortSignal.timeout(PATIENCE_MS) });
  if (!response.ok) throw new Error(address, { cause: response.status });
  return response;
}

export const fetchJson = async <Value>(address: string): Promise<Value> =>
  (await fetchInTime(address)).json();

/** For an import, which cannot be aborted. */
export const inTime = <Value>(work: Promise<Value>): Promise<Value> =>
  new Promise((resolve, reject) => {
    work.then(resolve, reject);
    setTimeout(reject, PATIENCE_MS);
  });

export interface Wait<Value> {
  /** The notice goes at the end of this element. */
  place: Element | null | undefined;
  load: () => Promise<Value>;
  use: (value: Value) => void;
  /** What to say in place of the general error. */
  failed?: string;
  /** Called whenever the notice shows, to take the previous answer away. */
  clear?: (state: 'busy' | 'failed') => void;
  /**
   * For a module. A browser remembers a failed import for the life of the page, so trying again
   * takes a new page: this opens it, once the host answers.
   */
  reopen?: () => void;
}

export const reload = (): void => location.reload();

/** Returns a function that ends the wait, so that a late answer is dropped. */
export function waitFor<Value>(wait: Wait<Value>): () => void {
  const { place, load, use, failed, clear, reopen } = wait;
  const { content, dataset } = document.getElementById('wait') as HTMLTemplateElement;
  const notice = content.children[0]?.cloneNode(true) as HTMLElement;
  const [label, retry] = notice.children as unknown as [HTMLElement, HTMLElement];
  let ended = false;

  function show(state: 'busy' | 'failed', text = dataset[state]): void {
    if (ended) return;
    clear?.(state);
    notice.dataset.wait = state;
    label.setAttribute('role', state === 'busy' ? 'status' : 'alert');
    label.textContent = text ?? '';
    if (!notice.isConnected) place?.append(notice);
  }
  function fail(error?: Error): void {
    const outdated = error?.cause === OUTDATED;
    show('failed', outdated ? dataset.outdated : failed);
    if (outdated) dispatchEvent(new Event('outdated'));
  }
  function end(): void {
    ended = true;
    notice.remove();
  }
  const attempt = (): Promise<void> =>
    (reopen ? inTime(load()) : load()).then((value) => {
      if (ended) return;
      end();
      use(value);
    }, fail);

  retry.onclick = () => {
    show('busy');
    void (reopen ? fetchInTime(location.href, 'no-cache').then(reopen, fail) : attempt());
    // One tap serves every wait that has failed.
    document.querySelector<HTMLElement>('[data-wait=failed] button')?.click();
  };
  setTimeout(() => notice.dataset.wait || show('busy'), NOTICED_MS);
  void attempt();
  return end;
}
