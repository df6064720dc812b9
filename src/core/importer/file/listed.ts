/** A table of sentences as it is typed or copied: each roll, then its text on as many lines as it takes. */
import { cleanCell } from '../../files/text.ts';
import { isFigure, meaningsOf } from '../axis/header.ts';
import { bandsIn, isBand, joinedUp } from '../axis/rolls.ts';
import { isHeading } from '../beside/list.ts';
import { namesDice } from '../words.ts';
import { tokensOf } from './spaced.ts';

interface Item {
  at: number;
  roll: string;
  text: string;
}

function itemOf(printed: string, at: number): Item | undefined {
  const line = printed.replace(/^[•*-] (?=\d)/, '').replace(/^(\d[\d+ -]*)[.:)](?= |$)/, '$1');
  const [, list] = /^(\d+(?:-\d+)?(?:, ?\d+(?:-\d+)?)+) \p{L}/u.exec(line) ?? [];
  const [roll = ''] = list ? [list] : tokensOf(line.slice(0, 60).replace(/: /, ' '));
  const text = line.slice(roll.length).replace(/^(?: ?[:=]| -(?= .))? ?/, '');
  const isRoll = (list ?? isBand(roll)) && !roll.startsWith('+');
  return isRoll && !/^[,;|]/.test(text) ? { at, roll, text } : undefined;
}

/** In "1-2 Rain, 3-5 Clear, 6 Fog" a whole table is on one line. */
function runningLine(line: string): string[] | undefined {
  const [, title = '', list = ''] = /^(\D[^:]*: )?(\d.*)$/.exec(line) ?? [];
  const items = list.split(/(?<=\D|\p{L}\d)[;,.] (?=\d)/u).map(itemOf);
  const isList =
    items.every((item) => item?.text) && joinedUp(items.map((item) => item?.roll ?? ''));
  return isList && (namesDice(title) || items.length > 2 || /^\d+-/.test(list))
    ? items.flatMap((item) => [item?.roll ?? '', item?.text ?? ''])
    : undefined;
}

/** In "1 Ford 4 Mill" over "2 Dyke 5 Farm", a table is folded. */
function splitFolded(lines: string[], sheet: string[][]): void {
  const split = lines.map((line) => line.split(/ (?=\d[\d+-]{0,6}[.:)]? \p{Lu})/u).map(itemOf));
  const isItem = (at: number): boolean => !!split[at]?.every((item) => item?.text);
  let end: number;
  for (let top = 0; top < lines.length; top = Math.max(end, top + 1)) {
    for (end = top; isItem(end);) end++;
    const items = split.slice(top, end).map((line) => line.filter((item) => item !== undefined));
    const rolls = items.flat().sort((left, right) => lowOf(left) - lowOf(right));
    if (!items[0]?.[1] || !joinedUp(rolls.map(({ roll }) => roll))) continue;
    for (const [at, line] of items.entries())
      sheet[top + at] = line.flatMap(({ roll, text }) => [roll, text]);
  }
}

