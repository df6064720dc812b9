/** Brings the chapters into the page, and sets them as a book. */
import { createTranslator } from '../../core/i18n/translator.ts';
import { adoptStyles, element } from '../../ui/dom.ts';
import { fetchChapters, stylesOf, type Chapter } from '../../ui/paper/chapters.ts';
import { joinLinks } from '../../ui/paper/links.ts';
import { waitFor } from '../../ui/waiting.ts';
import { listContents, numberPages, pagesOf } from './pages.ts';

/** The longest that the page goes without answering. */
const SLICE_MS = 150;

const find = <Found extends HTMLElement>(selector: string): Found =>
  document.querySelector(selector) as Found;
const [book, contents, status] = [find('.book'), find('.book-contents'), find('.book-tools p')];
const button = find<HTMLButtonElement>('.book-tools button');
const t = createTranslator(JSON.parse(status.dataset.words ?? ''));

function showProgress(share: number): void {
  status.setAttribute('aria-busy', 'true');
  status.textContent = t('book.busy', { percent: Math.floor(share * 100) });
}

/** Pauses after each page, with the share that is done. */
function* setBook(fetched: Chapter[]): Generator<number> {
  // A home page may have nothing but its title.
  const chapters = fetched.filter(
    ({ slug, text }) => slug !== 'index' || text.querySelector('.prose > *'),
  );
  const texts = chapters.map(({ text }) => text);
  adoptStyles(stylesOf(chapters));
  joinLinks(chapters);
  const listed = contents.cloneNode(true) as HTMLElement;
  listContents(listed.lastElementChild as Element, texts);

  find('.title-page .kicker').before(...fetched.flatMap(({ cover }) => cover ?? []));
  const bench = book.appendChild(element('div', { class: 'bench', 'aria-hidden': 'true' }));
  const pages: HTMLElement[] = [find('.title-page')];
  for (const [at, text] of [listed, ...texts].entries())
    for (const page of pagesOf(text, book.dataset.name ?? '', bench)) {
      pages.push(page);
      yield at / (texts.length + 1);
    }
  numberPages(pages);
  book.replaceChildren(...pages);
  book.dataset.sides = String(pages.length);
  status.textContent = t('book.ready', { count: pages.length });
  status.setAttribute('aria-busy', 'false');
  button.disabled = false;
  document.getElementById(location.hash.slice(1))?.scrollIntoView();
}

function run(work: Generator<number>, forMs: number): void {
  const end = performance.now() + forMs;
  for (let step = work.next(); !step.done; step = work.next()) {
    if (performance.now() < end) continue;
    showProgress(0.5 + step.value / 2);
    return void setTimeout(run, 0, work, forMs);
  }
}

button.onclick = () => print();
waitFor({
  place: status.parentElement,
  load: () =>
    fetchChapters([...contents.querySelectorAll('li')], (share) => showProgress(share / 2)),
  clear: (state) => state === 'failed' && status.replaceChildren(),
  use(chapters) {
    const work = setBook(chapters);
    addEventListener('beforeprint', () => run(work, Infinity));
    run(work, SLICE_MS);
  },
});
