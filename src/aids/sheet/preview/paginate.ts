/** Deals the blocks of a sheet onto sides of paper, so that the screen shows what will print. */
const SMALLEST_PT = 9.05;
const MOST_GROWTH_PT = 2;
const STEP_PT = 0.25;
/** Printers and browsers differ a little, so a side is never filled to the brim by choice. */
const SLACK_PX = 24;

const isOverfull = (leaf: HTMLElement): boolean =>
  leaf.offsetHeight > parseFloat(getComputedStyle(leaf).minHeight) + 1;

/** Sets a side in the largest type that it has room for. Large print gives way sooner than be clipped. */
function fitType(leaf: HTMLElement, mayGrow: boolean): void {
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

/** A table and its legend as two blocks, for when no side can hold them together under their title. */
function apart(block: Element): Element[] {
  if (!block.matches('.with-key')) return [block];
  return [...block.children].map((part) => {
    const own = block.cloneNode() as Element;
    own.append(part);
    return own;
  });
}

/** Each group is a section. It stays on one side if any side can hold it. Gives the number of sides. */
export function paginate(
  paper: HTMLElement,
  colophon: Element,
  groups: { blocks: Element[]; newSide: boolean }[],
): number {
  paper.replaceChildren();
  const addLeaf = (): HTMLElement => {
    const added = paper.appendChild(document.createElement('div'));
    added.className = 'leaf';
    added.append(colophon.cloneNode(true));
    return added;
  };
  let leaf = addLeaf();
  const isBlank = (): boolean => !leaf.querySelector('[data-section]');
  const put = (blocks: Element[]): void => leaf.lastElementChild?.before(...blocks);
  const fits = (blocks: Element[]): boolean => {
    put(blocks);
    if (!isOverfull(leaf)) return true;
    for (const block of blocks) block.remove();
    return false;
  };

  for (const { blocks, newSide } of groups) {
    if (!newSide && fits(blocks)) continue;
    if (!isBlank()) leaf = addLeaf();
    for (const whole of blocks) {
      if (fits([whole])) continue;
      for (const block of apart(whole)) {
        if (fits([block])) continue;
        if (!isBlank() && !leaf.querySelector('.opening + .colophon')) leaf = addLeaf();
        // A block that is still too tall lengthens its side, and the printer carries it over.
        put([block]);
      }
    }
  }
  const leaves = paper.querySelectorAll<HTMLElement>('.leaf');
  // Over more sides than one sheet has, type of several sizes would look careless.
  for (const each of leaves) fitType(each, leaves.length <= 2);
  const folios = paper.querySelectorAll('[data-folio]');
  folios.forEach((folio, at) => (folio.textContent = `${at + 1}/${folios.length}`));
  return folios.length;
}
