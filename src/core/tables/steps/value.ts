/** A value that is worked out from inputs and earlier values. */
import { formatNumber } from '../../i18n/format.ts';
import { compare, exact, minus, over, plus, times, toNumber, type Fraction } from '../fraction.ts';
import { applyModifiers, applyMultipliers, netOf, roundTo } from '../modifiers.ts';
import type { Operation, ValueStep } from './kinds.ts';
import type { Mechanic } from './mechanic.ts';
import { amountOf } from './names.ts';

/** What something divided by nothing comes to. It is above any odds, and is still a number in JSON. */
export const ENDLESS = 1e15;

function divided(top: Fraction, [a, b]: Fraction, scale: number): Fraction {
  if (a === 0n) return exact(ENDLESS * Math.sign(Number(top[0])));
  return times(exact(a < 0n ? -scale : scale), over(top, [a < 0n ? -a : a, b]));
}

const OPERATIONS: Record<Operation, (left: Fraction, right: Fraction) => Fraction> = {
  sum: plus,
  difference: minus,
  product: times,
  ratio: (left, right) => divided(left, right, 1),
  percentage: (left, right) => divided(left, right, 100),
  least: (left, right) => (compare(left, right) > 0 ? right : left),
  greatest: (left, right) => (compare(left, right) < 0 ? right : left),
};

const SIGNS: Partial<Record<Operation, string>> = {
  sum: ' + ',
  difference: ' − ',
  product: ' × ',
  ratio: ' ÷ ',
  percentage: ' ÷ ',
};

/** The operation with its terms, which are figures or names. */
export const formulaOf = (
  t: (key: string, params: { terms: string }) => string,
  how: Operation,
  terms: string[],
): string =>
  SIGNS[how]
    ? terms.join(SIGNS[how]) + (how === 'percentage' ? ' × 100' : '')
    : t(`steps.value.${how}`, { terms: terms.join('; ') });

export default {
  perform(step, told) {
    const { id, how, of, round, limit: { min = -Infinity, max = Infinity } = {} } = step;
    const { strengths, applied: multipliers } = applyMultipliers(step, told.values);
    const base = of.map((term) => exact(amountOf(term, strengths))).reduce(OPERATIONS[how]);
    const adds = applyModifiers(step.add, told.values);
    const modified = plus(base, exact(netOf(adds)));
    const target = round ? roundTo(modified, round) : toNumber(modified);
    const value = Math.min(Math.max(target, min), max);
    Object.assign(told, { multipliers, adds, base: toNumber(base), target, value });
    return { set: { [id]: value } };
  },

  explain(step, told, { t, name, adds, multiplied }) {
    const { base = 0, target = 0, value = 0 } = told;
    const figure = (number: number): string =>
      Math.abs(number) >= ENDLESS / 2
        ? '∞'
        : formatNumber(t.lang, Math.trunc(number * 1000) / 1000);
    const { strengths } = applyMultipliers(step, told.values);
    const terms = step.of.map((term) => figure(amountOf(term, strengths)));
    const formula = formulaOf(t, step.how, terms);
    const say = (text: string): string => t('explain.input', { label: name(step.id), value: text });
    const isRounded = step.round && target !== base + netOf(told.adds ?? []);
    return [
      ...multiplied(told),
      say(terms[1] ? `${formula} = ${figure(base)}` : figure(base)),
      ...adds(told.adds),
      ...(isRounded ? [t(`steps.round.${step.round}`, { value: figure(target) })] : []),
      ...(value === target ? [] : [t('steps.value.limit', { value: figure(value) })]),
      ...(told.adds?.[0] && !isRounded && value === target ? [say(figure(value))] : []),
    ];
  },
} satisfies Mechanic<ValueStep>;
