/** Deals the blocks of a sheet onto sides of paper, so that the screen shows what will print. */
import { fitType, isOverfull } from './fit.ts';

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
