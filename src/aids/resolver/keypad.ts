/** With less height than this, the dock draws itself smaller. */
const CRAMPED_PX = 480;

/** Lifts the dock above a phone's keypad, which covers the page without resizing it, and keeps the box in use clear of both. */
export function keepClear(dock: HTMLFieldSetElement): void {
  function follow(): number {
    const { height = innerHeight, offsetTop = 0, scale = 1 } = visualViewport ?? {};
    const isZoomed = scale > 1.01;
    const keypad = isZoomed ? 0 : Math.max(0, innerHeight - height - offsetTop);
    dock.style.bottom = `${keypad}px`;
    dock.toggleAttribute('data-cramped', !isZoomed && height < CRAMPED_PX);
    return keypad;
  }
  function reveal(): void {
    const hidden = follow() + dock.offsetHeight;
    const box = dock.form?.querySelector<HTMLElement>('[type=text]:focus');
    if (!box) return;
    box.style.scrollMarginBottom = `${hidden}px`;
    box.scrollIntoView({ block: 'nearest' });
  }
  visualViewport?.addEventListener('scroll', follow);
  visualViewport?.addEventListener('resize', reveal);
  // The observer must not resize what it observes, so it leaves that to the next frame.
  new ResizeObserver(
    () => dock.hasAttribute('data-cramped') && requestAnimationFrame(reveal),
  ).observe(dock);
  requestAnimationFrame(follow);
}
