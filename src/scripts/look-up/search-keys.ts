/** Arrows walk from the box through the hits, and typing goes back to the box. */
export function steerWithKeys(form: HTMLFormElement, box: HTMLInputElement): void {
  form.addEventListener('keydown', (event) => {
    if (event.isComposing || event.ctrlKey || event.metaKey || event.altKey) return;
    const dialog = form.closest('dialog');
    // In a search box, Escape would only clear the text.
    if (event.key === 'Escape' && dialog) {
      event.preventDefault();
      return dialog.close();
    }
    const stops = [box, ...form.querySelectorAll<HTMLElement>('[data-hit], .more')];
    const at = stops.indexOf(event.target as HTMLElement);
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (at < 0) return;
    if (step) {
      event.preventDefault();
      stops[at + step]?.focus();
    } else if (/^(Backspace|[^\s/])$/u.test(event.key)) box.focus();
  });
}
