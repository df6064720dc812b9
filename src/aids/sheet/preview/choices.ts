/** The reader's choices, between the form and the address. A value that names nothing is ignored. */
import { parseQuery, writeQuery } from '../../../ui/query.ts';

const NO_SECTIONS = 'none';

export interface Choices {
  /** Missing when all are chosen. */
  sections?: string[];
  paper: string;
  large: boolean;
  second?: HTMLOptionElement;
}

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
  for (const option of form.querySelectorAll('option'))
    if (option.value === query.second) option.selected = true;
}

export function readChoices(form: HTMLFormElement): Choices {
  const ticked = (name: string): string[] =>
    inputsOf(form, name).flatMap(({ checked, value }) => (checked ? value : []));
  const sections = ticked('sections');
  const second = form.querySelector('select')?.selectedOptions[0];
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
