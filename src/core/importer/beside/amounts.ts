/** Finds how much a modifier is worth: `-1`, `1 column left`, `×2 defence` or "halved". */
import { anyOf, folded, isWord, says } from '../words.ts';

export interface Effect {
  by: number;
  /** Missing where a bare `-1` could be for the die or for the column. */
  does?: 'add' | 'shift' | 'multiply';
  /** Minus is to the left of the chart as it is printed. */
  directed?: true;
  /** The strength that is multiplied, if it is named. */
  side?: 'attack' | 'defence';
  /** The words can be read in another way. */
  unsure?: true;
}

/** An effect, and where its words stand. It has no effect if it counts something else, such as steps. */
export interface Amount {
  from: number;
  to: number;
  effect?: Effect;
}

const pattern = (source: string, flags = ''): RegExp => new RegExp(source, `u${flags}`);
const LINKS = `(?: ${anyOf('link')}){0,3}`;
const COUNT = `\\d{1,2}|${anyOf('one', 'two', 'three')}`;
const FACTOR = String.raw`1/[234]|[23]/[34]|\d[.,]\d\d?|\d|[½⅓¼]`;
const CORE = pattern(
  String.raw`(?<![^\s:=(,;])(?:` +
    [
      `(?<mark>[x×*÷]) ?(?<factor>${FACTOR})|(?<times>${FACTOR}) ?[x×]|(?<half>½)`,
      `(?<word>${anyOf('doubled', 'tripled', 'halved')})`,
      String.raw`(?<short>\d ?[lr←→]|[lr←→] ?\d)`,
      `(?<sign>[+-] ?|${anyOf('plus', 'minus')} )?(?<count>${COUNT})`,
    ].join('|') +
    String.raw`)(?![\p{L}\d%½]|[.,:/-]\d|/[+-])`,
  'g',
);

