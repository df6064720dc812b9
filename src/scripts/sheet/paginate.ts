/** Deals the blocks of a sheet onto sides of paper, so that the screen shows what will print. */

const isOverfull = (leaf: HTMLElement): boolean =>
  leaf.offsetHeight > parseFloat(getComputedStyle(leaf).minHeight) + 1;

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
    for (const block of blocks) {
      if (fits([block])) continue;
      if (!isBlank()) leaf = addLeaf();
      // A block taller than the paper lengthens its side, and the printer carries it over.
      put([block]);
    }
  }
  const folios = paper.querySelectorAll('[data-folio]');
  folios.forEach((folio, at) => (folio.textContent = `${at + 1}/${folios.length}`));
  return folios.length;
}
