import { expect, test } from '@playwright/test';
import { fightOverHexes, playEvenings } from './evenings.ts';

test('3,000 evenings and 500 hexes agree with their plain models', { tag: '@slow' }, async () => {
  expect(Math.min(...(await playEvenings(3000)))).toBeGreaterThan(200);
  await fightOverHexes(500);
});
