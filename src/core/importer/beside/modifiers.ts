/** Reads a chart's list of modifiers: as lines, as a small table, or in one running line. */
import { anyOf, folded, isWord, says } from '../words.ts';
import { amountsIn, sideIn, type Amount, type Effect } from './amounts.ts';
import { isHeading, listLines } from './list.ts';

export interface PrintedModifier extends Effect {
  /** When it applies, in the chart's words. */
  cause: string;
  /** It counts once for each so many of its cause. Without this, it is on or off. */
  every?: number;
  /** The most that it comes to. */
  most?: number;
  /** The line that it came from. */
  line: string;
}

/** What a heading says of the lines under it, or of its column. */
type Heading = Pick<Effect, 'does' | 'side'>;

const pattern = (source: string): RegExp => new RegExp(source, 'u');
const EACH = pattern(`${anyOf('each')}|^/ ?(?=\\p{L})`);
/** Further on, "per" and "por" may as well mean "to" or "by". */
const PER = pattern(`^ ?${anyOf('per')}(?! ${anyOf('article')})`);
const APIECE = pattern(`^${anyOf('apiece')}|${anyOf('apiece')}$`);
const MOST = pattern(`[,; (]+${anyOf('most')}[.:]?(?: ${anyOf('link')})? ?[+-]?(\\d{1,2})\\)?`);
const BREAK = /\t| [·•|] |[;,.] /g;

const trimmed = (text: string): string =>
  text
    .replace(/\(\s*\)|\.{3,}|…/g, ' ')
    .replace(/\s+/g, ' ')
    .replace(/^[ :=,;.·•|)-]+|[ :=,;.·•|(-]+$/g, '');

function headingOf(text: string): Heading {
  const [shifts, adds] = [says('column', text), says('onDie', text)];
  return { does: shifts === adds ? undefined : shifts ? 'shift' : 'add', side: sideIn(text) };
}

const OF_MODIFIERS = pattern(anyOf('modifiers', 'combat', 'column', 'onDie', 'attack', 'defence'));
const isOfModifiers = (header: string): boolean => OF_MODIFIERS.test(folded(header));

/** Takes "for each" out of a cause. In the middle of one, it stays. */
function counted(cause: string, tail: string): { cause: string; every?: number } {
  const plain = folded(cause);
  const each = EACH.exec(plain) ?? PER.exec(plain) ?? APIECE.exec(plain);
  if (!each) return { cause, every: PER.test(folded(tail)) ? 1 : undefined };
  const [before, after] = [cause.slice(0, each.index), cause.slice(each.index + each[0].length)];
  const [figure = '', every = 1] = /^ ?(?:\p{L}+ )?([1-9]\d?) (?=\p{L})/u.exec(after) ?? [];
  const rest = after.slice(figure.length);
  // Polish bends the noun after "za każdego", so that it cannot stand alone.
  const stays = (trimmed(before) && trimmed(rest)) || each[0].includes('kazd');
  return {
    cause: stays ? cause : trimmed(before + rest),
    every: Number(every),
  };
}

/** A limit such as "(max +3)" is no amount of its own. It is blanked, and keeps its place. */
function withoutLimit(text: string): { text: string; limit?: { at: number; most: number } } {
  const limit = MOST.exec(folded(text));
  if (!limit) return { text };
  const { index: at, 0: words, 1: most } = limit;
  return {
    text: text.slice(0, at) + ' '.repeat(words.length) + text.slice(at + words.length),
    limit: { at, most: Number(most) },
  };
}

/** Where each amount's item starts. Its cause follows it, or leads up to it, as in the first item. */
function startsOf(text: string, amounts: Amount[]): (number | undefined)[] {
  const leads = !trimmed(text.slice(0, amounts[0]?.from));
  return amounts.map(({ from }, at) => {
    const end = amounts[at - 1]?.to;
    if (end === undefined) return 0;
    const breaks = [...text.slice(end, from).matchAll(BREAK)].map(({ index }) => end + index);
    if (leads) return breaks.at(-1) ?? from;
    return breaks[0] ?? (/^ +\p{Lu}/u.test(text.slice(end)) ? end : undefined);
  });
}

