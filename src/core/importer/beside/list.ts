/** The lines of a list that stands beside a chart. */
import { cleanCell } from '../../files/text.ts';
import { LIMITS } from '../types.ts';
import { says } from '../words.ts';
import { amountsIn } from './amounts.ts';

const BULLET = /^(?:[•·▪◦●■] ?|(?:[*>-]|#{1,6}|\d{1,2}[.)]) (?![=:-] ))/;

/** Each line without its bullet, with a tab between its cells. */
export function listLines(text: string): string[] {
  const lines = text
    .split(/[\r\n]/)
    .map((line) =>
      line
        .slice(0, LIMITS.sentences)
        .split(/\t| {3,}/)
        .map(cleanCell)
        .join('\t')
        .trimEnd(),
    )
    .filter(Boolean);
  // "- 1 river" has a minus, unless dashes set off the other lines too.
  const dashed = lines.some((line) => /^- \D/.test(line));
  const items: string[] = [];
  for (const line of lines) {
    const last = items.at(-1) ?? '';
    // An item may be wrapped, or have its figure on a line of its own.
    const isWrapped =
      last.length > 20 &&
      !/[.;:\t]$/.test(last) &&
      !(/\p{Lu}/u.test(line) && isHeading('modifiers', line)) &&
      /^\p{Ll}{2}[^\s=:]*(?: [^=:\t][^\t]*)?$/u.test(line);
    const runsOn = (isWrapped || /^\(?[+-]\d\)?$/.test(last)) && amountsIn(line).length === 0;
    if (runsOn) items[items.length - 1] = `${last} ${line}`.slice(0, LIMITS.sentences);
    else items.push(/^- \d/.test(line) && !dashed ? line : line.replace(BULLET, ''));
  }
  return items;
}

/** A few words such as "Die roll modifiers:" or "Key to results". */
export function isHeading(kind: 'modifiers' | 'key', line: string): boolean {
  const words = line.replace(/\(.*\)/, '').trim();
  return says(kind, words) && !/\d|[=.]|:./.test(words) && words.split(' ').length <= 8;
}
