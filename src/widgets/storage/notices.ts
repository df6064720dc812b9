/**
 * The warning that play is not being saved, and the advice to back up. They are rare, so they load
 * late, and share only what every page has: a widget's script would grow for any other module.
 */
import { fetchJson } from '../../scripts/waiting.ts';
import type { Store } from '../../store/open-store.ts';
import css from '../../styles/storage.css?inline';
import { downloadBackup } from './download.ts';

type Say = (key: string) => string;

let words: Promise<Say> | undefined;

function loadWords(savedPage: string): Promise<Say> {
  words ??= fetchJson<Record<string, string>>(`${savedPage}notices.json`).then((strings) => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
    return (key: string) => strings[`storage.${key}`] ?? key;
  });
  // The next change tries again.
  words.catch(() => (words = undefined));
  return words;
}

function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string | false | undefined)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.flatMap((child) => child || []));
  return element;
}

const button = (text: string, onclick: () => void): HTMLElement =>
  make('button', { type: 'button', className: 'button', onclick }, text);

let bar: HTMLElement | undefined;

/** Puts a bar at the top of the page, or none, and leaves what is under the thumb where it is. */
function showBar(next?: HTMLElement): void {
  const top = (): number => document.querySelector('main')?.getBoundingClientRect().top ?? 0;
  const before = top();
  bar?.remove();
  bar = next;
  if (bar) document.body.prepend(bar);
  if (scrollY > 0 || navigator.userActivation?.hasBeenActive)
    scrollBy({ top: top() - before, behavior: 'instant' });
}

function warn(store: Store, savedPage: string, say: Say): void {
  const { unsaved, flaw } = store.status();
  const troubles = [unsaved === 'held' ? undefined : flaw, unsaved].flatMap((each) => each ?? []);
  const toast = document.getElementById('toast');
  if (toast?.textContent === say('unsaved')) toast.replaceChildren();
  if (troubles.join(' ') === (bar?.dataset.storage ?? '')) return;
  if (troubles.length === 0) return showBar();
  // Leaving this page would lose what it holds in memory.
  const target = unsaved ? '_blank' : '';
  const warning = make(
    'details',
    { className: 'storage-bar needs-js', open: true },
    make('summary', {}, say(unsaved ? 'unsaved' : 'unread')),
    make('p', { role: 'alert' }, troubles.map(say).join(' ')),
    make(
      'div',
      { className: 'actions' },
      unsaved && button(say('backup'), () => downloadBackup(store.games())),
      unsaved !== 'blocked' &&
        location.pathname !== savedPage &&
        make('a', { className: 'button', href: savedPage, target }, say('manage')),
    ),
  );
  warning.dataset.storage = troubles.join(' ');
  showBar(warning);
}

/** Safari on an iPhone or iPad ignores `beforeunload`, so there the page's own links ask. */
function guardLinks(store: Store, say: Say): void {
  if (!('standalone' in navigator) || navigator.maxTouchPoints === 0) return;
  addEventListener('click', (event) => {
    const link = (event.target as Element).closest?.('a');
    const leaves = link && !link.target && link.href.split('#')[0] !== location.href.split('#')[0];
    if (leaves && !event.defaultPrevented && store.status().atRisk && !confirm(say('leave')))
      event.preventDefault();
  });
}

/** Firefox puts the question to the player, so a tab asks only once. */
async function isKept(prefix: string): Promise<boolean> {
  try {
    if (await navigator.storage.persisted()) return true;
    if (sessionStorage.getItem(`${prefix}asked`)) return false;
    sessionStorage.setItem(`${prefix}asked`, 'yes');
    return await navigator.storage.persist();
  } catch {
    // A host without https has no such request.
    return false;
  }
}

/** One line, once in this browser, that opens to say more. */
async function advise(store: Store, savedPage: string): Promise<void> {
  const { prefix, get, put } = store.shelf;
  const key = `${prefix}advised`;
  if ((await isKept(prefix)) || get(key)) return;
  const say = await loadWords(savedPage);
  // Under the offer of an update, it would be used up unseen.
  if (bar || document.querySelector('.update.prompt:not([hidden])')) return;
  const advice = make(
    'div',
    { className: 'storage-bar needs-js', role: 'status' },
    make(
      'details',
      {},
      make('summary', {}, say('advice')),
      make('p', {}, say('fragile')),
      make(
        'div',
        { className: 'actions' },
        button(say('backup'), () => downloadBackup(store.games())),
      ),
    ),
    make('button', { type: 'button', ariaLabel: say('dismiss'), onclick: () => showBar() }, '×'),
  );
  advice.dataset.advice = '';
  showBar(advice);
  put(key, 'yes');
}

const hasPlay = (store: Store): boolean =>
  Object.values(store.games()).some(
    ({ log, tracker, charts = {} }) => log?.length || tracker || Object.keys(charts).length > 0,
  );

let advised = false;
let watching = false;

/** Called after each change that this page makes, and whenever there is trouble. */
export async function watch(store: Store, savedPage: string): Promise<void> {
  const { unsaved, flaw } = store.status();
  if (!unsaved && !flaw) {
    if (advised || !hasPlay(store)) return;
    advised = true;
    return advise(store, savedPage);
  }
  const say = await loadWords(savedPage);
  if (!watching) {
    watching = true;
    guardLinks(store, say);
    store.subscribe(() => warn(store, savedPage, say));
  }
  warn(store, savedPage, say);
}
