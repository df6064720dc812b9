/** A search stays in the history entry that it was left from, so that Back finds it there. */

export interface LeftSearch {
  fields: Record<string, string>;
  /** How many hits were listed, and which one was followed. */
  shown: number;
  at: number;
}

/** With nothing, forgets it. The rest of the state is the widgets'. */
export function keepSearch(search?: LeftSearch): void {
  if (search ?? history.state?.search) history.replaceState({ ...history.state, search }, '');
}

/** Fills the form as it was left. */
export function restoreSearch(form: HTMLFormElement): LeftSearch | undefined {
  const left: LeftSearch | undefined = history.state?.search;
  if (!left) return undefined;
  for (const field of form.querySelectorAll<HTMLInputElement>('[name]'))
    if (field.type === 'checkbox') field.checked = field.name in left.fields;
    else field.value = left.fields[field.name] ?? '';
  return left;
}
