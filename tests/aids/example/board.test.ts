import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { layOutGrid } from '../../../src/aids/example/board/grid.ts';
import { mapSchema } from '../../../src/aids/example/board/schema.ts';
import { closeUp, hexDistance } from '../../../src/aids/example/board/shapes.ts';
import { drawSymbol, SYMBOLS } from '../../../src/aids/example/board/symbols.ts';

const grid = (map) =>
  layOutGrid(mapSchema.parse(map), (_, found) => {
    throw new Error(found);
  })!;
const around = (map, hex) => {
  const layout = grid(map);
  return Object.keys(layout.places)
    .filter((other) => hexDistance(layout, hex, other) === 1)
    .sort()
    .join(' ');
};

// Read off printed hex sheets.
test.each([
  [{ columns: 5, rows: 5 }, 'C3', 'B2 B3 B4 C2 C4 D3'],
  [{ columns: 5, rows: 5 }, 'C2', 'B2 C1 C3 D1 D2 D3'],
  [{ shape: 'flat', from: '0101', to: '0505' }, '0303', '0202 0203 0302 0304 0402 0403'],
  [{ shape: 'flat', from: '0101', to: '0505' }, '0203', '0103 0104 0202 0204 0303 0304'],
  // The part that is shown does not change which hexes touch.
  [{ shape: 'flat', from: '0202', to: '0404' }, '0303', '0202 0203 0302 0304 0402 0403'],
  [
    { shape: 'flat', from: '1101', to: '1505', shifted: 'odd' },
    '1303',
    '1203 1204 1302 1304 1403 1404',
  ],
  // Rows come first, and count from the bottom.
  [{ from: '2210', to: '1814', first: 'row' }, '2012', '1912 1913 2011 2013 2112 2113'],
])('on %j, %s has the neighbours that it has on paper', (map, hex, neighbours) =>
  expect(around(map, hex)).toBe(neighbours),
);

test.each([
  [{ from: 304, to: 405 }, '0304 0305 0404 0405'],
  [{ from: 12.09, to: 13.1 }, '12.09 12.10 13.09 13.10'],
  [{ from: 'z9', to: 'AA10' }, 'AA10 AA9 Z10 Z9'],
  [{ from: 'C4807', columns: 2, rows: 1 }, 'C4807 C4907'],
  [{ from: 'A09', columns: 1, rows: 2 }, 'A09 A10'],
])('%j, as YAML leaves it, is numbered %s', (map, numbers) =>
  expect(Object.keys(grid(map).places).sort().join(' ')).toBe(numbers),
);

describe('on any grid of hexes', () => {
  const boards = fc
    .record({
      shape: fc.constantFrom('pointed', 'flat'),
      shifted: fc.constantFrom('even', 'odd'),
      first: fc.constantFrom('column', 'row'),
      from: fc.constantFrom('0101', '1210'),
      to: fc.constantFrom('0707', '0218'),
    })
    .map(grid)
    .chain((layout) => {
      const hex = fc.constantFrom(...Object.keys(layout.places));
      return fc.tuple(fc.constant(layout), hex, hex);
    });

  test('a distance is the fewest steps from hex to touching hex', () =>
    fc.assert(
      fc.property(boards, ([layout, from, to]) => {
        const hexes = Object.entries(layout.places);
        let [reached, steps] = [hexes.filter(([name]) => name === from), 0];
        for (; !reached.some(([name]) => name === to); steps++) {
          const last = reached;
          reached = hexes.filter(([, [x, y]]) =>
            last.some(([, near]) => Math.hypot(near[0] - x, near[1] - y) < 65),
          );
        }
        expect(hexDistance(layout, from, to)).toBe(steps);
      }),
      { seed: 1, numRuns: 60 },
    ));

  test('a close-up holds its places whole, and has the proportions of the board', () =>
    fc.assert(
      fc.property(boards, ([layout, ...places]) => {
        const [left, top, width, height] = closeUp(layout, places);
        expect(width / height / (layout.box[2] / layout.box[3])).toBeCloseTo(1, 1);
        for (const [x, y] of places.map((place) => layout.places[place]))
          expect(Math.min(x - left, y - top, left + width - x, top + height - y)).toBeGreaterThan(
            30,
          );
      }),
      { seed: 2 },
    ));
});

test('no two symbols look alike, and none has a style that the page would refuse', async () => {
  const drawn = await Promise.all(Object.keys(SYMBOLS).map((each) => drawSymbol(each, {})));
  expect(new Set(drawn).size).toBe(drawn.length);
  expect(drawn.join()).not.toMatch(/style|<svg/);
  expect(await drawSymbol('infantry', { size: 'corps' })).not.toBe(
    await drawSymbol('infantry', { size: 'army' }),
  );
});
