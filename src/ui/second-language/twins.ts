/** Shows each rule's twin, taken from the same page in the second language. */
import { adoptStyles, element } from '../dom.ts';
import { urlOf } from '../urls.ts';
import { fetchPage, waitFor } from '../waiting.ts';
import css from './twins.css?inline';

const HEADINGS = 'article.prose .heading > [id]';
const NOT_TEXT = '[data-widget], [data-island], script';

adoptStyles(css);

/** A rule's heading and the blocks after it, up to the next rule. */
function blocksOf(heading: Element): Element[] {
  const blocks: Element[] = [];
  let block = heading.parentElement;
  do {
    if (block && !block.matches(NOT_TEXT)) blocks.push(block);
    block = block?.nextElementSibling as HTMLElement | null;
  } while (block && !block.matches('.heading, :has(.heading)'));
  return blocks;
}

function twinOf(heading: Element, lang: string): HTMLElement {
  const twin = element(
    'div',
    { class: 'twin prose', lang, 'data-twin': heading.id },
    element('p', {}, element('b', {}, lang), ' ', element('strong', {}, heading.textContent)),
    ...blocksOf(heading)
      .slice(1)
      .map((block) => block.cloneNode(true)),
  );
  for (const widget of twin.querySelectorAll(NOT_TEXT)) widget.remove();
  for (const named of twin.querySelectorAll('[id]')) named.removeAttribute('id');
  return twin;
}

const topOfTarget = (): number | undefined =>
  document.querySelector(':target')?.getBoundingClientRect().top;

function addTwins(page: Document, lang: string, article: HTMLElement): void {
  const before = topOfTarget();
  // Either page may be standing in for a missing translation, and then both can be the same text.
  const twinLang = page.querySelector<HTMLElement>('article.prose')?.lang || lang;
  if (twinLang === (article.lang || document.documentElement.lang)) return;
  for (const heading of document.querySelectorAll(HEADINGS)) {
    const other = page.getElementById(heading.id);
    if (other) blocksOf(heading).at(-1)?.after(twinOf(other, twinLang));
  }
  // The twins above a rule that was linked to must not push it out of sight.
  if (before !== undefined && before >= 0 && before < innerHeight)
    scrollBy(0, (topOfTarget() ?? before) - before);
}

/** Returns a function that takes the twins away, or ends the wait for them. */
export function showTwins(picker: HTMLSelectElement): (() => void) | undefined {
  const lang = picker.value;
  const article = document.querySelector<HTMLElement>('article.prose');
  if (!article || !document.querySelector(HEADINGS)) return undefined;
  const path = urlOf(lang) + location.pathname.slice(urlOf(document.documentElement.lang).length);
  const end = waitFor({
    place: picker.closest('div'),
    failed: picker.dataset.failed,
    load: () => fetchPage(path),
    use: (page) => addTwins(page, lang, article),
  });
  return () => {
    end();
    for (const twin of document.querySelectorAll('.twin')) twin.remove();
  };
}
