/** How a book's numbers nest, and which follows which. */

export type Parts = string[];
export type PartsOf = (number: string) => Parts;

const ROMAN = /^(?=.)(x{0,3})(ix|iv|v?i{0,3})$/;
const UNITS = ['', 'i', 'ii', 'iii', 'iv', 'v', 'vi', 'vii', 'viii', 'ix'];

/** The places that a part may have in its series: `i` is the first or the ninth. */
export function placesOf(part: string): number[] {
  if (/^\d/.test(part)) return [Number(part)];
  const lower = part.toLowerCase();
  const [roman, tens = '', units = ''] = ROMAN.exec(lower) ?? [];
  return [
    ...(roman ? [tens.length * 10 + UNITS.indexOf(units)] : []),
    ...(lower.length === 1 ? [lower.charCodeAt(0) - 96] : []),
  ];
}

const plainParts: PartsOf = (number) =>
  number.replace(/(\.0+)+$/, '').match(/\d+|[A-Za-z]+/g) ?? [];

/** In the case system each decimal is a level, so 8.13 is the third case of 8.1. */
const caseParts: PartsOf = (number) =>
  plainParts(number.replace(/(?<=^[^.]*\.\d+)(?=\d)/g, '.').replace(/(?<=\.\d+)(?=\d)/g, '.'));

/** Tells from the order of a book's numbers whether 8.11 comes after 8.1 or after 8.10. */
export function schemeOf(numbers: string[]): PartsOf {
  const votes = numbers.map((number, at) => {
    const last = numbers[at - 1] ?? '';
    if (/^[^.]+\.\d+$/.test(last) && number === `${last}1`) return 1;
    const [, tens] = /\.(\d)0$/.exec(number) ?? [];
    return tens && new RegExp(`\\.0*${Number(tens) * 10 - 1}$`).test(last) ? -1 : 0;
  });
  return votes.reduce((sum: number, vote) => sum + vote, 0) > 0 ? caseParts : plainParts;
}

/** Such as 7, B or IV, where 7.0 and 7b are compound. */
export const isSimple = (number: string): boolean => /^(\d+|[A-Za-z]+)$/.test(number);

export const isUnder = (parts: Parts, parent: Parts): boolean =>
  parent.length > 0 &&
  parts.length > parent.length &&
  parent.every((part, at) => part === parts[at]);

export const isFirst = (part: string): boolean => placesOf(part).some((place) => place <= 1);

/** How many places on `to` is. Letters may come after figures, as Article A does after 12. */
function distance(from: string, to: string): number {
  if (/\d/.test(from) !== /\d/.test(to)) return /\d/.test(from) && isFirst(to) ? 1 : 9;
  const all = placesOf(to).flatMap((end) => placesOf(from).map((start) => end - start));
  return all.some((each) => each > 0) ? Math.min(...all.filter((each) => each > 0)) : -1;
}

/** `opens` is next but for a heading that is not printed, as from 3.5 to 4.1. */
export type Stride = 'next' | 'opens' | 'near' | 'far' | 'same' | 'back';

export function strideOf(from: Parts, to: Parts): Stride {
  let at = 0;
  while (at < to.length && to[at] === from[at]) at++;
  const [was, is] = [from[at], to[at]];
  if (is === undefined) return was === undefined ? 'same' : 'back';
  const ahead = was === undefined ? Math.max(1, Math.min(...placesOf(is))) : distance(was, is);
  if (ahead < 1) return 'back';
  const below = to.slice(at + 1);
  const isFresh = below.every(isFirst);
  if (ahead === 1 && isFresh) return below.length > 0 ? 'opens' : 'next';
  return (isFresh && ahead <= (at > 0 ? 6 : 3)) || (ahead === 1 && at > 0) ? 'near' : 'far';
}
