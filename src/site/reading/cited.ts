/** Opens a cited rule over the page, and those that it cites in turn. Each is a step in the history, and the page never moves. */
import board from '../../ui/board/board.css?inline';
import { adoptStyles, element } from '../../ui/dom.ts';
import grid from '../../ui/grid/plain.css?inline';
import { fetchPage } from '../../ui/fetch-page.ts';
import marks from '../../ui/marks/translation.css?inline';
import { waitFor } from '../../ui/waiting.ts';
import picture from '../prose/picture.css?inline';
import table from '../prose/table.css?inline';
import { boxesOf, depthOf } from './boxes.ts';
import css from './cited.css?inline';

/** What works only in its own page. */
const LEFT_OUT =
  'script, .twin, .heading > :not([id]), [data-widget]:not(.cited-by, .diagram), [data-island]';

interface Shown {
  href: string;
  page: string;
  lang: string;
  blocks: Element[];
  /** The rule that was tapped, when a range starts before it. */
  asked?: Element | null;
  /** How many steps of the history lie between it and the page. */
  depth: number;
  /** Where in it the reader was. */
  scroll?: number;
}

// A rule may bring what this page has none of. The layer leaves a resolver's own grid as it is.
adoptStyles(`@layer{${grid}${board}}${table}${picture}${marks}${css}`);
// A rule shows without waiting for these.
void Promise.allSettled([import('../prose/enlarge.ts'), import('../prose/table-frame.ts')]);

const { content } = document.getElementById('cited') as HTMLTemplateElement;
const dialog = document.body.appendChild(content.firstElementChild as HTMLDialogElement);
const [back, from, body, go] = ['[data-back]', '.kicker', '.prose', '[data-go]'].map(
  (part) => dialog.querySelector(part) as HTMLElement,
) as [HTMLElement, HTMLElement, HTMLElement, HTMLElement];
/** By the name that its history entry has. An entry from before a reload has none here. */
const seen = new Map<number, Shown>();
let shown: Shown | undefined;
/** Where the reader is going, once the history has been wound back. */
let onward: HTMLAnchorElement | undefined;
/** The link in the page that opened it. */
let opener: HTMLElement | undefined;

/** From one rule to another, with the sub-rules of the last. With no anchor, the whole chapter. */
function blocksOf(page: Document, [first = '', last = first]: string[]): Element[] {
  if (!first) return [...(page.querySelector('main .prose')?.children ?? [])];
  const [start, end] = [first, last].map((id) => page.getElementById(id)?.closest('.rule'));
  if (!start || !end) throw new Error(`There is no rule #${first}.`);
  const boxes = boxesOf(page);
  if (!boxes.includes(end as HTMLElement)) return [end];
  const after = boxes.indexOf(end as HTMLElement) + 1;
  const stop = boxes.findIndex((box, at) => at >= after && depthOf(box) <= depthOf(end));
  return boxes.slice(boxes.indexOf(start as HTMLElement), stop < 0 ? undefined : stop);
}

