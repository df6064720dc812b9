/** Opens a cited rule over the page, and those that it cites in turn. Back closes it, and the page has not moved. */
import { adoptStyles, element } from '../../ui/dom.ts';
import grid from '../../ui/grid/plain.css?inline';
import { fetchPage, waitFor } from '../../ui/waiting.ts';
import picture from '../prose/picture.css?inline';
import table from '../prose/table.css?inline';
import { boxesOf, depthOf } from './boxes.ts';
import css from './cited.css?inline';

/** What works only in its own page. */
const LEFT_OUT =
  'script, .twin, .heading > :not([id]), [data-widget]:not(.cited-by), [data-island]';

interface Shown {
  href: string;
  page: string;
  lang: string;
  blocks: Element[];
  /** Where in it the reader was. */
  scroll?: number;
}

// A rule may bring what this page has none of. The layer leaves a resolver's own grid as it is.
adoptStyles(`@layer{${grid}}${table}${picture}${css}`);
// Imported in the usual way, these would be named in the script that every page loads.
void Promise.allSettled([import('../prose/enlarge.ts'), import('../prose/table-frame.ts')]);

const { content } = document.getElementById('cited') as HTMLTemplateElement;
const dialog = document.body.appendChild(content.firstElementChild as HTMLDialogElement);
const [back, from, body, go] = ['[data-back]', '.kicker', '.prose', '[data-go]'].map(
  (part) => dialog.querySelector(part) as HTMLElement,
) as [HTMLElement, HTMLElement, HTMLElement, HTMLElement];
let trail: Shown[] = [];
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

async function read(link: HTMLAnchorElement): Promise<Shown> {
  const { href, pathname, hash, dataset } = link;
  const page = pathname === location.pathname ? document : await fetchPage(pathname);
  const blocks = blocksOf(page, dataset.range?.split(' ') ?? [hash.slice(1)]);
  const copy = element('div', {}, ...blocks.map((block) => document.importNode(block, true)));
  for (const mark of copy.querySelectorAll('[data-footnote-ref]')) {
    const note = page.getElementById(decodeURI(mark.getAttribute('href') ?? '').slice(1));
    mark.replaceWith(mark.textContent ?? '');
    if (!note || copy.querySelector('[data-footnotes]')) continue;
    const item = element('li', { value: mark.textContent ?? '' });
    item.append(...document.importNode(note, true).childNodes);
    copy.append(element('ol', { class: 'footnotes' }, item));
  }
  for (const part of copy.querySelectorAll(`${LEFT_OUT}, [data-footnote-backref]`)) part.remove();
  // The reader's notes join it, if the game has any.
  dispatchEvent(new CustomEvent('rulescopied', { detail: [copy, pathname] }));
  for (const named of copy.querySelectorAll('[id]')) named.removeAttribute('id');
  for (const inner of copy.querySelectorAll('a[href^="#"]'))
    inner.setAttribute('href', pathname + inner.getAttribute('href'));
  return {
    href,
    page: page.querySelector('h1')?.textContent ?? '',
    lang: page.querySelector('main .prose')?.getAttribute('lang') ?? document.documentElement.lang,
    blocks: [...copy.children],
  };
}

function draw(): void {
  const { href, page, lang, blocks, scroll = 0 } = trail.at(-1) as Shown;
  from.textContent = page;
  from.lang = body.lang = lang;
  body.replaceChildren(...blocks);
  go.setAttribute('href', href);
  back.hidden = trail.length < 2;
  if (!dialog.open) {
    history.pushState({ ...history.state, search: undefined, cited: true }, '');
    dialog.showModal();
  }
  body.scrollTop = scroll;
  body.focus();
}

/** Closes it, and leaves the history as it is. */
function shut(): void {
  trail = [];
  dialog.close();
}

addEventListener('popstate', () => {
  if (history.state?.cited) return;
  shut();
  // A return to an address with an anchor takes the focus away.
  const link = opener;
  setTimeout(() => link?.focus({ preventScroll: true }));
  opener = undefined;
});
dialog.addEventListener('close', () => {
  if (dialog.open) return;
  if (trail.length > 0 && history.state?.cited) history.back();
  trail = [];
  body.replaceChildren();
});
dialog.addEventListener('click', (event) => {
  const target = event.target as Element;
  const onward = target.closest<HTMLAnchorElement>('a:not(.cite, .term)');
  if (onward && !event.ctrlKey && !event.metaKey && !event.shiftKey) {
    // The new page takes the pop-up's place in the history, so Back leads to where the reader was.
    event.preventDefault();
    opener = undefined;
    shut();
    const isHere = onward.pathname === location.pathname && onward.origin === location.origin;
    location.replace(isHere && onward.hash ? onward.hash : onward.href);
  } else if (target === dialog || target.closest('[data-close]')) dialog.close();
  else if (target.closest('[data-back]')) {
    trail.pop();
    draw();
  }
});

/** Returns a function that ends the wait for the rule. */
export const show = (link: HTMLAnchorElement): (() => void) =>
  waitFor({
    place: link.parentElement,
    load: () => read(link),
    use(shown) {
      const left = dialog.open && trail.at(-1);
      if (left) left.scroll = body.scrollTop;
      else opener = link;
      trail.push(shown);
      draw();
    },
  });
