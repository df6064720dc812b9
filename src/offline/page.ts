/** The page's side: asks the worker to save its languages, and shows how that is going. */
import { readPreference } from '../scripts/preferences.ts';
import type { Order, Status } from './version.ts';

export function keepOffline(box: HTMLElement, workers: ServiceWorkerContainer): void {
  const [label, offer] = box.children as unknown as [HTMLElement, HTMLElement];
  let registration: ServiceWorkerRegistration | undefined;
  const send = (order: Order): void => registration?.active?.postMessage(order);
  const save = (): void =>
    send({
      save: [
        document.documentElement.lang,
        readPreference('second') ?? '',
        new URLSearchParams(location.search).get('second') ?? '',
      ],
    });
  const check = (): void => {
    save();
    registration?.update().catch(() => {});
  };
  const show = ({ state, update, reload }: Status): void => {
    if (reload) location.reload();
    box.dataset.offline = state;
    label.textContent = box.dataset[state] ?? '';
    offer.hidden = !update;
  };

  workers.addEventListener('message', ({ data }) => show(data as Status));
  workers.addEventListener('controllerchange', save);
  addEventListener('secondlanguage', save);
  for (const event of ['online', 'visibilitychange']) addEventListener(event, check);
  offer.addEventListener('click', ({ target }) => {
    const { name } = target as HTMLButtonElement;
    if (name === 'apply') send({ apply: true });
    if (name === 'later') offer.classList.remove('prompt');
  });
  addEventListener('load', () =>
    workers.register(box.dataset.worker ?? '').then(
      (registered) => {
        registration = registered;
        check();
      },
      () => show({ state: 'failed' }),
    ),
  );
}
