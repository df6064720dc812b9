/** Rolls of the dice as a chart prints them, wherever they stand. */
import { isWhole } from '../../tables/header.ts';
import type { Span } from '../../tables/types.ts';
import { anyOf, folded, says } from '../words.ts';
import { breaksIn, isFalling, pickBands } from './bands.ts';
import { figureAmongWords, meaningsOf } from './header.ts';

/** All that a text could mean as one roll or band. Words count only if they open it. */
export function bandsIn(text: string): Span[] {
  const { bands } = meaningsOf(text);
  if (bands.length > 0) return bands.filter(isWhole);
  const [{ min, max } = {}] = figureAmongWords(text)?.bands ?? [];
  if (min === undefined || min !== max) return [];
  const step = says('or', text) ? 0 : 1;
  return [
    ...(says('lower', text) ? [{ max }, { max: min - step }] : []),
    ...(says('higher', text) ? [{ min }, { min: min + step }] : []),
  ];
}

export const isBand = (text: string): boolean => bandsIn(text).length > 0;

/** The bands, rising, if each of these rolls starts where its neighbour ends. */
export function joinedUp(texts: string[]): Span[] | undefined {
  const meanings = texts.map(bandsIn);
  if (texts.length < 2 || meanings.some(({ length }) => length === 0)) return undefined;
  const bands = pickBands(meanings);
  if (isFalling(bands)) bands.reverse();
  return breaksIn(bands).length === 0 ? bands : undefined;
}

/** How many values lie between the figures at the two ends. */
export function widthOf(bands: Span[]): number {
  const [first = {}, last = {}] = [bands[0], bands.at(-1)];
  return (last.max ?? last.min ?? 0) - (first.min ?? first.max ?? 0) + 1;
}

const BETWEEN = new RegExp(` ?[,;&/] ?(?:${anyOf('or')} )?| ${anyOf('or')} (?=\\d)`, 'u');

/** The items of `2-4, 12` or `2 or 12`. */
export const listedRolls = (text: string): string[] =>
  folded(text).replaceAll('\n', ' ').split(BETWEEN);
