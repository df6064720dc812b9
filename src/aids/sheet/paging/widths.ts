/** Settles which blocks go in columns and which across the side, and makes each fit its width. */
import { element } from '../../../ui/dom.ts';
import { partsOf } from '../../../ui/grid/parts.ts';
import { copyOf, type Part, type Setting } from './blocks.ts';

/** Where blocks are laid out to be measured. */
export interface Bench {
  wide: HTMLElement;
  narrow: HTMLElement;
  room: number;
}

/** A table with a row of more lines than this is too cramped in a column. */
const CRAMPED_LINES = 3;

const isOverWide = (block: Element): boolean => block.scrollWidth > block.clientWidth + 1;

const isCramped = (block: Element, { size }: Setting): boolean =>
  [...block.querySelectorAll('tr')].some(
    ({ cells, offsetHeight }) =>
      cells.length > 2 && offsetHeight > size * 1.6 * (CRAMPED_LINES + 1),
  );

/** The figure, and then each list of its key as a text. */
function parted(block: HTMLElement, { narrow }: Bench): HTMLElement[] {
  const key = block.querySelector('.key-lists');
  const lists = [...(key?.children ?? [])].map((list) =>
    element('div', { class: 'block text', 'data-section': block.dataset.section }, list),
  );
  key?.remove();
  narrow.append(...lists);
  return [block, ...lists];
}

function isKeyBeside(block: HTMLElement, { room }: Bench): boolean {
  const [figure, key] = block.children as unknown as [HTMLElement, HTMLElement?];
  return key?.offsetTop === figure.offsetTop && block.offsetHeight < room * 0.7;
}

/** Copies each section's blocks onto the bench, into the width that suits them. */
export function placeBlocks(parts: Part[], bench: Bench, setting: Setting): HTMLElement[][] {
  const copies = parts.map(({ blocks }) =>
    blocks.filter((block) => !block.matches('.notes')).map(copyOf),
  );
  bench.narrow.append(...copies.flat());
  // A long, narrow table reads better down the columns than over several sides.
  const isLong = (block: Element): boolean =>
    [...block.querySelectorAll('table')].some(({ offsetHeight }) => offsetHeight > bench.room);
  const isWide = (block: HTMLElement): boolean =>
    block.matches('.wide, .masthead') ||
    isOverWide(block) ||
    isCramped(block, setting) ||
    !(setting.packed || block.matches('.text, .opening') || isLong(block));
  const wide = copies.flatMap((blocks) => {
    const own = new Set(blocks.filter(isWide));
    for (let at = blocks.length - 2; at >= 0; at--) {
      const [block, next] = [blocks[at], blocks[at + 1]] as [HTMLElement, HTMLElement];
      const leadsWide =
        at === 0 ? own.size > 0 || (!setting.packed && !next.matches('.quoted')) : own.has(next);
      if (block.matches('.opening') && leadsWide) own.add(block);
    }
    return [...own];
  });
  bench.wide.append(...wide);
  const apart = copies
    .flat()
    .filter(
      (block) => block.matches('.with-key') && !(wide.includes(block) && isKeyBeside(block, bench)),
    );
  return copies.map((blocks) =>
    blocks.flatMap((block) => (apart.includes(block) ? parted(block, bench) : block)),
  );
}

/**
 * Sets a table that is wider than the side in smaller type, or failing that in parts. Gives how
 * many times too wide the widest was, and the smallest type that is now in use.
 */
export function fitTables({ wide }: Bench, size: number, smallest: number): [number, number] {
  const width = wide.clientWidth;
  const tables = [...wide.querySelectorAll('table')].filter(
    (table) => table.offsetWidth > width + 1,
  );
  const excess = Math.max(1, ...tables.map((table) => table.offsetWidth / width));
  const sizes = tables.map((table) => {
    const first = Math.floor((4 * size * width) / table.offsetWidth) / 4;
    for (let own = first; own >= smallest; own -= 0.25) {
      table.style.fontSize = `${(own + 0.05) / (size + 0.05)}em`;
      if (table.offsetWidth <= width + 1) return own;
    }
    table.style.fontSize = '';
    const parts = partsOf(table, width - 4);
    for (const part of parts) part.style.marginBottom = '';
    if (parts.length > 0) table.replaceWith(...parts);
    return size;
  });
  return [excess, Math.min(size, ...sizes)];
}
