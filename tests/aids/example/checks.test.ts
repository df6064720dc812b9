import { expect, test } from 'vitest';
import type { Examples } from '../../../src/aids/example/load.ts';
import { dataOf } from '../../../src/core/book/aid.ts';
import { bundledContent } from '../../support/content.ts';
import { faultsAfterEdit } from '../../support/workspace.ts';

const content = bundledContent();

function faultsAfter(name: string, from: string, to: string) {
  const [game, example] = name.split('/');
  return faultsAfterEdit(game, `examples/${example}.yaml`, from, to);
}

test('the bundled examples are sound, and every table has one', () => {
  expect(content.faults.filter(({ file }) => file.includes('/examples/'))).toEqual([]);
  for (const game of content.games) {
    const { replays, guided } = dataOf<Examples>(game, 'example');
    const tables = [...replays, ...guided].map(({ table }) => table.id);
    expect(tables).toEqual(expect.arrayContaining(game.tableIds));
  }
});

const TIGER = 'direct-fire/tiger';
test.each([
  [
    TIGER,
    'range: 4, result: miss',
    'range: 4, result: hit',
    'expects result: hit, but the rules give miss',
  ],
  [TIGER, 'hex: A1', 'hex: B1', 'expects range: 4, but the rules give 3'],
  [
    TIGER,
    'effects: [eliminated]',
    'effects: [spent]',
    'expects effects: spent, but the rules give eliminated',
  ],
  [TIGER, 'soviet: 3 }', 'soviet: 2 }', 'the rules give german 1, soviet 3'],
  [TIGER, 'hex: E2', 'hex: E4', '(gun: too-far)'],
  [TIGER, 'reach: ..3', 'reach: 3..', 'cannot go on without its reach'],
  [TIGER, 'to: D2', 'to: H2', 'The hex H2 is off the map'],
  [TIGER, 'at: kv2', 'at: kv1', 'There is no unit "kv1"'],
  [TIGER, 'shot: b2', 'shot: b1', 'There is no earlier shot on hold "b1"'],
  [TIGER, 'spent: flip', 'spent: flop', 'There is no order "flop"'],
  [TIGER, 'id: g3', 'id: g1', 'Two shots are called "g1"'],
  ['east-front/combat', 'result: D2', 'result: D3', 'expects result: D3, but the rules give D2'],
  ['east-front/combat', 'air: 1', 'air: 0', 'expects column: 4 to 1, but the rules give 3 to 1'],
  ['east-front/combat', 'river:', 'rivers:', 'There is no input "rivers"'],
  ['east-front/blitzkrieg', '1942-07', '1944-07', 'unavailable, german-dates'],
  ['alpine-front/defensive-fire', '[4, 2]', '[4]', 'does not reach a result: needs-roll'],
])('%s with "%s" as "%s" is an error', (name, from, to, found) => {
  expect(faultsAfter(name, from, to)).toContainEqual(
    expect.objectContaining({
      severity: 'error',
      line: expect.any(Number),
      found: expect.stringContaining(found),
    }),
  );
});

test.each([
  ['<Step id="b">', '<Step id="c">', 'Step 2 of "tiger" is missing or out of place.'],
  ['</Replay>', '<Step id="z" />\n</Replay>', '"tiger" has no further step "z".'],
  ['</Replay>', '</Replay>\n\n<Replay example="tiger" />', 'This page has a second <Replay>.'],
])('a page with %j as %j is refused before the build', (from, to, found) => {
  expect(faultsAfterEdit('direct-fire', 'en/example.mdx', from, to)).toContainEqual(
    expect.objectContaining({
      file: 'games/direct-fire/en/example.mdx',
      line: expect.any(Number),
      found,
    }),
  );
});
