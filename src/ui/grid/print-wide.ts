/** A table wider than the paper prints in parts. */
import { partsOf } from './parts.ts';

/** The width of A4 between its margins, in the type that it is printed in. */
const PAPER_REM = 47;

addEventListener('beforeprint', () => {
  const paper = PAPER_REM * parseFloat(getComputedStyle(document.documentElement).fontSize);
  for (const table of document.querySelectorAll<HTMLTableElement>(
    '.scroller > table:not([hidden])',
  )) {
    const parts = partsOf(table, paper);
    if (parts.length === 0) continue;
    table.after(...parts);
    table.hidden = true;
    const restore = (): void => {
      for (const part of parts) part.remove();
      table.hidden = false;
    };
    addEventListener('afterprint', restore, { once: true });
  }
});
