/** Opens a term's glossary entry, or a result code's meaning, under the words that were tapped. */
import { adoptStyles, element } from '../dom.ts';
import { fetchPage } from '../fetch-page.ts';
import { waitFor } from '../waiting.ts';
import css from './definition.css?inline';
import entryCss from './entry.css?inline';

const GAP = 8;

adoptStyles(entryCss + css);

async function entryFor(link: HTMLAnchorElement): Promise<Node[]> {
  const { meaning, read = '' } = link.dataset;
  if (meaning) {
    const onThisPage = link.pathname === location.pathname && link.hash;
    return [
      element('h2', {}, link.text),
      element('p', {}, meaning),
      element('a', { href: onThisPage || link.href }, read),
    ];
  }
  const entry = (await fetchPage(link.pathname)).getElementById(link.hash.slice(1));
  if (!entry) throw new Error(`${link.href} is not in the glossary.`);
  const copy = entry.cloneNode(true) as HTMLElement;
  // Within the page, a link keeps what has been typed into its widget.
  for (const toRule of document.adoptNode(copy).querySelectorAll('a'))
    if (toRule.pathname === location.pathname) toRule.search ||= location.search;
  return [...copy.children];
}

function place(dialog: HTMLElement, link: Element): void {
  const { left, top, bottom } = link.getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = dialog;
  const fitsBelow = bottom + GAP + height < innerHeight || top < height + GAP;
  const rightmost = document.documentElement.clientWidth - width - GAP;
  dialog.style.left = `${scrollX + Math.max(GAP, Math.min(left, rightmost))}px`;
  dialog.style.top = `${scrollY + (fitsBelow ? bottom + GAP : top - GAP - height)}px`;
}

function open(link: HTMLAnchorElement, entry: Node[]): void {
  if (document.querySelector('dialog.term-entry')) return;
  const close = element(
    'button',
    {
      type: 'button',
      class: 'icon-button',
      'aria-label': document.getElementById('search-dialog')?.dataset.closeLabel,
    },
    '×',
  );
  const dialog = element(
    'dialog',
    { class: 'term-entry', 'aria-labelledby': 'defined', 'aria-describedby': 'definition' },
    element('div', { lang: link.closest<HTMLElement>('.twin')?.lang }, ...entry),
    close,
  );
  dialog.querySelector('h2')?.setAttribute('id', 'defined');
  dialog.querySelector('p')?.setAttribute('id', 'definition');
  dialog.addEventListener('click', ({ target }) => {
    if (target === dialog || (target as Element).closest('a, button')) dialog.close();
  });
  dialog.addEventListener('close', () => dialog.remove());
  // Safari does not focus a link that is tapped, and a dialog gives the focus back to whatever had it.
  link.focus();
  dialog.style.top = `${scrollY}px`;
  document.body.appendChild(dialog).showModal();
  place(dialog, link);
  dialog.scrollIntoView({ block: 'nearest' });
}

/** Returns a function that ends the wait for the entry. */
export const show = (link: HTMLAnchorElement): (() => void) =>
  waitFor({
    place: link.parentElement,
    load: () => entryFor(link),
    use: (entry) => open(link, entry),
  });
