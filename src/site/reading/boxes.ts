/** The boxes that dress.ts puts round a page's rules, as a browser finds them. */
export const boxesOf = (page: Document): HTMLElement[] => [
  ...page.querySelectorAll<HTMLElement>('main .prose > .rule'),
];

export const headingOf = (box: Element): HTMLElement =>
  box.querySelector('.heading > [id]') as HTMLElement;

export const depthOf = (box: Element): number => Number(headingOf(box).tagName[1]);

/** Just under the header, where the eye is. */
const EYE_PX = 110;

/** The rule that was asked for while it is on the screen, else the one at the top. */
export function boxInView(): Element | undefined {
  const boxes = boxesOf(document);
  const asked = boxes.find((box) => box.querySelector('.heading > :target'));
  const { top = -1 } = asked?.getBoundingClientRect() ?? {};
  return top >= 0 && top < innerHeight - EYE_PX
    ? asked
    : boxes.findLast((box) => box.getBoundingClientRect().top < EYE_PX);
}
