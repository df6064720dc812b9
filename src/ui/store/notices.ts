/** The warning that play is not being saved, and the advice to back up. They are rare, so they load late. */
import { createTranslator, type Translator, type Words } from '../../core/i18n/translator.ts';
import { adoptStyles, element } from '../dom.ts';
import { urlOf } from '../urls.ts';
import { fetchJson } from '../waiting.ts';
import { downloadBackup } from './download.ts';
import css from './notices.css?inline';
import { store } from './store.ts';

adoptStyles(css);

const button = (text: string, onclick: () => void): Node =>
  Object.assign(element('button', { type: 'button', class: 'button' }, text), { onclick });

const backUp = (t: Translator): Node =>
  button(t('storage.backup'), () => downloadBackup(store.games()));

let bar: HTMLElement | undefined;

/** Puts a bar under the header, or none, and leaves what is under the thumb where it is. */
function showBar(next?: HTMLElement): void {
  const top = (): number => document.querySelector('main')?.getBoundingClientRect().top ?? 0;
  const before = top();
  bar?.remove();
  bar = next;
  if (bar) document.getElementById('notices')?.prepend(bar);
  if (scrollY > 0 || navigator.userActivation?.hasBeenActive)
    scrollBy({ top: top() - before, behavior: 'instant' });
}

function warn(t: Translator): void {
  const savedPage = urlOf(t.lang, 'saved');
  const { unsaved, flaw } = store.status();
  const troubles = [unsaved === 'held' ? undefined : flaw, unsaved].flatMap((each) => each ?? []);
  const toast = document.getElementById('toast');
  if (toast?.textContent === t('storage.unsaved')) toast.replaceChildren();
  if (troubles.join(' ') === (bar?.dataset.storage ?? '')) return;
  if (troubles.length === 0) return showBar();
  // Leaving this page would lose what it holds in memory.
  const link = { class: 'button', href: savedPage, target: unsaved && '_blank' };
  const isLinked = unsaved !== 'blocked' && location.pathname !== savedPage;
  showBar(
    element(
      'details',
      { open: '', 'data-storage': troubles.join(' ') },
      element('summary', {}, t(unsaved ? 'storage.unsaved' : 'storage.unread')),
      element('p', { role: 'alert' }, troubles.map((each) => t(`storage.${each}`)).join(' ')),
      element(
        'div',
        { class: 'actions' },
        unsaved ? backUp(t) : '',
        isLinked ? element('a', link, t('storage.manage')) : '',
      ),
    ),
  );
}

/** Safari on an iPhone or iPad ignores `beforeunload`, so there the page's own links ask. */
function guardLinks(t: Translator): void {
  if (!('standalone' in navigator) || navigator.maxTouchPoints === 0) return;
  addEventListener('click', (event) => {
    const link = (event.target as Element).closest?.('a');
    const leaves = link && !link.target && link.href.split('#')[0] !== location.href.split('#')[0];
    if (leaves && !event.defaultPrevented && store.status().atRisk && !confirm(t('storage.leave')))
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

/** It waits in the contents, where it is in nobody's way, until it has been seen once in this browser. */
async function advise(t: Translator): Promise<void> {
  const { prefix, get, put } = store.shelf;
  const key = `${prefix}advised`;
  if ((await isKept(prefix)) || get(key)) return;
  const advice: HTMLElement = element(
    'div',
    { 'data-advice': '' },
    element('p', {}, t('storage.advice')),
    element('p', {}, t('storage.fragile')),
    element(
      'div',
      { class: 'actions' },
      backUp(t),
      button(t('storage.dismiss'), () => {
        advice.remove();
        document.querySelector<HTMLElement>('[data-contents]')?.focus();
      }),
    ),
  );
  document.getElementById('news')?.append(advice);
  advice.closest('details')?.addEventListener('toggle', () => put(key, 'yes'), { once: true });
}

const hasPlay = (): boolean =>
  Object.values(store.games()).some(
    ({ log, tracker, bookmarks, workshop, charts = {} }) =>
      log?.length || tracker || bookmarks || workshop || Object.keys(charts).length > 0,
  );

let words: Words | undefined;
let advised = false;
let watching = false;

/** Called after each change that this page makes, and whenever there is trouble. */
export async function watch(lang: string): Promise<void> {
  words ??= await fetchJson<Words>(`${urlOf(lang, 'saved')}notices.json`);
  const t = createTranslator(words);
  const { unsaved, flaw } = store.status();
  if (!unsaved && !flaw) {
    if (advised || !hasPlay()) return;
    advised = true;
    return advise(t);
  }

  if (!watching) {
    watching = true;
    guardLinks(t);
    store.subscribe(() => warn(t));
  }
  warn(t);
}