async function read(link: HTMLAnchorElement): Promise<Omit<Shown, 'depth'>> {
  const { href, pathname, hash, dataset } = link;
  const page = pathname === location.pathname ? document : await fetchPage(pathname);
  const blocks = blocksOf(page, dataset.range?.split(' ') ?? [hash.slice(1)]);
  const lang =
    page.querySelector('main .prose')?.getAttribute('lang') ?? document.documentElement.lang;
  const copy = element('div', { lang }, ...blocks.map((block) => document.importNode(block, true)));
  for (const mark of copy.querySelectorAll('[data-footnote-ref]')) {
    const note = page.getElementById(decodeURI(mark.getAttribute('href') ?? '').slice(1));
    mark.replaceWith(mark.textContent ?? '');
    if (!note || copy.querySelector('[data-footnotes]')) continue;
    const item = element('li', { value: mark.textContent ?? '' });
    item.append(...document.importNode(note, true).childNodes);
    copy.append(element('ol', { class: 'footnotes' }, item));
  }
  for (const part of copy.querySelectorAll(`${LEFT_OUT}, [data-footnote-backref]`)) part.remove();
  const second = document.querySelector<HTMLSelectElement>('[data-second-language]')?.value;
  // The rule is worth showing even if its twin cannot be had.
  if (second)
    await import('../../ui/second-language/twins.ts')
      .then(({ pairCopy }) => pairCopy(copy, pathname, second))
      .catch(() => {});
  const asked = dataset.range
    ? copy.querySelector(hash.replace(/^#(.*)/, '[id="$1"]'))?.closest('.rule')
    : null;
  // The reader's notes join it, if the game has any.
  dispatchEvent(new CustomEvent('rulescopied', { detail: [copy, pathname] }));
  for (const named of copy.querySelectorAll('[id]')) named.removeAttribute('id');
  for (const inner of copy.querySelectorAll('a[href^="#"]'))
    inner.setAttribute('href', pathname + inner.getAttribute('href'));
  return {
    href,
    page: page.querySelector('h1')?.textContent ?? '',
    lang,
    asked,
    blocks: [...copy.children],
  };
}

function draw(next: Shown): void {
  if (shown) shown.scroll = body.scrollTop;
  const { href, page, lang, blocks, asked, depth, scroll } = (shown = next);
  from.textContent = page;
  from.lang = body.lang = lang;
  body.replaceChildren(...blocks);
  go.setAttribute('href', href);
  back.hidden = depth === 1;
  if (!dialog.open) dialog.showModal();
  body.scrollTop = scroll ?? 0;
  if (scroll === undefined && asked)
    body.scrollTop = asked.getBoundingClientRect().top - body.getBoundingClientRect().top;
  body.focus();
}

/** Closes it, and leaves the history as it is. */
function shut(): void {
  shown = undefined;
  dialog.close();
  body.replaceChildren();
}

/** The new page takes the pop-up's place in the history, so Back leads to where the reader was. */
function leaveFor({ href, origin, pathname, hash }: HTMLAnchorElement): void {
  opener = onward = undefined;
  shut();
  const isHere = origin + pathname === location.origin + location.pathname;
  location.replace(isHere && hash ? hash : href);
}

addEventListener('popstate', () => {
  if (onward) return leaveFor(onward);
  const now = seen.get(history.state?.cited);
  if (now) return now === shown ? undefined : draw(now);
  shut();
  // A return to an address with an anchor takes the focus away.
  const link = opener;
  setTimeout(() => link?.focus({ preventScroll: true }));
  opener = undefined;
});
dialog.addEventListener('close', () => {
  if (dialog.open || !shown) return;
  history.go(-shown.depth);
  shut();
});
dialog.addEventListener('click', (event) => {
  const target = event.target as Element;
  const link = target.closest<HTMLAnchorElement>('a:not(.cite, .term)');
  if (link && shown && !event.ctrlKey && !event.metaKey && !event.shiftKey) {
    event.preventDefault();
    if (shown.depth === 1) return leaveFor(link);
    onward = link;
    history.go(1 - shown.depth);
  } else if (target === dialog || target.closest('[data-close]')) dialog.close();
  else if (target.closest('[data-back]')) history.back();
});

/** Returns a function that ends the wait for the rule. */
export const show = (link: HTMLAnchorElement): (() => void) =>
  waitFor({
    place: link.parentElement,
    load: () => read(link),
    use(rule) {
      // The pop-up that it was tapped in has been closed meanwhile.
      if (!link.isConnected) return;
      if (!shown) opener = link;
      const [cited, next] = [Math.random(), { ...rule, depth: (shown?.depth ?? 0) + 1 }];
      seen.set(cited, next);
      history.pushState({ ...history.state, search: undefined, cited }, '');
      draw(next);
    },
  });
