/** The page's side: asks the worker to save its languages, and shows how that is going. */
import { readPreference } from '../preferences.ts';
import type { PageMessage, WorkerMessage } from './version.ts';

const LONGEST_PAUSE_MS = 600_000;
const WIDE_PX = 1024;

export function keepOffline(box: HTMLElement, workers: ServiceWorkerContainer): void {
  const [label, bar] = box.children as unknown as [HTMLElement, HTMLElement];
  let registration: ServiceWorkerRegistration | undefined;
  let timer: ReturnType<typeof setTimeout>;
  let pause = 2000;
  const send = (order: PageMessage): void => registration?.active?.postMessage(order);
  const save = (): void =>
    send({
      save: [
        document.documentElement.lang,
        readPreference('second') ?? '',
        new URLSearchParams(location.search).get('second') ?? '',
      ],
    });
  async function check(): Promise<void> {
    try {
      const { worker = '' } = box.dataset;
      // WebKit may never answer `register` on a page that was reloaded during the first save.
      const isOurs = workers.controller?.scriptURL.endsWith(worker);
      registration ??= await (isOurs ? workers.ready : workers.register(worker));
      save();
      registration?.update().catch(() => {});
    } catch {
      show({ state: 'failed', text: box.dataset.failed, again: true });
    }
  }
  /** As a bar under the header, or as news in the contents, where it covers nothing. */
  const place = (isBar: boolean): void =>
    document.getElementById(isBar ? 'notices' : 'news')?.append(bar);
  function show({ state, text = '', offer, quiet, again, reload }: WorkerMessage): void {
    if (reload) location.reload();
    box.dataset.offline = state;
    label.textContent = text;
    bar.hidden = !offer;
    if (!offer) bar.remove();
    else if (!bar.isConnected || offer[0] !== bar.children[0]?.textContent) {
      offer.forEach((words, at) => bar.children[at]?.replaceChildren(words));
      // On a narrow screen a widget may need every pixel.
      place(!quiet && (innerWidth >= WIDE_PX || !document.querySelector('[data-island]')));
    }
    clearTimeout(timer);
    timer = setTimeout(check, Math.min(again ? (pause *= 1.6) : Infinity, LONGEST_PAUSE_MS));
  }

  workers.addEventListener('message', ({ data }) => show(data as WorkerMessage));
  workers.addEventListener('controllerchange', save);
  addEventListener('secondlanguage', save);
  addEventListener('outdated', () => bar.hidden || place(true));
  addEventListener('load', () => {
    for (const event of ['online', 'visibilitychange']) addEventListener(event, check);
    void check();
  });
  bar.addEventListener('click', ({ target }) => {
    const { name } = target as HTMLButtonElement;
    if (name === 'later') place(false);
    if (name) send({ [name]: true } as PageMessage);
  });
}
