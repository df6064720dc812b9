/** Sets a second language beside the first. Both sheets come from the same data, so they match element for element. */

const lettersOf = ({ textContent }: Node): string => textContent?.replace(/\P{L}/gu, '') ?? '';

const holdsWords = ({ childNodes }: Element): boolean =>
  [...childNodes].some((node) => node instanceof Text && lettersOf(node));

export function addSecond(first: Element, second: Element | undefined, lang: string): void {
  if (!second || lettersOf(first) === lettersOf(second)) return;

  if (!holdsWords(first) && first.children.length === second.children.length) {
    [...first.children].forEach((child, at) => addSecond(child, second.children[at], lang));
    return;
  }
  const beside = Object.assign(document.createElement('span'), { className: 'second', lang });
  const copy = second.cloneNode(true) as Element;
  for (const mark of copy.querySelectorAll('sup')) mark.remove();
  beside.append(...copy.childNodes);
  const own = document.createElement('span');
  own.append(...first.childNodes);
  first.append(own, ' ', beside);
  first.classList.add('paired');
}