const endsSentence = (text: string): boolean => /[.!?]["”»)]?$/.test(text);
const startsLower = (text: string): boolean => /^\p{Ll}/u.test(text);
const lowOf = ({ roll }: Item): number => bandsIn(roll)[0]?.min ?? -Infinity;

/** The items of one list. A wrapped line may start with a figure too: "moves\n2 hexes". */
function listFrom([first, ...rest]: Item[], lines: string[]): Item[] {
  const list = first ? [first] : [];
  for (const [at, item] of rest.entries()) {
    const last = list.at(-1) ?? item;
    // "1 = a step lost" under a list is a part of its key.
    const [isKeyed, wasKeyed] = [item, last].map((each) => /^\S+ ?=/.test(lines[each.at] ?? ''));
    if (item.at - last.at > 30 || isKeyed !== wasKeyed) break;
    const follows =
      !!joinedUp([...list.slice(-2), item].map(({ roll }) => roll)) ||
      /,/.test(last.roll + item.roll);
    const midSentence =
      !!lines[item.at - 1] && !endsSentence(lines[item.at - 1] ?? '') && !!item.text;
    if (midSentence && startsLower(item.text) && !startsLower(last.text)) {
      const rival = rest.slice(at + 1, at + 6).some((other) => lowOf(other) === lowOf(item));
      if (!follows || rival) continue;
    }
    // A roll that skips is kept, so that the gap is named.
    if (!follows && lowOf(item) <= lowOf(last) && !/^00?$/.test(item.roll)) break;
    list.push(item);
  }
  return list;
}

/** The lines that go on with the last item. Nothing after it shows where it ends. */
function tailOf({ at, text }: Item, lines: string[], others: string[][]): number {
  const inSentences = others.every((parts) => endsSentence(parts.join(' ')));
  const runOn = others.some((parts) => !parts.slice(1).every(startsLower));
  let [end, said] = [at, text];
  for (const [step, line] of lines.slice(at + 1, at + 30).entries()) {
    const isApart = /^[*†+-]|^\S+ ?[=:]/.test(line) || isHeading('modifiers', line);
    const goesOn =
      startsLower(line) || (runOn && endsSentence(line)) || (inSentences && !endsSentence(said));
    if (said && (!line || isApart || !goesOn)) break;
    if (line) [end, said] = [at + 1 + step, line];
  }
  return end;
}

const capitalsIn = (text: string): number => text.match(/(?<!\S)[^\s\p{Ll}]/gu)?.length ?? 0;

/** Under "Die Dry Wet", the row "1 Light rain Snow" has two cells, but no sign of where they part. */
function areCells(texts: string[], above: string): boolean {
  const tokens = /[.:]$/.test(above) ? [] : tokensOf(above);
  const mostly = (holds: (text: string) => boolean): boolean =>
    texts.filter((text) => !endsSentence(text) && holds(text)).length * 2 > texts.length;
  const count = capitalsIn(tokens.slice(1).join(' '));
  const isCode = (word: string): boolean =>
    !/\p{Ll}{2}|^\p{Ll}/u.test(word) && !/\p{Lu}{4}/u.test(word);
  return (
    (tokens.length > 1 && tokens.slice(-2).every((text) => isFigure(meaningsOf(text)))) ||
    (count > 1 && mostly((text) => capitalsIn(text) >= count)) ||
    mostly(
      (text) =>
        text.includes(' ') && text.split(' ').filter(isCode).length * 2 > text.split(' ').length,
    )
  );
}

/**
 * Gives each roll and its whole text on the roll's line. Other lines stay as they are.
 * `unclear` is the first line of a list that is more likely a grid.
 */
export function listedSheet(written: string[]): { sheet: string[][]; unclear?: number } {
  let unclear: number | undefined;
  const lines = written.map(cleanCell);
  const sheet = lines.map((line) => runningLine(line) ?? [line]);
  splitFolded(lines, sheet);
  let items = lines.flatMap((line, at) => (sheet[at]?.[1] ? [] : (itemOf(line, at) ?? [])));
  while (items.length > 1) {
    const list = listFrom(items, lines);
    const [first, last] = [list[0], list.at(-1)];
    if (!first || !last) break;
    items = items.filter(({ at }) => at > last.at);
    // Tabs inside the text are the cells of a grid.
    if (list.length < 2 || list.some(({ at }) => /\S\t+\S.*\t+\S/.test(written[at] ?? '')))
      continue;
    const partsOf = ({ at, text }: Item, end: number): string[] =>
      [text, ...lines.slice(at + 1, end + 1)].filter(Boolean);
    const parts = list.slice(0, -1).map((item, at) => partsOf(item, (list[at + 1]?.at ?? 0) - 1));
    const end = tailOf(last, lines, parts);
    const texts = [...parts, partsOf(last, end)].map((each) =>
      each
        .join('\n')
        .replace(/(?<=\p{Ll})-\n(?=\p{Ll})/gu, '')
        .replaceAll('\n', ' '),
    );
    if (!texts.every(Boolean)) continue;
    // Short lines under each roll are the cells of a grid, and not one text.
    const isStacked = (each: string[]): boolean =>
      each.length > 1 && each.every((part) => !/ \p{Ll}|^\p{Ll}{3}/u.test(part));
    const top = lines.slice(0, first.at).findLastIndex(Boolean);
    const [corner = '', ...headers] = tokensOf(lines[top] ?? '');
    const isHead = headers.length > 0 && headers.length < 9 && !/[.:]$/.test(lines[top] ?? '');
    const isUnclear =
      (!first.text && parts.every(isStacked)) ||
      areCells(texts, lines[top] ?? '') ||
      /^[^\p{L}]+ [^\p{L}]+$/u.test(first.text);
    if (isUnclear && !written[first.at]?.trim().includes('\t')) {
      unclear ??= first.at;
      continue;
    }
    sheet.fill([], first.at, end + 1);
    for (const [at, item] of list.entries()) sheet[item.at] = [item.roll, texts[at] ?? ''];
    if (isHead && namesDice(corner) && headers.length < 4) sheet[top] = [corner, headers.join(' ')];
  }
  return { sheet, unclear };
}
