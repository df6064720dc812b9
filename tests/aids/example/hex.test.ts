import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { hexDistance, hexName } from '../../../src/aids/example/replay/hex.ts';

test('a hex has the six neighbours that it has on paper', () => {
  const map = [0, 1, 2, 3, 4].flatMap((row) => [0, 1, 2, 3, 4].map((at) => hexName(at, row)));
  const around = (hex: string) => map.filter((other) => hexDistance(hex, other) === 1).join(' ');
  expect(around('C3')).toBe('B2 C2 B3 D3 B4 C4');
  expect(around('C2')).toBe('C1 D1 B2 D2 C3 D3');
});

test('distance is the same both ways, and no detour is shorter', async () => {
  const hex = fc.tuple(fc.nat(25), fc.nat(25)).map(([column, row]) => hexName(column, row));
  await fc.assert(
    fc.property(hex, hex, hex, (from, by, to) => {
      expect(hexDistance(from, to)).toBe(hexDistance(to, from));
      expect(hexDistance(from, to) === 0).toBe(from === to);
      expect(hexDistance(from, by) + hexDistance(by, to)).toBeGreaterThanOrEqual(
        hexDistance(from, to),
      );
    }),
    { seed: 1 },
  );
});
