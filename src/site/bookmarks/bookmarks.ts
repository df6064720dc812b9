/** Shows a game's bookmarks and notes on this page. It is fetched at a star's first tap, or when the game has some. */
import { createTranslator, type Translator, type Words } from '../../core/i18n/translator.ts';
import { cached } from '../../core/maps.ts';
import { adoptStyles } from '../../ui/dom.ts';
import type { Bookmark } from '../../ui/store/slots.ts';
import { status, store, subscribe, warnOfTrouble } from '../../ui/store/store.ts';
import { urlOf } from '../../ui/urls.ts';
import { fetchJson, waitFor } from '../../ui/waiting.ts';
import { boxInView } from '../reading/boxes.ts';
import css from './bookmarks.css?inline';
import { fillList } from './list.ts';
import {
  bookmarkOf,
  changeBookmark,
  game,
  noteBox,
  panelOf,
  shownNote,
  type Panel,
} from './panel.ts';

const OPENING_LETTERS = 70;

const { lang } = document.documentElement;
const panels = new Map<HTMLElement, Panel>();

const pageAt = (path: string): string =>
  path.slice(urlOf(lang, game).length).replace(/\/.*|^index\.html$/, '') || 'index';

/** A page's own title has no anchor. */
const headingIn = (bar: Element | null): HTMLElement | null | undefined =>
  bar?.querySelector<HTMLElement>('h1, [id]');

/** A rule that a printing has moved keeps the bookmark that it had. */
function idOf(bar: Element | null, path = location.pathname): string {
  const id = `${pageAt(path)}#${headingIn(bar)?.id}`;
  return [id, ...(bar?.getAttribute('data-was')?.split(' ') ?? [])].find(bookmarkOf) ?? id;
}

/** A rule with only a number is told by its first words. */
function seenAt(bar: Element | null): Bookmark {
  const heading = headingIn(bar);
  const text = bar?.closest('.untitled')?.querySelector(':scope > p')?.textContent ?? '';
  const opening = [...text.trim()];
  const words = opening.slice(0, OPENING_LETTERS).join('') + (opening[OPENING_LETTERS] ? '…' : '');
  return {
    heading: `${heading?.textContent} ${words}`.replace(/\s+/g, ' ').trim(),
    lang: heading?.closest<HTMLElement>('[lang]')?.lang,
  };
}

/** A number runs into its rule's text, so there the note comes after that. */
function putUnder(bar: Element | null, box: HTMLElement): void {
  const rule = bar?.closest('.untitled');
  if (rule) rule.insertBefore(box, rule.querySelector(':scope > :is(.twin, .addenda, .cited-by)'));
  else bar?.after(box);
}

const panelAt = (t: Translator, star: HTMLElement): Panel =>
  cached(panels, star, () => {
    const bar = star.parentElement;
    const href = location.pathname + (headingIn(bar)?.id && `#${headingIn(bar)?.id}`);
    const panel = panelOf(t, idOf(bar), star, seenAt(bar), href);
    putUnder(bar, panel.box);
    return panel;
  });

/** Keeps each heading as it now reads, for the list. That is not worth a warning if there is no room. */
function noteHeadings(stars: HTMLElement[]): void {
  for (const { parentElement: bar } of stars) {
    const old = bookmarkOf(idOf(bar));
    if (!old || status().unsaved || old.heading === seenAt(bar).heading) continue;
    changeBookmark(idOf(bar), (now) => now && { ...now, ...seenAt(bar) });
    if (status().atRisk) store.revert();
  }
}

/** Adds the reader's notes to a copy of some rules of the page at `path`, while it still has its ids. */
function addNotes(t: Translator, copy: Element, path: string): void {
  for (const bar of copy.querySelectorAll('.rule > .heading')) {
    const { note = '' } = bookmarkOf(idOf(bar, path)) ?? {};
    if (note.trim()) putUnder(bar, noteBox(t, ...shownNote(t, note)));
  }
}

function start(t: Translator): Translator {
  adoptStyles(css);
  const stars = [...document.querySelectorAll<HTMLElement>(':is(.heading, .title) > .star')];
  function draw(): void {
    // Notes that arrive above the reader must not move what they are reading.
    const isEditing = document.activeElement?.closest('.my-note, .star');
    const read = scrollY > 0 && !isEditing ? boxInView() : undefined;
    const before = read?.getBoundingClientRect().top ?? 0;
    for (const star of stars) if (bookmarkOf(idOf(star.parentElement))) panelAt(t, star);
    for (const panel of panels.values()) panel.draw();
    const moved = (read?.getBoundingClientRect().top ?? 0) - before;
    if (moved) scrollBy(0, moved);
  }
  noteHeadings(stars);
  draw();
  subscribe(draw);
  warnOfTrouble(t);
  addEventListener('rulescopied', (event) =>
    addNotes(t, ...(event as CustomEvent<[Element, string]>).detail),
  );
  const section = document.getElementById('my-bookmarks');
  if (section) void fillList(section, t);
  return t;
}

let started: Translator | undefined;
let end: (() => void) | undefined;

/** With a star, does what a tap on it asks. */
export function show(star?: HTMLElement): void {
  const use = (t: Translator): void => star && panelAt(t, star).toggle();
  if (started) return use(started);
  if (star) end?.();
  else if (end) return;
  end = waitFor({
    place: document.getElementById('notices'),
    load: () => fetchJson<Words>(`${urlOf(lang, 'saved')}notices.json`),
    use: (words) => use((started ??= start(createTranslator(words)))),
  });
}
