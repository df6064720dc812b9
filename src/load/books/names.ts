/** Names for a book's pages, rules and pictures that are fit for an address. */
import { fold } from '../../core/search/grammar.ts';

export const slugOf = (text: string): string =>
  (
    fold(text)
      .replace(/['’]/g, '')
      .replaceAll('ð', 'd')
      .replaceAll('þ', 'th')
      .match(/[a-z0-9]+/g)
      ?.join('-') ?? ''
  ).replace(/^(.{1,48})-.*(?<=.{49})$|^(.{48}).+/, '$1$2');

/** Gives each name once, and with a number after that. */
export function namer(taken: Iterable<string>): (wanted: string) => string {
  const counts = new Map([...taken].map((name) => [name, 1]));
  return (wanted) => {
    let name = wanted;
    for (let count = counts.get(wanted) ?? 0; counts.has(name); counts.set(wanted, count))
      name = `${wanted}-${/\d$/.test(wanted) ? 'n' : ''}${++count}`;
    counts.set(name, 1);
    return name;
  };
}
