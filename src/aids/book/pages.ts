/**
 * Sets a book on pages that carry their own numbers, so the contents are true whatever a printer
 * does. One size of page fits both A4 and Letter.
 */
import { element } from '../../ui/dom.ts';
import { partsOf } from '../../ui/grid/parts.ts';
import { cutPage } from '../../ui/paper/cut.ts';

/** A box that is cut keeps its padding, for which the paper has room. */
const SLACK_PX = 10;

/** What is too large for a page is better small than cut off. */
function shrinkToFit(text: HTMLElement, frame: HTMLElement): void {
  const inked = new Range();
  inked.selectNodeContents(text);
  const isOver = (): boolean =>
    inked.getBoundingClientRect().bottom > frame.getBoundingClientRect().bottom + SLACK_PX ||
    frame.scrollWidth > frame.clientWidth + 2;
  for (let zoom = 0.96; zoom > 0.1 && isOver(); zoom *= 0.96) text.style.zoom = String(zoom);
}

/** Measures on `bench`, which is to be a part of the book. */
export function* pagesOf(
  text: HTMLElement,
  name: string,
  bench: HTMLElement,
): Generator<HTMLElement> {
  const heading = text.querySelector('h1');
  const [title, lang] = [heading?.textContent ?? '', heading?.lang || undefined];
  const flow = element('div', { class: 'page-text' }, text);
  bench.replaceChildren(flow);
  const { clientWidth: width, clientHeight: room } = flow;

  for (const table of text.querySelectorAll<HTMLTableElement>('.scroller > table')) {
    if (table.offsetWidth > width) table.classList.add('tight');
    const parts = table.offsetWidth > width ? partsOf(table, width - 4) : [];
    for (const part of parts.slice(1))
      for (const named of [part, ...part.querySelectorAll('[id]')]) named.removeAttribute('id');
    if (parts.length > 0) table.replaceWith(...parts);
  }
  while (text.hasChildNodes()) {
    const part = cutPage(text, room);
    const frame = element('div', { class: 'page-text' }, part);
    const head = element(
      'p',
      { class: 'running-head' },
      element('span', {}, name),
      element('span', { lang }, title === name ? '' : title),
      element('b', {}),
    );
    const page = bench.appendChild(element('div', { class: 'book-page' }, head, frame));
    shrinkToFit(part, frame);
    page.remove();
    yield page;
  }
}

/** Lists the chapters and their main sections, with room left for each number. */
export function listContents(list: Element, texts: HTMLElement[]): void {
  const headings = texts.flatMap((text) => [
    ...text.querySelectorAll('h1, .rule:not(.untitled) > .heading > h2'),
  ]);
  list.replaceChildren();
  for (const [at, heading] of headings.entries()) {
    const words = heading.cloneNode(true) as Element;
    for (const note of words.querySelectorAll('[data-footnote-ref]')) note.remove();
    const link = element(
      'a',
      { href: `#${heading.id}` },
      element('span', {}, words.textContent),
      element('b', {}),
    );
    const lang = heading.closest('[lang]')?.getAttribute('lang') ?? undefined;
    const kind = headings[at + 1]?.matches('h2') ? 'main opening' : 'main';
    list.append(element('li', { class: heading.matches('h1') ? kind : undefined, lang }, link));
  }
}

export function numberPages(pages: HTMLElement[]): void {
  const numbers = new Map<string, string>();
  pages.forEach((page, at) => {
    page.querySelector('.running-head b')?.append(String(at + 1));
    for (const { id } of page.querySelectorAll('h1, h2')) numbers.set(`#${id}`, String(at + 1));
  });
  for (const page of pages)
    for (const link of page.querySelectorAll('.book-contents a'))
      link.lastElementChild?.append(numbers.get(link.getAttribute('href') ?? '') ?? '');
}
