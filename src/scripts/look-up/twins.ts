/** Shows each rule's twin, taken from the same page in the second language. */
import { urlOf } from '../../site/urls.ts';
import css from '../../styles/twins.css?inline';
import { adoptStyles, element } from './dom.ts';
import { fetchPage } from './other-page.ts';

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

function clear(): void {
  for (const twin of document.querySelectorAll('.twin')) twin.remove();
}

const topOfTarget = (): number | undefined =>
  document.querySelector(':target')?.getBoundingClientRect().top;

export async function showTwins(picker: HTMLSelectElement): Promise<void> {
  const lang = picker.value;
  const own = document.documentElement.lang;
  const article = document.querySelector<HTMLElement>('article.prose');
  const headings = [...document.querySelectorAll(HEADINGS)];
  if (!lang || !article || headings.length === 0) return clear();
  const path = urlOf(lang) + location.pathname.slice(urlOf(own).length);
  const page = await fetchPage(path).catch(() => undefined);
  if (picker.value !== lang) return;
  const before = topOfTarget();
  clear();
  if (!page)
    return article.prepend(
      element('p', { class: 'twin', role: 'alert' }, picker.dataset.failed ?? ''),
    );
  // Either page may be standing in for a missing translation, and then both can be the same text.
  const twinLang = page.querySelector<HTMLElement>('article.prose')?.lang || lang;
  if (twinLang === (article.lang || own)) return;
  for (const heading of headings) {
    const other = page.getElementById(heading.id);
    if (other) blocksOf(heading).at(-1)?.after(twinOf(other, twinLang));
  }
  // The twins above a rule that was linked to must not push it out of sight.
  if (before !== undefined && before >= 0 && before < innerHeight)
    scrollBy(0, (topOfTarget() ?? before) - before);
}
