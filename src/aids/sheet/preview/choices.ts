/** The reader's choices, between the form and the address. A value that names nothing is ignored. */
import { formatQuery, parseQuery } from '../../../core/query.ts';
import { writeQuery } from '../../../ui/address.ts';

const NO_SECTIONS = 'none';

export interface Choices {
  /** Missing when all are chosen. */
  sections?: string[];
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

export function readChoices(form: HTMLFormElement): Choices {
  const ticked = (name: string): string[] =>
    inputsOf(form, name).flatMap(({ checked, value }) => (checked ? value : []));
  const sections = ticked('sections');
  const second = picker?.selectedOptions[0];
  return {
    sections: sections.length < inputsOf(form, 'sections').length ? sections : undefined,
    paper: ticked('paper').join(),
    large: ticked('large').length > 0,
    second: second?.value ? second : undefined,
  };
}

export function writeToAddress({ sections, paper, large, second }: Choices): void {
  writeQuery({
    sections: sections ? sections.join() || NO_SECTIONS : '',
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
