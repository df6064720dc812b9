/** With less height than this, the dock draws itself smaller. */
const CRAMPED_PX = 480;

/** Lifts the dock above a phone's keypad, which covers the page without resizing it, and keeps the focus clear of both. */
export function keepClear(dock: HTMLElement): void {
  function follow(): void {
    const { height = innerHeight, offsetTop = 0, scale = 1 } = visualViewport ?? {};
    const isZoomed = scale > 1.01;
    dock.style.bottom = `${isZoomed ? 0 : Math.max(0, innerHeight - height - offsetTop)}px`;
    dock.toggleAttribute('data-cramped', !isZoomed && height < CRAMPED_PX);
  }
  function reveal(): void {
    follow();
    const focused = document.querySelector('main :focus-visible:not(.dock *, form, .scroller)');
    if (!focused || getComputedStyle(dock).position === 'static') return;
    const [under, over] = [
      (focused.closest('label') ?? focused).getBoundingClientRect(),
      dock.getBoundingClientRect(),
    ];
    // A dock that has scrolled away with its form hides nothing.
    if (under.bottom > over.top && under.top < over.bottom + parseFloat(dock.style.bottom))
      scrollBy(0, under.bottom - over.top + 2);
  }
  // The browser has scrolled by then, and an observer must not resize what it observes.
  const soon = (): number => requestAnimationFrame(reveal);
  visualViewport?.addEventListener('scroll', follow);
  visualViewport?.addEventListener('resize', reveal);
  addEventListener('focusin', soon);
  new ResizeObserver(() => dock.hasAttribute('data-cramped') && soon()).observe(dock);
  requestAnimationFrame(follow);
}