function itemsOf(line: string, printed: string, heading: Heading): PrintedModifier[] | undefined {
  const { text, limit } = withoutLimit(printed);
  const amounts = amountsIn(text);
  const starts = startsOf(text, amounts);
  const items: PrintedModifier[] = [];
  for (const [at, { from, to, effect }] of amounts.entries()) {
    const [start, end = text.length] = [starts[at], starts[at + 1]];
    if (!effect || start === undefined) return undefined;
    const [before, after] = [text.slice(start, from), text.slice(to, end)];
    // A figure in the middle of a sentence may be anything.
    const isApart =
      !trimmed(before) || !trimmed(after) || /[\t:=(,-] ?$/.test(before) || /^ ?\(/.test(after);
    if (!isApart && !effect.does && ![EACH, PER].some((each) => each.test(folded(after))))
      return undefined;
    const words = trimmed(
      before.endsWith('(') ? before + after.trim() : [before, after].map(trimmed).join(' '),
    );
    // In "Town: ×2 defence, 1 left", both have one cause.
    const last = items.at(-1);
    const { cause, every } =
      words || !last || last.does === effect.does ? counted(words, after) : last;
    const most = limit && limit.at >= start && limit.at < end ? limit.most : undefined;
    const multiplies = effect.does === 'multiply';
    if (!/\p{L}{2}/u.test(cause) || says('caveat', cause) || (most && !every)) return undefined;
    if (multiplies && (every || says('points', cause))) return undefined;
    const named = multiplies ? sideIn(cause) : undefined;
    const side = multiplies ? (effect.side ?? heading.side ?? named) : undefined;
    // In "Attack on a town ×2", the side that is named may not be the one that is meant.
    const unsure = effect.unsure ?? (!!named && !effect.side && !heading.side);
    const does = effect.does ?? heading.does;
    items.push({ ...effect, does, side, unsure: unsure || undefined, cause, every, most, line });
  }
  return items.length > 0 ? items : undefined;
}

/** A row under headers such as "Attacker" and "Defender", or "Die" and "Shift". */
function rowOf(line: string, headers: string[], heading: Heading): PrintedModifier[] | undefined {
  const [cause = '', ...cells] = line.split('\t');
  const items = cells.flatMap((cell, at) => {
    if (/^[-0]?$/.test(cell.trim())) return [];
    const header = headers[at + 1] ?? '';
    const { does, side } = headingOf(header);
    if (!isOfModifiers(header)) return [];
    const [item, extra] =
      itemsOf(line, `${cause}\t${cell}`, { does: does ?? heading.does, side }) ?? [];
    if (!item || extra) return [undefined];
    const isSided = side && item.does !== 'multiply';
    return { ...item, cause: isSided ? `${item.cause} (${header})` : item.cause };
  });
  return items.length > 0 && items.every((item) => item !== undefined) ? items : undefined;
}

/** `unread` has every line that is neither a modifier nor a heading. */
export function readModifiers(text: string): { modifiers: PrintedModifier[]; unread: string[] } {
  const modifiers: PrintedModifier[] = [];
  const unread: string[] = [];
  let heading: Heading = {};
  let headers: string[] = [];
  let group = '';
  const lines = listLines(text);
  // A spreadsheet drops the plus of a typed +1. A minus in another cell shows that signs are meant.
  const isSigned = lines.some((line) => /(^|\t)-\d(\t|$)/.test(line));
  for (const printed of lines) {
    const isShort = /^[^\t]+\t+[^\t]+$/.test(printed) && !/\.$/.test(printed);
    const line =
      isSigned && (isShort || headers[0] !== undefined)
        ? printed.replace(/(^|\t)([1-9])(?=\t|$)/g, '$1+$2')
        : printed;
    const cells = line.split('\t');
    const [lead = '', ...rest] = line.split(':');
    const namesColumns =
      !/\d/.test(line) &&
      amountsIn(line).length === 0 &&
      cells.slice(1).some((cell) => cell.split(' ').length < 4 && isOfModifiers(cell));
    if (namesColumns || isHeading('modifiers', line)) {
      const own = headingOf(line);
      heading = namesColumns ? { does: own.does ?? heading.does } : own;
      headers = namesColumns && cells.length > 2 ? cells : [];
      group = '';
      unread.push(...headers.slice(1).filter((header) => header && !isOfModifiers(header)));
      continue;
    }
    if (cells.length === 1) headers = [];
    const name = line.replace(/:$/, '');
    if (isWord('attack', name) || isWord('defence', name)) {
      [group, heading] = [` (${name})`, { ...heading, side: sideIn(name) }];
      continue;
    }
    const isLed = rest.length > 0 && isHeading('modifiers', lead);
    if (isLed) heading = headingOf(lead);
    const items =
      headers.length > 0
        ? rowOf(line, headers, heading)
        : itemsOf(line, isLed ? rest.join(':') : line, heading);
    if (items) modifiers.push(...items.map((item) => ({ ...item, cause: item.cause + group })));
    else unread.push(printed);
  }
  return { modifiers, unread };
}
