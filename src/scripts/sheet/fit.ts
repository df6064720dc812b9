const SMALLEST_PT = 9.05;
const MOST_GROWTH_PT = 2;
const STEP_PT = 0.25;
/** Printers and browsers differ a little, so a side is never filled to the brim by choice. */
const SLACK_PX = 24;

export const isOverfull = (leaf: HTMLElement): boolean =>
  leaf.offsetHeight > parseFloat(getComputedStyle(leaf).minHeight) + 1;

/** Sets a side in the largest type that it has room for. Large print gives way sooner than be clipped. */
export function fitType(leaf: HTMLElement, mayGrow: boolean): void {
  const usual = parseFloat(getComputedStyle(leaf).fontSize) * 0.75;
  const colophon = leaf.lastElementChild as HTMLElement;
  const tooWide = (): HTMLElement[] =>
    [...leaf.querySelectorAll('table')].filter(
      (table) => table.offsetWidth > colophon.offsetWidth + 1,
    );
  for (
    let size = usual + (mayGrow ? MOST_GROWTH_PT : 0);
    size > SMALLEST_PT - 0.01;
    size -= STEP_PT
  ) {
    leaf.style.fontSize = `${size}pt`;
    const spare = parseFloat(getComputedStyle(colophon).marginTop);
    const fits = size > usual + 0.01 ? spare > SLACK_PX : !isOverfull(leaf);
    if (fits && tooWide().length === 0) return;
  }
  // Even the smallest type is too wide for some table, which is better small than cut off.
  for (const table of tooWide())
    table.style.zoom = String((0.98 * colophon.offsetWidth) / table.offsetWidth);
}
