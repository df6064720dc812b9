/** One rule's star and what goes with it: the reader's note, its editor, or the way to undo a removal. */
import type { Translator } from '../../core/i18n/translator.ts';
import { element } from '../../ui/dom.ts';
import { copiesOn, discardCopy } from '../../ui/store/copies.ts';
import { savedText } from '../../ui/store/format.ts';
import { joinBookmarks } from '../../ui/store/merge.ts';
import { own, type Bookmark } from '../../ui/store/slots.ts';
import { keepCopy, readSlot, status, store, updateSlot } from '../../ui/store/store.ts';

const LONGEST_NOTE = 5000;

export const game = document.documentElement.dataset.game ?? '';

export const bookmarkOf = (id: string): Bookmark | undefined =>
  own(readSlot(game, 'bookmarks'), id);

export function changeBookmark(id: string, change: (old?: Bookmark) => Bookmark | undefined): void {
  updateSlot(game, 'bookmarks', (all) => {
    const { [id]: _, ...others } = all ?? {};
    const next = change(own(all, id));
    if (next) return { ...all, [id]: next };
    // With no slot, the game's pages need not load any of this.
    return Object.keys(others).length > 0 ? others : undefined;
  });
}

/** Hidden in print, as all that needs a script is. */
export const noteBox = (t: Translator, ...children: Node[]): HTMLElement =>
  element('div', { class: 'my-note needs-js', lang: t.lang, 'data-widget': '' }, ...children);

export const shownNote = (t: Translator, note: string): Node[] => [
  element('p', { class: 'kicker' }, t('bookmarks.note')),
  element('p', { dir: 'auto' }, note.trim()),
];

export interface Panel {
  box: HTMLElement;
  draw: () => void;
  /** What a tap on the star does. */
  toggle: () => void;
}

/** `seen` is the rule's heading as it stands, and `href` its address if it has one. */
export function panelOf(
  t: Translator,
  id: string,
  star: HTMLElement,
  seen: Bookmark,
  href?: string,
): Panel {
  /** The bookmark as it was when its editor opened, while that is open. */
  let opened: Bookmark | undefined;
  let removed: Bookmark | undefined;

  const button = (name: string, onclick?: () => void, more = {}): HTMLElement =>
    Object.assign(
      element('button', { type: 'button', class: 'button', ...more }, t(`bookmarks.${name}`)),
      { onclick },
    );
  const field = element('textarea', { dir: 'auto', maxlength: String(LONGEST_NOTE), rows: '2' });
  const hint = element('p', { role: 'status' });
  const view = element('div', { class: 'shown' });
  const editor = element(
    'div',
    {},
    element('label', {}, element('span', { class: 'kicker' }, t('bookmarks.note')), field),
    hint,
    element(
      'div',
      { class: 'choices' },
      button('done', close, { class: 'button primary' }),
      button('remove', remove),
      href ? button('copyLink', undefined, { 'data-copy-link': href }) : '',
    ),
  );
  const gone = element('p', { role: 'status' });
  const undoButton = button('undo', undo);
  const undoing = element('div', { class: 'choices' }, gone, undoButton);
  const box = noteBox(t, view, editor, undoing);

  /** So that a note outlives this page's Undo, on the page of saved games. */
  function offerUndo(old?: Bookmark): void {
    removed = old;
    if (old?.note?.trim()) keepCopy('note', game, { bookmarks: { [id]: old } });
  }

  function remove(): void {
    const old = bookmarkOf(id);
    offerUndo(old?.note || !opened?.note ? old : opened);
    changeBookmark(id, () => undefined);
    undoButton.focus();
  }

  function undo(): void {
    const old = removed;
    if (!old) return;
    removed = undefined;
    changeBookmark(id, (now) => joinBookmarks(now, old));
    const text = savedText({ [game]: { bookmarks: { [id]: old } } });
    const copy = copiesOn(store.shelf).find((each) => each.text === text);
    if (copy && !status().atRisk) discardCopy(store, copy);
    star.focus({ preventScroll: true });
  }

  function close(): void {
    if (opened?.note?.trim() && !field.value.trim()) offerUndo(opened);
    opened = undefined;
    draw();
    star.focus();
  }

  function open(): void {
    // After a removal, the star brings the note back too.
    if (!bookmarkOf(id)) undo();
    if (!bookmarkOf(id)) changeBookmark(id, (now) => now ?? seen);
    [opened, removed] = [bookmarkOf(id), undefined];
    draw();
    box.scrollIntoView({ block: 'nearest' });
  }

  function draw(): void {
    const bookmark = bookmarkOf(id);
    const { note = '' } = bookmark ?? {};
    if (!bookmark) opened = undefined;
    star.classList.toggle('on', !!bookmark);
    star.setAttribute('aria-expanded', String(!!opened));
    star.setAttribute('aria-label', t(bookmark ? 'bookmarks.edit' : 'bookmarks.add'));
    view.hidden = !!opened || !note.trim();
    editor.hidden = !opened;
    undoing.hidden = !removed;
    box.hidden = view.hidden && !opened && !removed;
    gone.textContent = removed ? t(`bookmarks.${bookmark ? 'noteRemoved' : 'removed'}`) : '';
    if (view.lastChild?.textContent !== note.trim()) view.replaceChildren(...shownNote(t, note));
    if (!opened) return;

    // Another tab may have written in it.
    if (field.value !== note) field.value = note;
    if (field.scrollHeight > field.clientHeight) field.style.height = `${field.scrollHeight + 2}px`;
    const state = status().unsaved ? 'unsaved' : note.length < LONGEST_NOTE ? 'private' : 'full';
    if (hint.className !== state)
      hint.textContent = t(`bookmarks.${state}`, { most: LONGEST_NOTE });
    hint.className = state;
  }

  field.oninput = () => {
    const note = field.value;
    changeBookmark(id, (old) => ({ ...old, ...seen, note }));
  };
  editor.onkeydown = ({ key, isComposing }) => void (key === 'Escape' && !isComposing && close());
  view.onclick = () => {
    // The reader may be selecting its text.
    if (getSelection()?.toString()) return;
    open();
    field.focus();
  };
  return { box, draw, toggle: () => (opened ? close() : open()) };
}
