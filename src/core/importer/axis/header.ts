/** All that one printed header could mean. The rest of its axis decides between the meanings. */
import type { End, Span } from '../../tables/types.ts';
import { parseDate, parseSerialDate, parseTime, type TypedDate } from './dates.ts';

export interface Meanings {
  ratio?: [number, number];
  /** The ratio has a < or a > before it. */
  beyond?: '<' | '>';
  /** The ratio takes in all lower or all higher odds. */
  opens?: End;
  /** The likeliest first. */
  bands: Span[];
  date?: TypedDate;
  time?: true;
}

const NUMBER = String.raw`[+-]?(?:\d{1,9}(?:[.,]\d{1,6})?(?:e[+-]?\d\d?)?|\.\d{1,6})`;
const pattern = (source: string): RegExp =>
  new RegExp(`^${source.replaceAll('N', `(${NUMBER})`)}$`, 'iu');
const ONE = pattern('N');
const ODDS = pattern(String.raw`(<=|>=|[<>≤≥])? ?N ?([:/-]| \p{L}{1,3}\.? ) ?N ?([+-])?`);
const SPAN = pattern(String.raw`N ?(?:-|\.{2,3}|…|~|÷| \p{L}{1,4} ) ?N`);
const OPEN = pattern(String.raw`(<=|=<|>=|=>|[<>≤≥⩽⩾≦≧]|\.\.)? ?N ?(\+|-|\.\.|[≥≤])?`);
const LIST = /^[+-]?\d{1,3}( ?[,/;&] ?[+-]?\d{1,3})+$/;

const numberOf = (text: string): number => Number(text.replace(',', '.')) + 0 || 0;
const only = (value: number): Span => ({ min: value, max: value });

/** The highest face of a d10 is printed 0, and that of a d100 00. */
const highFace = (text: string): number | undefined =>
  text === '0' ? 10 : text === '00' ? 100 : undefined;

function spanOf(text: string): Span[] {
  const [, from, to] = SPAN.exec(text) ?? [];
  if (!from || !to) return [];
  const [min, max] = [numberOf(from), numberOf(to)];
  if (min <= max) return [{ min, max }];
  const high = highFace(to);
  if (high && min <= high && min > 0) return [{ min, max: high }];
  // "-1 to -3" counts away from zero.
  return max < 0 ? [{ min: max, max: min }] : [];
}

function openOf(text: string): Span[] {
  const [, before = '', number, after = ''] = OPEN.exec(text.replace(/\b1\/2\b/, '0.5')) ?? [];
  if (!number || !before === !after) return [];
  const value = numberOf(number);
  const step = Number.isInteger(value) ? 1 : 1e-6;
  if (before === '<') return [{ max: value - step }];
  if (before === '>') return [{ min: value + step }];
  if (after === '-') return [{ max: value }, only(-value)];
  const upward = before ? /[>≥⩾≧]/.test(before) : after !== '≥' || undefined;
  return [upward ? { min: value } : { max: value }];
}

/** `2,3` and `-4/-3` may list the values of a band, and `+6,8` its ends. */
function listOf(text: string): Span[] {
  const listed = LIST.test(text) ? text.split(/[,/;&]/).map(Number) : [];
  const signed = listed.map((value, at) =>
    at > 0 && text.startsWith('-') && value > 0 ? -value : value,
  );
  const values = [...signed].sort((left, right) => left - right);
  const [min] = values;
  // Among `-2/-1` and `+1/+2`, a lone value is printed `0/0`.
  const twice = min === values[1] && text !== '1/1';
  const ends = values.length === 2 && (/^[+-]/.test(text) || twice);
  return min !== undefined && (ends || values.every((value, at) => value === min + at))
    ? [{ min: min || 0, max: values.at(-1) || 0 }]
    : [];
}

function singleOf(text: string): Span[] {
  const [, top, bottom] = (/^([1-9])[/⁄]([248])$/.exec(text) ?? []).map(Number);
  if (top && bottom && top < bottom) return [only(top / bottom)];
  const bracketed = /^\((\d+)\)$/.exec(text)?.[1];
  if (bracketed) return [only(Number(bracketed)), only(-bracketed)];
  if (!ONE.test(text)) return [];
  const high = highFace(text);
  return [only(numberOf(text)), ...(high ? [only(high)] : [])];
}

