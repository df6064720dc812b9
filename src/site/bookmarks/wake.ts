/** All of the bookmarks that a page loads. */
import { readPreference } from '../../ui/preferences.ts';
import { reload, waitFor } from '../../ui/waiting.ts';

const wake = (star?: HTMLElement): unknown =>
  waitFor({
    place: document.getElementById('notices'),
    load: () => import('./bookmarks.ts'),
    use: ({ show }) => show(star),
    reopen: reload,
  });

export function watchBookmarks(): void {
  addEventListener('click', ({ target }) => {
    if ((target as Element).matches('.star')) wake(target as HTMLElement);
  });

  for (const event of ['storage', 'pageshow'])
    addEventListener(event, () => {
      try {
        // The store's key, as in src/ui/store/sites.ts. The store itself would weigh on every page.
        const key =
          import.meta.env.BASE_URL === '/' ? 'store' : `${import.meta.env.BASE_URL}:store`;
        if (
          JSON.parse(readPreference(key) as string).games[
            document.documentElement.dataset.game as string
          ].bookmarks
        )
          wake();
      } catch {
        // Nothing is saved for this game.
      }
    });
}
