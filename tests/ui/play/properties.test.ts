import { expect, test } from 'vitest';
import { fightOverHexes, playEvenings } from './evenings.ts';

// properties.spec.ts plays ten times as many.
test('the log and the state agree with a plain model of the game', async () => {
  expect(Math.min(...(await playEvenings(300)))).toBeGreaterThan(20);
});

test('a hex agrees with a plain model of it', () => fightOverHexes(50));
