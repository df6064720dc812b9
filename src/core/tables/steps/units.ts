/** A strength as a list of units, each doubled or halved by the marks that it bears. */
import { formatNumber } from '../../i18n/format.ts';
import { groupBy } from '../../maps.ts';
import { compare, exact, plus, times, toNumber, type Fraction } from '../fraction.ts';
import { liveOn, roundTo } from '../modifiers.ts';
import type { Multiplier, Rounding, Values } from '../types.ts';
import { parseUnits } from '../unit-lists.ts';
import { fieldText, parseSum } from '../values.ts';
import type { UnitsStep } from './kinds.ts';
import type { Mechanic } from './mechanic.ts';

interface Lot {
  printed: number[];
  by: Multiplier[];
  exactly: Fraction;
  counts: Fraction;
}

const rounded = (value: Fraction, round?: Rounding): Fraction =>
  round ? exact(roundTo(value, round)) : value;

/** The units that are multiplied and rounded together. */
function lotsOf(step: UnitsStep, values: Values): Lot[] {
  const { input, round, rounds, least = 0 } = step;
  const live = liveOn(step, values);
  const units = parseUnits(fieldText(values[`${input}.units`] || values[input])).map(
    ({ figure, marks }) => ({
      printed: parseSum(figure) ?? 0,
      by: live.filter(({ id }) => marks.includes(id)),
    }),
  );
  const groups = groupBy(units, (unit) => (rounds === 'each' ? unit : JSON.stringify(unit.by)));
  return [...groups.values()].map((group) => {
    const [printed, by] = [group.map((unit) => unit.printed), group[0]?.by ?? []];
    const exactly = printed
      .map((figure) => {
        const changed = by.reduce(
          (value, each) => rounded(times(value, exact(each.by)), each.round),
          exact(figure),
        );
        const floor = exact(Math.min(least, figure));
        return compare(changed, floor) < 0 ? floor : changed;
      })
      .reduce(plus);
    return { printed, by, exactly, counts: rounds === 'total' ? exactly : rounded(exactly, round) };
  });
}

export default {
  perform(step, told) {
    const lots = lotsOf(step, told.values);
    const sumOf = (key: 'counts' | 'exactly'): Fraction =>
      lots.map((lot) => lot[key]).reduce(plus, exact(0));
    // A strength that rounded to nothing could not be divided by.
    const value = toNumber(rounded(sumOf('counts'), step.round)) || toNumber(sumOf('exactly'));
    const multipliers = lots.flatMap(({ printed, by, counts }) =>
      by.map((each) => ({
        ...each,
        from: toNumber(printed.map(exact).reduce(plus)),
        to: toNumber(counts),
      })),
    );
    Object.assign(told, { multipliers, base: toNumber(sumOf('counts')), value });
    return { set: { [step.input]: value } };
  },

  explain(step, { values, base = 0, value = 0 }, { t, name }) {
    const lots = lotsOf(step, values);
    if (!lots.some(({ by }) => by[0])) return [];
    const figure = (number: Fraction): string => formatNumber(t.lang, toNumber(number));
    const label = name(step.input);
    const total = formatNumber(t.lang, base);
    return [
      ...lots
        .filter(({ by }) => by[0])
        .flatMap(({ printed, by, exactly, counts }) => [
          t('steps.units.lot', {
            reason: by.map(({ id }) => t(`modifiers.${id}.label`)).join(', '),
            from: printed.map(exact).map(figure).join(' + '),
            to: figure(exactly),
          }),
          ...(compare(exactly, counts)
            ? [t(`steps.round.${step.round}`, { value: figure(counts) })]
            : []),
        ]),
      t('explain.input', {
        label,
        value: lots[1]
          ? `${lots.map(({ counts }) => figure(counts)).join(' + ')} = ${total}`
          : total,
      }),
      ...(base && base !== value ? [t(`steps.round.${step.round}`, { value })] : []),
    ];
  },
} satisfies Mechanic<UnitsStep>;
