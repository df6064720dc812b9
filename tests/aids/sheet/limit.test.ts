import { expect, test } from 'vitest';
import { withinLimit } from '../../../src/aids/sheet/preview/limit.ts';

test('a section that would take a sheet past 150,000 letters is named, and later ones stay', () => {
  const parts = Object.entries({ title: 10, first: 100_000, huge: 50_000, last: 49_990 }).map(
    ([name, letters]) => ({ name, blocks: [{ textContent: 'x'.repeat(letters) } as HTMLElement] }),
  );
  const [taken, tooLong] = withinLimit(parts);
  expect([taken.map(({ name }) => name), tooLong]).toEqual([['title', 'first', 'last'], ['huge']]);
});
