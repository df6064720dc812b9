import type { Part } from '../paging/blocks.ts';

/** Some twenty sides. More would keep a phone busy, and the book is there for that. */
const MOST_LETTERS = 150_000;

/** The sections that a sheet can take, and the names of the others. */
export function withinLimit(parts: Part[]): [Part[], tooLong: string[]] {
  let room = MOST_LETTERS;
  const taken = parts.filter(({ blocks }, at) => {
    const letters = blocks.reduce((sum, { textContent }) => sum + (textContent?.length ?? 0), 0);
    if (at > 0 && letters > room) return false;
    room -= letters;
    return true;
  });
  return [taken, parts.filter((part) => !taken.includes(part)).map(({ name }) => name)];
}
