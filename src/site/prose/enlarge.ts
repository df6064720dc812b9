/** Enlarges any picture of the page, even one that comes later. The viewer is fetched on first use. */
import { reload, waitFor } from '../../ui/waiting.ts';

let end: (() => void) | undefined;

addEventListener('click', ({ target }) => {
  const button = (target as Element).closest?.<HTMLElement>('.enlarge');
  if (!button) return;
  end?.();
  end = waitFor({
    place: button.parentElement,
    load: () => import('./viewer.ts'),
    use: ({ showPicture }) => showPicture(button),
    reopen: reload,
  });
});
