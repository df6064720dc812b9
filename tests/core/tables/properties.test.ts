import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { chances, resolve } from '../../../src/core/index.ts';
import { parseFaces, rollDie, thrown } from '../../../src/core/tables/dice.ts';
import { parseBand, parseRatio } from '../../../src/core/tables/header.ts';
import { splitCell } from '../../../src/core/tables/legend.ts';
import { parseSum } from '../../../src/core/tables/values.ts';
import { queryOf } from '../../../src/ui/grid/link.ts';
import { formatQuery, parseQuery } from '../../../src/core/query.ts';
import { columnOf, holds, inputsFor, quarters, validFor } from '../../support/arbitrary.ts';
import { STRENGTHS, TABLES } from '../../support/tables.ts';

const nearText = (letters: string) =>
  fc.oneof(fc.string({ unit: fc.constantFrom(...letters) }), fc.string({ unit: 'binary' }));

describe.each(Object.entries(TABLES))('%s', (_, table) => {
  it('has chances that add up to one, and that hold every result', async () => {
    const dice = fc.array(fc.integer({ min: 1, max: table.steps[0].dice.max }), {
      minLength: 2,
      maxLength: 2,
    });
    await holds(
      fc.property(inputsFor(table), dice, (inputs, faces) => {
        const odds = chances(table, inputs);
        const { status, result } = resolve(table, inputs, faces);
        if (status === 'unavailable') return void expect(odds).toEqual([]);
        expect(odds.map(({ outOf }) => outOf)).toEqual(
          odds.map(() => odds.reduce((sum, { count }) => sum + count, 0)),
        );
        expect(odds.map((chance) => chance.result)).toContain(result);
      }),
    );
  });

  it('answers any address with a result or a named problem, and never NaN', async () => {
    const anyFor = (input) =>
      fc.oneof(
        { arbitrary: validFor(input).map(String), weight: 12 },
        nearText('0123456789+,.-e '),
      );
    await holds(
      fc.property(inputsFor(table, anyFor), nearText('0123456789, '), (fields, dice) => {
        const read = parseQuery(formatQuery(fields));
        const { status, result, trace } = resolve(table, read, thrown(parseFaces(dice)));
        expect(status === 'invalid').toBe(trace.problems.length > 0);
        expect(status === 'resolved').toBe(result !== undefined);
        JSON.stringify(
          trace,
          (key, value) => (
            typeof value === 'number' && expect(Number.isFinite(value), key).toBe(true),
            value
          ),
        );
      }),
    );
  });

  it('splits any text into parts that make it up, or refuses it', async () => {
    await holds(
      fc.property(nearText('ADEXRBT*+/-123'), (text) => {
        const parts = splitCell(text, table) ?? [];
        for (const part of parts) expect(text).toContain(part.text);
        expect(parts.every(({ count = 0 }) => Number.isInteger(count))).toBe(true);
      }),
    );
  });
});

describe.each(STRENGTHS)('in %s, more %s', (name, strength) => {
  const table = TABLES[name];
  it('never lowers the column', async () => {
    await holds(
      fc.property(inputsFor(table), quarters, (inputs, more) => {
        expect(
          columnOf(table, { ...inputs, [strength]: inputs[strength] + more }),
        ).toBeGreaterThanOrEqual(columnOf(table, inputs));
      }),
    );
  });
});

describe('sums', () => {
  it.each([
    ['4+3+6', 13],
    ['4 3 6', 13],
    [' 4 + 3 ', 7],
    ['4+', 4],
    ['2,5+0.5', 3],
    ['4+,', 4],
    ['0.1+0.2', 0.3],
    ['−2', -2],
    ['0.125', 0.125],
    ['1,1250', 1.125],
    ['1000', 1000],
    ['1234.567', 1234.567],
    ['100+200', 300],
    ['100 + 200', 300],
    ['12 30', 42],
    ['abc', undefined],
    ['1e999', undefined],
    ['4-1', undefined],
    ['1,2,3', undefined],
    ['+', undefined],
    ['0x10', undefined],
  ])('%s is %s', (text, value) => expect(parseSum(text)).toBe(value));

  it.each([
    '1.000',
    '1,000',
    '1 000',
    '1\u00a0000',
    '1\u202f000',
    '12.500',
    '4+1,250',
    '-1.000',
    '1.000.000',
    '1,000.5',
    '1 000,5',
  ])('%s is ambiguous', (attack) => {
    const { status, trace } = resolve(TABLES.combat, { attack, defence: 4 }, [6]);
    expect(status).toBe('invalid');
    expect(trace.problems).toEqual([{ input: 'attack', kind: 'ambiguous' }]);
  });

  it('come back whole from a link that the site wrote', async () => {
    await holds(
      fc.property(fc.integer({ min: 1, max: 2_000_000 }), (thousandths) => {
        const attack = thousandths / 1000;
        const fields = parseQuery(queryOf(TABLES.combat, { attack, defence: 4 }, []));
        expect(resolve(TABLES.combat, fields).trace.values.attack).toBe(attack);
      }),
    );
  });

  it('add up whichever mark and sign are typed', async () => {
    await holds(
      fc.property(
        fc.array(fc.nat(99_999), { minLength: 1 }),
        fc.constantFrom('.', ','),
        fc.constantFrom('+', ' ', ' + '),
        (hundredths, mark, sign) => {
          const text = hundredths.map((term) => String(term / 100).replace('.', mark)).join(sign);
          // After a space, three figures may be the rest of a thousand.
          fc.pre(sign !== ' ' || hundredths.slice(1).every((term) => term < 10_000));
          expect(parseSum(text)).toBe(hundredths.reduce((sum, term) => sum + term) / 100);
        },
      ),
    );
  });
});

it('reads any text as a sum, band or ratio, or not at all', async () => {
  await holds(
    fc.property(nearText('0123456789+-,. to'), (text) => {
      const numbers = [
        parseSum(text) ?? 0,
        ...Object.values(parseBand(text) ?? {}),
        ...(parseRatio(text) ?? []),
      ];
      expect(numbers.every(Number.isFinite)).toBe(true);
    }),
    2000,
  );
});

describe('rolled dice are unbiased', () => {
  it('draws again past the last whole round of faces', () => {
    // 2^32 leaves 4 over when divided by 6, so the top four values would favour faces 1 to 4.
    const bits = [2 ** 32 - 1, 2 ** 32 - 4, 2 ** 32 - 5];
    expect(rollDie({ count: 1, min: 1, max: 6 }, () => bits.shift())).toBe(6);
    expect(bits).toEqual([]);
  });

  it.each([
    [1, 6],
    [1, 10],
    [0, 9],
    [1, 100],
  ])('gives each face from %i to %i an equal share of the values', (min, max) => {
    let next = 0;
    const faces = Array.from({ length: 600 }, () => rollDie({ count: 1, min, max }, () => next++));
    for (let face = min; face <= max; face++)
      expect(faces.filter((each) => each === face)).toHaveLength(600 / (max - min + 1));
  });
});
