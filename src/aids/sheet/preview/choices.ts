/** The reader's choices, between the form and the address. A value that names nothing is ignored. */
import { formatQuery, parseQuery } from '../../../core/query.ts';
import { writeQuery } from '../../../ui/address.ts';

const NO_SECTIONS = 'none';

export interface Choices {
  sections: string[];
  /** They are the author's, with none left out or added. */
  isStandard: boolean;
  paper: string;
  large: boolean;
  second?: HTMLOptionElement;
}

/** The second language is the site's one setting, in the header. */
const picker = document.querySelector<HTMLSelectElement>('[data-second-language]');

const inputsOf = (form: HTMLFormElement, name: string): HTMLInputElement[] => [
  ...form.querySelectorAll<HTMLInputElement>(`input[name="${name}"]`),
];

export function fillFromAddress(form: HTMLFormElement): void {
  const query = parseQuery(location.search);
  const wanted = query.sections?.split(',') ?? [];
  const sections = inputsOf(form, 'sections');
  if (query.sections === NO_SECTIONS || sections.some(({ value }) => wanted.includes(value)))
    for (const box of sections) box.checked = wanted.includes(box.value);
  for (const input of [...inputsOf(form, 'paper'), ...inputsOf(form, 'large')])
    if (input.value === query[input.name]?.toLowerCase()) input.checked = true;
  // A link's language holds on this page, and leaves the reader's own choice saved.
  for (const option of picker?.options ?? [])
    if (option.value === query.second) option.selected = true;
}

/** The box is there for a reader who has bookmarks, or has asked for them. */
export function offerBookmarks(form: HTMLFormElement, hasAny: boolean): void {
  const boxes = inputsOf(form, 'sections');
  const own = boxes.at(-1) as HTMLInputElement;
  (own.parentElement as HTMLElement).hidden = !hasAny && !own.checked;
  const shown = boxes.filter(({ parentElement }) => !parentElement?.hidden);
  (own.closest('fieldset') as HTMLElement).hidden =
    shown.length < 2 && shown.every((box) => box.checked && box !== own);
}

export function readChoices(form: HTMLFormElement): Choices {
  const ticked = (name: string): string[] =>
    inputsOf(form, name).flatMap(({ checked, value }) => (checked ? value : []));
  const sections = ticked('sections');
  const second = picker?.selectedOptions[0];
  return {
    sections,
    isStandard: inputsOf(form, 'sections').every((box) => box.checked === box.defaultChecked),
    paper: ticked('paper').join(),
    large: ticked('large').length > 0,
    second: second?.value ? second : undefined,
  };
}

export function writeToAddress({ sections, isStandard, paper, large, second }: Choices): void {
  writeQuery({
    sections: isStandard ? '' : sections.join() || NO_SECTIONS,
    paper,
    large: large ? 'true' : '',
    second: second?.value ?? '',
  });
}

/** A link to the sheet in its second language makes the two change places. */
export function swapLanguages(link: HTMLAnchorElement): void {
  const query = parseQuery(location.search);
  if (query.second === link.hreflang)
    link.search = formatQuery({ ...query, second: document.documentElement.lang });
}
