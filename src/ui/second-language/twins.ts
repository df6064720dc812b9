/** Shows the twin of each rule, opening and term, taken from the same page in the second language. */
import { adoptStyles, element } from '../dom.ts';
import { urlOf } from '../urls.ts';
import { fetchPage } from '../fetch-page.ts';
import marks from '../marks/translation.css?inline';
import { waitFor } from '../waiting.ts';
import css from './twins.css?inline';

const NOT_TEXT = '[data-widget], [data-island], script';

adoptStyles(marks + css);

/** The blocks of text from this one up to the next rule. */
function blocksFrom(first: Element | null | undefined): Element[] {
  const blocks: Element[] = [];
  let block = first;
  while (block && !block.querySelector('.heading')) {
    if (!block.matches(NOT_TEXT)) blocks.push(block);
    block = block.nextElementSibling;
  }
  return blocks;
}

const ruleOf = (heading: Element): Element[] =>
  blocksFrom(heading.parentElement?.nextElementSibling);

const openingOf = (page: Document): Element[] =>
  blocksFrom(page.querySelector('article.prose')?.firstElementChild);

/** The same address in another language. */
const inLanguage = (path: string, from: string, to: string): string =>
  path.startsWith(urlOf(from)) ? urlOf(to) + path.slice(urlOf(from).length) : path;

function twinOf(id: string, title: Element | null, blocks: Element[], lang: string): HTMLElement {
  const twin = element(
    'div',
    { class: 'twin prose', lang, 'data-twin': id },
    element('p', {}, element('b', {}, lang), ' ', element('strong', {}, title?.textContent ?? '')),
    ...blocks.map((block) => block.cloneNode(true)),
  );
  for (const widget of twin.querySelectorAll(NOT_TEXT)) widget.remove();
  for (const named of twin.querySelectorAll('[id]')) named.removeAttribute('id');
  return twin;
}

/** The language that an element is in. Either page may be standing in for a missing translation. */
const languageOf = (text: Element, otherwise: string): string =>
  text.closest<HTMLElement>('[lang]')?.lang ?? otherwise;

const topOfTarget = (): number | undefined =>
  document.querySelector(':target')?.getBoundingClientRect().top;

function addTwin(
  second: string,
  id: string,
  after: Element | null | undefined,
  title: Element | null,
  blocks: Element[],
): void {
  const first = document.documentElement.lang;
  const source = title ?? blocks[0];
  const lang = source && languageOf(source, second);
  if (!after || !lang || lang === languageOf(after, first)) return;
  const twin = twinOf(id, title, blocks, lang);
  // A link keeps the pair as it is. A term opens in place, in the twin's language.
  for (const link of twin.querySelectorAll<HTMLAnchorElement>(
    'a[href^="/"]:not(.term, [hreflang])',
  ))
    link.setAttribute('href', inLanguage(link.getAttribute('href') ?? '', second, first));
  after.after(twin);
}

function pairRules(rules: ParentNode, page: Document, second: string): void {
  for (const heading of rules.querySelectorAll('.rule > .heading > [id]')) {
    const other = page.getElementById(heading.id);
    const end = ruleOf(heading).at(-1) ?? heading.parentElement;
    if (other) addTwin(second, heading.id, end, other, ruleOf(other));
  }
}

const fetchTwin = (path: string, second: string): Promise<Document> =>
  fetchPage(inLanguage(path, document.documentElement.lang, second));

/** Pairs rules that were copied from the page at this path. */
export const pairCopy = async (copy: Element, path: string, second: string): Promise<void> =>
  pairRules(copy, await fetchTwin(path, second), second);

function addTwins(page: Document, second: string): void {
  const before = topOfTarget();
  const add = addTwin.bind(null, second);
  const title = page.querySelector('h1');
  const [lead, opening] = [page.querySelector('main > .lead'), openingOf(page)];
  if (lead) add('', document.querySelector('main > .lead'), title, [lead]);
  if (opening.length > 0) add('', openingOf(document).at(-1), lead ? null : title, opening);
  pairRules(document, page, second);
  for (const entry of document.querySelectorAll('main .term-entry')) {
    const [term = null, ...text] = page.getElementById(entry.id)?.children ?? [];
    const own = [...entry.children].filter((each) => !each.matches('dl, a'));
    add(
      entry.id,
      own.at(-1),
      term,
      text.filter((each) => !each.matches('dl, a')),
    );
  }
  // The twins above a rule that was linked to must not push it out of sight.
  if (before !== undefined && before >= 0 && before < innerHeight)
    scrollBy(0, (topOfTarget() ?? before) - before);
}

/** Returns a function that takes the twins away, or ends the wait for them. */
export function showTwins({ value: second, dataset }: HTMLSelectElement): () => void {
  const end = waitFor({
    place: document.getElementById('notices'),
    failed: dataset.failed,
    load: () => fetchTwin(location.pathname, second),
    use: (page) => addTwins(page, second),
  });
  return () => {
    end();
    for (const twin of document.querySelectorAll('.twin')) twin.remove();
  };
}
