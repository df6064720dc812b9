/** The one script that every page loads. Several small files would weigh more. */
import { ignoreSecondTaps } from '../../ui/double-tap.ts';
import { keepOffline } from '../../ui/offline/page.ts';
import { writePreference } from '../../ui/preferences.ts';
import { watchLanguages } from '../../ui/second-language/setting.ts';
import { boxInView, headingOf } from '../reading/boxes.ts';
import { watchBookmarks } from '../bookmarks/wake.ts';
import { watchLookUp } from './look-up.ts';
import { watchMenus } from './menus.ts';

const root = document.documentElement;
let timer: ReturnType<typeof setTimeout>;

/** Copies an address and says so. Where the clipboard is closed, says where the link is. */
async function copyLink(url: string): Promise<void> {
  const toast = document.getElementById('toast');
  let message = toast?.dataset.copied;
  try {
    await navigator.clipboard.writeText(url);
  } catch {
    message = toast?.dataset.failed;
  }
  if (!toast) return;
  toast.textContent = message ?? '';
  clearTimeout(timer);
  timer = setTimeout(() => (toast.textContent = ''), 3000);
}

function carryStateToLanguages(): void {
  const box = boxInView();
  // Above the first rule, the address may hold a widget's place.
  const hash = box ? `#${headingOf(box).id}` : location.hash;
  for (const link of document.querySelectorAll<HTMLAnchorElement>('.languages a'))
    link.href = link.pathname + location.search + hash;
}

function toggleTheme(): void {
  const dark = root.dataset.theme
    ? root.dataset.theme === 'dark'
    : matchMedia('(prefers-color-scheme: dark)').matches;
  root.dataset.theme = dark ? 'light' : 'dark';
  writePreference('theme', root.dataset.theme);
}

/** Nothing runs on import, since pages with no header load the same file. */
export function startFrame(): void {
  ignoreSecondTaps();
  watchLanguages();
  watchBookmarks();
  watchLookUp();
  watchMenus();
  carryStateToLanguages();
  // A widget may change the address in its own way, so a press catches up too.
  for (const event of ['hashchange', 'querychange', 'pointerdown', 'focusin'])
    addEventListener(event, carryStateToLanguages);

  addEventListener('click', ({ target }) => {
    const control = (target as Element).closest?.('[data-copy-link], [data-theme-toggle]');
    if (control?.hasAttribute('data-theme-toggle')) toggleTheme();
    else if (control instanceof HTMLAnchorElement)
      void copyLink(location.origin + control.pathname + control.hash);
    else if (control)
      void copyLink(new URL(control.getAttribute('data-copy-link') ?? '', location.href).href);
  });

  const offline = document.querySelector<HTMLElement>('[data-offline]');
  if (import.meta.env.PROD && offline && navigator.serviceWorker)
    keepOffline(offline, navigator.serviceWorker);
}
