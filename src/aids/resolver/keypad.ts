/** With less height than this, the dock draws itself smaller. */
const CRAMPED_PX = 480;

/** Lifts the dock above a phone's keypad, which covers the page without resizing it, and tells the page how much it hides. */
export function keepClear(dock: HTMLElement): void {
  const { classList, style } = document.documentElement;
  function follow(): number {
    const { height = innerHeight, offsetTop = 0, scale = 1 } = visualViewport ?? {};
    const isZoomed = scale > 1.01;
    const keypad = isZoomed ? 0 : Math.max(0, innerHeight - height - offsetTop);
    dock.style.bottom = `${keypad}px`;
    classList.toggle('cramped', !isZoomed && height < CRAMPED_PX);
    return keypad;
  }
  function measure(): void {
    // This restyles the whole page, so it follows the dock's size only where every line counts.
    style.setProperty('--dock', `${follow() + dock.offsetHeight}px`);
    document.querySelector('.resolver [type=text]:focus')?.scrollIntoView({ block: 'nearest' });
  }
  measure();
  visualViewport?.addEventListener('scroll', follow);
  visualViewport?.addEventListener('resize', measure);
  new ResizeObserver(() => classList.contains('cramped') && measure()).observe(dock);
}
