import { BOOKMARKS } from '../../../core/book/papers.ts';
import { formatNumber } from '../../../core/i18n/format.ts';
import { createTranslator, type Words } from '../../../core/i18n/translator.ts';
import { element } from '../../../ui/dom.ts';
import { subscribe } from '../../../ui/store/store.ts';
import { waitFor } from '../../../ui/waiting.ts';
import { copyOf, type Part, type Sheet } from '../paging/blocks.ts';
import { TYPE } from '../paging/choose.ts';
import { fitSheet, type Fitted } from '../paging/fit.ts';
import { bookmarks } from './bookmarks.ts';
import {
  fillFromAddress,
  offerBookmarks,
  readChoices,
  swapLanguages,
  writeToAddress,
} from './choices.ts';
import { fetchParts, needsFetching, ownParts, type Wanted } from './parts.ts';
import { withinLimit } from './limit.ts';

/** An enlarged sheet has a column as wide as a phone, or wider if its type needs that. */
const ENLARGED = { scale: 0.85, typePx: 11 };

const find = <Found extends HTMLElement>(selector: string): Found =>
  document.querySelector(selector) as Found;

const form = find<HTMLFormElement>('.choices');
const status = find('.choices [role="status"]');
const desk = find('.desk');
const paper = find('.paper');
const colophon = find('.colophon');
const printButton = find<HTMLButtonElement>('[data-print]');
const zoom = find<HTMLInputElement>('[data-zoom] input');
const t = createTranslator(JSON.parse(status.dataset.words ?? '') as Words);
const languages = [...document.querySelectorAll<HTMLAnchorElement>('.languages a')];
let endWait: (() => void) | undefined;
let fitting = new AbortController();

/** Until the sides are known there is nothing to print. */
function unready(text = ''): void {
  fitting.abort();
  delete paper.dataset.sides;
  printButton.disabled = true;
  status.textContent = text;
}

const listed = (key: string, names: string[], more = {}): string | HTMLElement =>
  names[0] ? element('strong', {}, t(key, { names: names.join('; '), ...more })) : '';

function describe({
  sides,
  landscape,
  smallest,
  wanted,
  leftOver,
}: Fitted): (string | HTMLElement)[] {
  const facts = [
    t('paper.sides', { count: sides }),
    landscape && t('paper.landscape'),
    t('paper.type', { size: formatNumber(t.lang, smallest) }),
  ];
  return [
    `${facts.filter(Boolean).join(' ')} `,
    listed('paper.leftOver', leftOver, { sides: wanted, size: TYPE.smallest }),
  ];
}

/** `isStandIn` if a second language is still to come. */
async function layOut(all: Part[], { isBilingual = false, isStandIn = false } = {}): Promise<void> {
  const { sections, isStandard, paper: size, large, second } = readChoices(form);
  const [parts, tooLong] = withinLimit(all);
  unready(t('paper.busy'));
  if (parts.flatMap(({ blocks }) => blocks).length < 2) {
    const why = t(sections.includes(BOOKMARKS) ? 'paper.noBookmarks' : 'paper.nothing');
    paper.replaceChildren();
    paper.dataset.sides = '0';
    return status.replaceChildren(listed('paper.tooLong', tooLong) || why);
  }
  const foot = copyOf(colophon);
  if (isBilingual) foot.querySelector('[data-languages]')?.append(` / ${second?.text}`);
  const sheet: Sheet = {
    parts: parts.map((part) => ({ ...part, newSide: part.newSide && isStandard })),
    colophon: foot,
    resumed: (title) => t('paper.continued', { title }),
    paper: size,
    isLarge: large,
    isBilingual,
  };
  const { signal } = (fitting = new AbortController());
  const fitted = await fitSheet(paper, sheet, signal).catch((error: unknown) => {
    if (!signal.aborted) throw error;
  });
  if (!fitted) return;
  document.documentElement.dataset.paper = fitted.paper;
  paper.dataset.smallest = String(fitted.smallest);
  if (!isStandIn) paper.dataset.sides = String(fitted.sides);
  printButton.disabled = false;
  status.replaceChildren(...describe(fitted), listed('paper.tooLong', tooLong));
}

function update(): void {
  const { sections, second } = readChoices(form);
  const path = languages.find(({ hreflang }) => hreflang === second?.value)?.pathname;
  const wanted: Wanted = {
    sections,
    second: second && path ? { lang: second.value, path } : undefined,
  };
  const isWhole = !needsFetching(wanted);
  endWait?.();
  if (isWhole && !wanted.second) return void layOut(ownParts(wanted));
  unready();
  endWait = waitFor({
    place: form,
    failed: t(isWhole ? 'second.failed' : 'paper.failed'),
    load: () => fetchParts(wanted, t('bookmarks.note')),
    use: (parts) => void layOut(parts, { isBilingual: !!wanted.second }),
    clear(state) {
      if (isWhole) void layOut(ownParts({ sections }), { isStandIn: state === 'busy' });
      else paper.replaceChildren();
    },
  });
}

// A transform, unlike a smaller font, leaves every line break where it will print.
function fitToDesk(): void {
  const fits = Math.min(1, desk.clientWidth / paper.offsetWidth);
  const legible = Math.max(
    ENLARGED.scale,
    ENLARGED.typePx / parseFloat(getComputedStyle(paper).fontSize),
  );
  const scale = zoom.checked ? legible : fits;
  desk.style.setProperty('--scale', String(scale));
  desk.style.setProperty('--height', `${paper.offsetHeight * scale}px`);
  desk.classList.toggle('zoomed', zoom.checked);
  if (zoom.checked) desk.tabIndex = 0;
  else desk.removeAttribute('tabindex');
  find('[data-zoom]').hidden = !zoom.checked && (fits > 0.8 || !paper.firstChild);
}
const sizes = new ResizeObserver(() => requestAnimationFrame(fitToDesk));
sizes.observe(desk);
sizes.observe(paper);
zoom.addEventListener('change', fitToDesk);

function change(): void {
  writeToAddress(readChoices(form));
  update();
}

printButton.addEventListener('click', () => print());
for (const link of languages) link.addEventListener('click', () => swapLanguages(link));

export function startSheet(): void {
  let saved = JSON.stringify(bookmarks());
  fillFromAddress(form);
  offerBookmarks(form, bookmarks().length > 0);
  dispatchEvent(new Event('secondlanguage'));
  addEventListener('secondlanguage', change);
  form.addEventListener('change', change);
  find<HTMLFieldSetElement>('.choices > fieldset').disabled = false;
  update();
  // Another tab may add a bookmark.
  subscribe(() => {
    if (saved === (saved = JSON.stringify(bookmarks()))) return;
    offerBookmarks(form, bookmarks().length > 0);
    if (readChoices(form).sections.includes(BOOKMARKS)) update();
  });
}
