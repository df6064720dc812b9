/** Who plays a phase or a step, and when, in a few words. */
import { formatNumber } from '../../../core/i18n/format.ts';
import type { Translator } from '../../../core/i18n/translator.ts';
import { MOST_TURNS, type Entry, type Phase, type Timing, type Turns } from '../play/types.ts';

export interface Names {
  sides: string[];
  scenarios: Record<string, string>;
}

const listed = ({ lang }: Translator, items: string[]): string =>
  new Intl.ListFormat(lang).format(items);

function turnsInWords(t: Translator, turns: Turns): string {
  const spans = turns.filter((each) => typeof each !== 'string');
  const closed = spans.filter(([, to]) => to < MOST_TURNS);
  const list = listed(
    t,
    closed.map(([from, to]) => [...new Set([from, to])].join('–')),
  );
  const isOne = closed.length === 1 && closed[0]?.[0] === closed[0]?.[1];
  return listed(t, [
    ...(closed[0] ? [t(isOne ? 'sequence.when.turn' : 'sequence.when.turns', { list })] : []),
    ...turns.flatMap((each) => {
      if (typeof each !== 'string')
        return each[1] < MOST_TURNS ? [] : t('sequence.when.from', { turn: each[0] });
      return t.has(`calendar.${each}`)
        ? t('sequence.when.named', { name: t(`calendar.${each}`) })
        : t(`sequence.when.${each}`);
    }),
  ]);
}

export function whenInWords(t: Translator, names: Names, timing: Timing = {}): string {
  const { turns, except, every, months, scenarios } = timing;
  const month = new Intl.DateTimeFormat(t.lang, { month: 'long', timeZone: 'UTC' });
  return [
    turns && turnsInWords(t, turns),
    every &&
      t('sequence.when.every', {
        count: every[0],
        list: [0, 1, 2].map((at) => formatNumber(t.lang, every[1] + at * every[0])).join(', '),
      }),
    months &&
      t('sequence.when.months', {
        list: listed(
          t,
          months.map((each) => month.format(Date.UTC(2000, each - 1))),
        ),
      }),
    except && t('sequence.when.except', { turns: turnsInWords(t, except) }),
    scenarios &&
      t('sequence.when.scenarios', {
        list: listed(
          t,
          scenarios.map((id) => names.scenarios[id] ?? id),
        ),
      }),
  ]
    .filter(Boolean)
    .join(', ');
}

/** `isRolled`: the game has an initiative, so the order of the sides is not known beforehand. */
export function repeatInWords(
  t: Translator,
  { sides }: Names,
  { repeat, first }: Phase,
  isRolled: boolean,
): string {
  if (typeof repeat === 'number') return t('sequence.repeat.times', { count: repeat });
  if (repeat !== 'each-side') return repeat ? t('sequence.repeat.at-will') : '';
  if (isRolled && first === undefined) return t('sequence.repeat.by-initiative');
  const order = [...sides.slice(first), ...sides.slice(0, first ?? 0)];
  return order.reduce((before, side) => t('sequence.repeat.then', { before, side }));
}

export function whoInWords(t: Translator, { sides }: Names, entry: Entry | Phase): string {
  const { side, play, first } = entry;
  if ('repeat' in entry && entry.repeat === 'each-side') return '';
  if (side !== undefined)
    return typeof side === 'number' ? (sides[side] ?? '') : t(`sequence.side.${side}`);
  return [
    play && t(`sequence.play.${play}`),
    first !== undefined && t('sequence.starts', { side: sides[first] }),
  ]
    .filter(Boolean)
    .join(', ');
}