/** The words on either side that belong to an amount. */
const around = (before: string, after: string): [RegExp, RegExp] => [
  pattern(`(?:${before}${LINKS} ){0,3}$`),
  pattern(`^(?:${after}){0,4}`),
];
const OF_STRENGTH = around(
  `${anyOf('attack', 'defence', 'strength')}(?:['’]s?)?`,
  `${LINKS} ${anyOf('attack', 'defence', 'strength')}\\.?`,
);
// "In column" is a formation, so no small word leads to a column.
const OF_STEPS = around(
  anyOf('column', 'onDie', 'left', 'right'),
  ` ${anyOf('column')}\\.?|${LINKS} ${anyOf('onDie', 'left', 'right')}(?: modifi\\p{L}+)?`,
);
const ENDS_ITEM = /^\s*($|[\t:;,.()=])/;
const STARTS_ITEM = /(^|[\t:;,.(=-])\s*$/;
const A_STRENGTH = '(?:defen[cs][ea]|attack|ataque|difesa|attacco|obron[ya]|ataku?)';
/** As in "+1 MP", "+1 die", "+2 defence" or "+2 to defence in woods". */
const COUNTS_OTHER = pattern(
  `^ (?!die roll)${anyOf('points')}|^${LINKS}(?: ${anyOf('attack', 'defence')})? ${anyOf('strength')}|^${LINKS} ${A_STRENGTH}\\s*(?:$|[\\t:;,.(])|^(?: ${anyOf('link')}){1,3} ${A_STRENGTH} (?!${anyOf('onDie')})`,
);

/** As in "+5 or more", which is a bound. */
const BOUND = pattern(`^ ${anyOf('or')} ${anyOf('lower', 'higher')}`);

const FRACTIONS: Record<string, number> = { '½': 1 / 2, '⅓': 1 / 3, '¼': 1 / 4 };

function factorOf({ mark, factor, times, half, word }: Record<string, string | undefined>): number {
  if (word) return says('halved', word) ? 1 / 2 : says('doubled', word) ? 2 : 3;
  const figure = factor ?? times ?? half ?? '';
  const [top = 1, bottom = 1] = figure.replace(',', '.').split('/').map(Number);
  const value = FRACTIONS[figure] ?? top / bottom;
  return mark === '÷' ? 1 / value : value;
}

/** The side that a text names, if it names only one. */
export function sideIn(text: string): Effect['side'] {
  const [side, other] = (['attack', 'defence'] as const).filter((each) => says(each, text));
  return other ? undefined : side;
}

function widened(text: string, core: RegExpExecArray, [before, after]: [RegExp, RegExp]): Amount {
  const end = core.index + core[0].length;
  const lead = text.slice(Math.max(core.index - 80, 0), core.index);
  return {
    from: core.index - (before.exec(lead)?.[0].length ?? 0),
    to: end + (after.exec(text.slice(end))?.[0].length ?? 0),
  };
}

function multiplierAt(text: string, core: RegExpExecArray): Amount | undefined {
  const { from, to } = widened(text, core, OF_STRENGTH);
  const [by, side] = [factorOf(core.groups ?? {}), sideIn(text.slice(from, to))];
  // As in "Double envelopment".
  if (
    core.groups?.word &&
    !side &&
    !ENDS_ITEM.test(text.slice(to)) &&
    STARTS_ITEM.test(text.slice(0, from))
  )
    return undefined;
  return { from, to, ...(by > 0 && by < 10 && { effect: { does: 'multiply', by, side } }) };
}

function stepsAt(text: string, core: RegExpExecArray): Amount | undefined {
  const { short, sign = '', count = '' } = core.groups ?? {};
  const end = core.index + core[0].length;
  if (BOUND.test(text.slice(end))) return undefined;
  let { from, to } = widened(text, core, OF_STEPS);
  if (short) {
    const by = Number(/\d/.exec(short)) * (/[l←]/.test(short) ? -1 : 1);
    return { from, to, effect: { does: 'shift', by, directed: true } };
  }
  const has = (kind: 'column' | 'onDie' | 'left' | 'right'): boolean =>
    says(kind, text.slice(from, to));
  // In "-1 left flank" and "Attack in column +1", those words are the cause.
  if (sign && !has('column') && !has('onDie') && !ENDS_ITEM.test(text.slice(to))) to = end;
  const directed = has('left') !== has('right');
  if (!directed && !has('onDie') && !STARTS_ITEM.test(text.slice(0, from))) from = core.index;
  const size =
    Number(count) ||
    (['one', 'two', 'three'] as const).findIndex((kind) => isWord(kind, count)) + 1;
  const minus = sign.startsWith('-') || says('minus', sign);
  if (directed) {
    const clash = sign === '-' && has('right');
    const by = has('left') ? -size : size;
    return { from, to, ...(!clash && { effect: { does: 'shift', by, directed: true } }) };
  }
  if (!sign) return has('column') && to > end ? { from, to } : undefined;
  if (COUNTS_OTHER.test(text.slice(end))) return { from, to };
  const does = has('column') ? 'shift' : has('onDie') ? 'add' : undefined;
  // "Woods - 1" may have a dash, and "+1 column formation" may be for the die.
  const unsure =
    (sign === '- ' && !STARTS_ITEM.test(text.slice(0, core.index))) ||
    (does === 'shift' &&
      !/shift|desplaz|spost|przesu/.test(text) &&
      !ENDS_ITEM.test(text.slice(to)));
  return { from, to, effect: { does, by: minus ? -size : size, ...(unsure && { unsure }) } };
}

export function amountsIn(printed: string): Amount[] {
  const text = folded(printed);
  const amounts: Amount[] = [];
  for (const core of text.matchAll(CORE)) {
    const { short, count } = core.groups ?? {};
    const amount = (short ?? count) ? stepsAt(text, core) : multiplierAt(text, core);
    const taken = amounts.at(-1)?.to ?? 0;
    if (amount) amounts.push({ ...amount, from: Math.max(amount.from, taken) });
  }
  return amounts;
}
