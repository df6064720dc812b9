/** All of the look-up that a page loads. The rest is fetched on first use. */
import { waitFor } from '../../ui/waiting.ts';

const onPage = document.querySelector<HTMLFormElement>('[data-search-page] form');
let dialog: HTMLDialogElement | undefined;
/** For each feature, what ends its last use. */
const ends: Partial<Record<'search' | 'term', () => void>> = {};

function wake(form: HTMLFormElement, isBack?: boolean): void {
  ends.search?.();
  ends.search = waitFor({
    place: form.querySelector('[data-search]'),
    failed: form.dataset.failed,
    load: () => import('../../ui/search/search-box.ts'),
    use: ({ startSearch }) => startSearch(form, isBack),
    reopen: () => form.submit(),
  });
}

/** The box takes the focus at once, so that no letter is lost and a phone shows its keyboard. */
function openSearch(isBack?: boolean): void {
  if (!onPage && !dialog) {
    const template = document.getElementById('search-dialog') as HTMLTemplateElement;
    dialog = document.body.appendChild(template.content.firstElementChild as HTMLDialogElement);
    dialog.addEventListener('click', ({ target }) => {
      if (target === dialog || (target as Element).closest('[data-close]')) dialog?.close();
    });
  }
  if (!dialog?.open) dialog?.showModal();
  const form = onPage ?? (dialog?.firstElementChild as HTMLFormElement);
  form.q.focus();
  form.q.select();
  wake(form, isBack);
}

export function watchLookUp(): void {
  addEventListener('keydown', (event) => {
    // The box of a dialog that has just closed keeps the focus for a moment.
    const typing = (event.target as Element).matches?.(
      ':is(textarea,[contenteditable],input):not([type=checkbox],[type=radio],dialog:not([open]) *)',
    );
    const command = (event.ctrlKey || event.metaKey) && !event.altKey;
    if (command ? event.key !== 'k' : event.key !== '/' || typing) return;
    event.preventDefault();
    openSearch();
  });

  addEventListener('click', (event) => {
    const link = (event.target as Element).closest?.<HTMLAnchorElement>(
      '.term,.cite,[data-search-open]',
    );
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    if (!link.matches('.term,.cite')) return openSearch();
    ends.term?.();
    ends.term = waitFor({
      place: link.parentElement,
      load: () =>
        link.matches('.term')
          ? import('../../ui/terms/definition.ts')
          : import('../reading/cited.ts'),
      use: ({ show }) => (ends.term = show(link)),
      reopen: () => location.assign(link.href),
    });
  });

  onPage?.addEventListener('input', () => wake(onPage), { once: true });

  // The hit that was followed has left its search in the history, for Back.
  addEventListener('popstate', () => (history.state?.search ? openSearch(true) : dialog?.close()));
  if (history.state?.search) openSearch(true);
  else if (onPage?.q.value) wake(onPage);
  else onPage?.q.focus();
}
