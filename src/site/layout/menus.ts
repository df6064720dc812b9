/** The header's menus are `<details>`, which open without a script. This closes them, and marks news. */
export function watchMenus(): void {
  const contents = document.querySelector('[data-contents]') as HTMLElement;
  const news = document.getElementById('news') as HTMLElement;

  for (const menu of document.querySelectorAll<HTMLDetailsElement>('.top details')) {
    for (const type of ['click', 'focusin'])
      addEventListener(type, (event) => {
        const isFollowed = type === 'click' && (event.target as Element).closest?.('a');
        if (isFollowed || !event.composedPath().includes(menu)) menu.open = false;
      });
    addEventListener('keydown', ({ key }) => {
      if (key !== 'Escape' || !menu.open) return;
      menu.open = false;
      menu.querySelector('summary')?.focus();
    });
  }

  // The title draws the mark, and puts it into words.
  new MutationObserver(() => (contents.title = news.querySelector('p')?.textContent ?? '')).observe(
    news,
    { childList: true },
  );
}
