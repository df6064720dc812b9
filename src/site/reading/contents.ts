/** Fills a long game's contents once they are seen: every chapter, each folding out to its rules, and where the reader is. */
import { element } from '../../ui/dom.ts';
import { fetchPage } from '../../ui/fetch-page.ts';
import { fetchJson, waitFor } from '../../ui/waiting.ts';
import { boxesOf, boxInView, depthOf, headingOf } from './boxes.ts';

export interface ListedChapter {
  path: string;
  title: string;
  lang?: string;
  /** The word for a translation that is behind. */
  badge?: string;
  hasRules: boolean;
}

const OPENING_LETTERS = 70;

function fold(item: Element, isOpen: boolean): void {
  item.querySelector(':scope > button')?.setAttribute('aria-expanded', String(isOpen));
}

function start(list: HTMLElement, chapters: ListedChapter[]): (reveal?: boolean) => void {
  /** The entry of each rule of this page. */
  const entries = new Map<Element | undefined, Element>();

  const buttonFor = (title: string): HTMLElement =>
    element('button', {
      type: 'button',
      'aria-expanded': 'false',
      'aria-label': list.dataset.fold?.replace('…', () => title),
    });

  function outline(page: Document, chapter: Element, path: string): void {
    const open = [{ item: chapter, depth: 1 }];
    for (const box of boxesOf(page)) {
      const heading = headingOf(box);
      const opening = box.matches('.untitled') && box.querySelector('p')?.textContent;
      const link = element('a', { href: `${path}#${heading.id}` }, heading.textContent ?? '');
      if (opening) link.append(' ', element('span', {}, opening.slice(0, OPENING_LETTERS)));
      while ((open.at(-1)?.depth ?? 0) >= depthOf(box)) open.pop();
      const parent = open.at(-1)?.item ?? chapter;
      if (parent.childElementCount === 1) parent.append(buttonFor(parent.textContent ?? ''));
      if (parent.childElementCount === 2) parent.append(element('ul', {}));
      const item = element('li', {}, link);
      parent.lastElementChild?.append(item);
      open.push({ item, depth: depthOf(box) });
      if (page === document) entries.set(box, item);
    }
  }

  list.replaceChildren(
    ...chapters.map(({ path, title, lang, badge, hasRules }) => {
      const href = new URL(path, new URL(list.dataset.list ?? '', location.href)).pathname;
      const isHere = href === location.pathname.replace(/index\.html$/, '');
      const link = element('a', { href, 'aria-current': isHere ? 'page' : undefined }, title);
      if (badge) link.append('\u00a0', element('span', { class: 'badge doubtful' }, badge));
      const item = element('li', { lang }, link, ...(hasRules ? [buttonFor(title)] : []));
      if (isHere) outline(document, entries.set(undefined, item) && item, '');
      return item;
    }),
  );

  list.addEventListener('click', ({ target }) => {
    const button = (target as Element).closest('button[aria-expanded]');
    const item = button?.parentElement;
    if (!item) return;
    fold(item, button.getAttribute('aria-expanded') === 'false');
    item.dataset.chosen = '';
    if (item.childElementCount > 2) return;
    const { pathname } = item.firstElementChild as HTMLAnchorElement;
    const place = item.appendChild(element('ul', {}));
    waitFor({
      place,
      load: () => fetchPage(pathname),
      use: (page) => outline(page, item, pathname),
    });
  });

  let here: Element | undefined;
  return (reveal) => {
    const now = entries.get(boxInView()) ?? entries.get(undefined);
    if (now === here && !reveal) return;
    here = now;
    for (const [box, item] of entries) {
      // What the reader has folded or unfolded stays so.
      if (!item.matches('[data-chosen]')) fold(item, item.contains(now ?? null));
      if (item === now && box) item.firstElementChild?.setAttribute('aria-current', 'location');
      else if (box) item.firstElementChild?.removeAttribute('aria-current');
    }
    const pane = list.closest('.menu > *') ?? list.closest('nav');
    const link = now?.firstElementChild?.getBoundingClientRect();
    if (!pane || !link?.height) return;
    const { top, bottom, height } = pane.getBoundingClientRect();
    if (link.top < top || link.bottom > bottom - link.height * 2)
      pane.scrollTop += link.top - top - height / 2;
  };
}

// The sidebar is seen at once on a wide screen, and the menu when it is opened.
for (const list of document.querySelectorAll<HTMLElement>('.chapters[data-list]')) {
  const menu = list.closest('details');
  let follow: ReturnType<typeof start> | undefined;
  let end: (() => void) | undefined;
  const update = (reveal?: boolean): void => {
    if (!(menu ? menu.open : list.offsetParent)) return;
    follow?.(reveal);
    end ??= waitFor({
      place: list.parentElement,
      load: () => fetchJson<ListedChapter[]>(list.dataset.list ?? ''),
      use: (chapters) => (follow = start(list, chapters))(true),
    });
  };
  menu?.addEventListener('toggle', () => update(true));
  for (const event of menu ? [] : ['scroll', 'resize', 'hashchange'])
    addEventListener(event, () => update());
  update();
}