/** `½`, `1½` and `1 1/2` as decimals. A bare `1/2` stays, since it may be odds. */
const withDecimals = (text: string): string =>
  text
    .replace(/(?:(\d+) ?)?([¼½¾])/g, (_, whole = 0, part) =>
      String(Number(whole) + ('¼½¾'.indexOf(part) + 1) / 4),
    )
    .replace(/(?<![\d/.,])(\d+) (1[/⁄][24]|3[/⁄]4)(?!\d)/g, (_, whole, part) =>
      String(Number(whole) + part[0] / part[2]),
    );

/** A column for several odds, as in `3-4:1` or `1:3-4`, starts at the lowest. */
const lowestOdds = (text: string): string =>
  text.replace(/^(\d+)(?:-\d+|\+)(?= ?: ?1$)/, '$1').replace(/^(1 ?: ?)\d+-(?=\d+$)/, '$1');

/** In `1:4+` it is the defence that grows. */
function endOpenedBy(text: string, [attack, defence]: [number, number]): End | undefined {
  if (/[<≤]|-$/.test(text)) return 'below';
  if (/[>≥]/.test(text)) return 'above';
  return text.includes('+') ? (attack < defence ? 'below' : 'above') : undefined;
}

function oddsOf(text: string): Pick<Meanings, 'ratio' | 'beyond' | 'opens'> {
  const [, sign, attack = '', , defence = ''] = ODDS.exec(lowestOdds(text)) ?? [];
  const ratio: [number, number] = [numberOf(attack), numberOf(defence)];
  if (!ratio.every((side) => side > 0) || /[+-]/.test(attack + defence)) return {};
  return {
    ratio,
    opens: endOpenedBy(text, ratio),
    ...((sign === '<' || sign === '>') && { beyond: sign }),
  };
}

export function meaningsOf(printed: string): Meanings {
  // A leading apostrophe, or ="…", is how people stop a spreadsheet from making a date.
  const text = withDecimals(printed.replace(/\s/g, ' '))
    .replace(/^'|^="(.*)"$/, '$1')
    .replace(/ ?%/g, '')
    .replace(/\(([+-]\d+)\)/g, '$1')
    .replace(/[∶꞉]/g, ':')
    .replace(/^(±|\+\/-) ?0$/, '0')
    .replace(/^([+-]) /, '$1');
  if (text.length > 40 || !/\p{N}/u.test(text)) return { bands: [] };
  const time = parseTime(text);
  // 1:10 is not a mangled time, though it looks like one.
  if (time?.every(Boolean))
    return { ratio: time, bands: [], ...(!/^[1-9]\d*:[1-9]\d$/.test(text) && { time: true }) };
  const date = parseDate(text) ?? parseSerialDate(text);
  if (date) {
    const pairs = [date.pair, ...(date.monthAndYear ? [date.monthAndYear] : [])];
    return {
      date,
      ratio: date.pair,
      bands: pairs.map((pair) => ({ min: Math.min(...pair), max: Math.max(...pair) })),
    };
  }
  return {
    ...oddsOf(text),
    bands: [singleOf, spanOf, openOf, listOf].flatMap((read) => read(text)),
  };
}

export const isFigure = ({ ratio, bands }: Meanings): boolean => !!ratio || bands.length > 0;

/**
 * The figure in "12 or more", "up to 3" or "7:1 o più". At an end of its axis, words beside a
 * figure open that end, in any language. So does the ? or = that an old encoding leaves of ≤.
 */
export function figureAmongWords(text: string): Meanings | undefined {
  const plain = text
    .slice(0, 80)
    .replace(/\s/g, ' ')
    .replace(/ ?\((\p{L}+ [\p{L} ]+)\)$/u, ' $1');
  const [, before, figure = '', after] =
    /^([\p{L}. ]{2,20} |[?=] ?)?(.*?[\d¼½¾]%?)( [\p{L}.& ]{2,20})?$/u.exec(plain) ?? [];
  const meanings = meaningsOf(figure);
  return (before || after) && isFigure(meanings) ? meanings : undefined;
}

/** The first figure of a header that holds more, as `4 FP`, `4/40` and `2:1 (+1)` do. */
export function firstFigure(text: string, odds: boolean): Meanings {
  const figure = odds
    ? /[\d.,½]+ ?[:/-] ?\d[\d.,½]*/
    : /[<>≤≥]? ?[+-]?\d+(?:[.,]\d+)?(?: ?- ?\d+|\+)?/;
  return meaningsOf(figure.exec(text.slice(0, 80))?.[0].trim() ?? '');
}
