import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { resolve } from '../../../src/core/index.ts';
import { nextColumn } from '../../../src/aids/resolver/next-column.ts';
import { columnOf, holds, inputsFor } from '../../support/arbitrary.ts';
import { loadContent, MECHANICS } from '../../support/content.ts';
import { STRENGTHS, TABLES } from '../../support/tables.ts';

const { combat, assault, bombardment } = TABLES;

it.each([
  [combat, { attack: 13, defence: 4, air: 1 }, 3],
  [combat, { attack: 3, defence: 11 }, 0.67],
  [combat, { attack: 1, defence: 10 }, 1],
  [combat, { attack: 1, defence: 12, air: 1 }, 1],
  [combat, { attack: 1, defence: 12, air: 1, offTable: 'stop' }, 1.4],
  [combat, { attack: 6, defence: 1, air: 1 }, undefined],
  [assault, { attack: 10, defence: 2, cliff: true }, 2],
  [assault, { attack: 10, defence: 2, cliff: true, offTable: 'stop' }, undefined],
  [bombardment, { firepower: 14, trench: 1 }, 2],
  [bombardment, { firepower: 0, trench: 2 }, 4],
])('the next column %# takes what it should', (table, inputs, more) => {
  expect(nextColumn(table, resolve(table, inputs).trace)?.more).toBe(more);
});

describe.each(STRENGTHS)('in %s, more %s', (name, strength) => {
  const table = TABLES[name];
  it('reaches the next column at the amount that is promised, and no sooner', async () => {
    await holds(
      fc.property(inputsFor(table), (inputs) => {
        const next = nextColumn(table, resolve(table, inputs).trace);
        const columnWith = (more) =>
          columnOf(table, { ...inputs, [strength]: `${inputs[strength]}+${more.toFixed(2)}` });
        expect(columnWith(next?.more ?? 5000)).toBe(next?.column ?? columnOf(table, inputs));
        if (next) expect(columnWith(next.more - 0.01)).toBe(columnOf(table, inputs));
      }),
    );
  });
});

it('with multipliers and lines of headers, the strength named for the next column is enough, and a point less is not', async () => {
  const table = loadContent(MECHANICS).games[0].tables.find(({ id }) => id === 'advance');
  const strength = fc.integer({ min: 1, max: 30 });
  const combats = fc.record({
    attack: strength,
    defence: strength,
    fort: fc.boolean(),
    unsupplied: fc.boolean(),
    terrain: fc.constantFrom('plain', 'hills'),
  });
  const property = fc.property(combats, (inputs) => {
    const next = nextColumn(table, resolve(table, inputs).trace);
    fc.pre(next !== undefined);
    const withMore = (more) => columnOf(table, { ...inputs, attack: inputs.attack + more });
    expect(withMore(next.more)).toBeGreaterThanOrEqual(next.column);
    expect(withMore(Math.max(0, next.more - 1))).toBeLessThan(next.column);
  });
  await fc.assert(property, { seed: 6, numRuns: 300 });
});
