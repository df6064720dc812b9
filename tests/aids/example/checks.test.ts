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
    const tables = [
      ...replays.flatMap((each) => each.tables),
      ...guided.map(({ table }) => table),
    ].map(({ id }) => id);
    expect(tables).toEqual(expect.arrayContaining(game.tableIds));
  }
});

const TIGER = 'direct-fire/tiger';
const RIVER = 'east-front/river';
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
  [TIGER, 'id: g3', 'id: g1', 'Two rolls are called "g1"'],
  [TIGER, 'defence: 3, ', '', '"kv2" cannot take part in activations'],
  [TIGER, 'table: fire', '', 'need hexes, and "table", "inputs" and "effects"'],
  [RIVER, 'result: D2', 'result: D3', 'expects result: D3, but the rules give D2'],
  // 3 and 5 against 4 is 2:1, and the Stuka makes it 3:1.
  [RIVER, 'figures: 8,', 'figures: 3,', 'expects column: 4 to 1, but the rules give 3 to 1'],
  [RIVER, ', row: 5, result: D2', '', 'expects result: none, but the rules give D2'],
  [RIVER, 'dice: [6]', 'dice: [6, 2]', 'throws only 1 of these dice'],
  [RIVER, 'dice: [6]', '', 'does not reach a result: needs-roll'],
  [
    RIVER,
    'figures: 5,',
    'figures: 5-3,',
    '"b" has no figure "strength" here, where it shows "5-3"',
  ],
  [RIVER, 'figures: 5,', "figures: '?',", '"b" has no figure "strength"'],
  [RIVER, 'figure: strength', 'figure: power', 'from no unit that has a figure "power"'],
  [RIVER, 'attackers: [a, b]', 'attackers: [a, a]', '"a" is named twice'],
  [RIVER, 'attackers: [a, b]', '', '"attack" is taken from no unit'],
  [RIVER, 'river: true', 'rivers: true', 'There is no input "rivers"'],
  [RIVER, 'terrain: forest', 'terrain: woods', 'cannot take this "terrain": not-an-option'],
  [RIVER, 'dice: [6]', 'dice: [16]', 'is no face of its die'],
  [RIVER, 'do: flip', 'do: flips', 'Found "flips" for "do"'],
  [RIVER, 'do: flip, ', '', '"do" is missing'],
  [RIVER, 'figures: 5,', 'figures: { strenght: 5 },', 'A counter has "strenght", and this takes'],
  [RIVER, 'table: combat', '', 'This combat names no table'],
  [RIVER, 'units: [c, d] }', 'units: [c, e] }', 'There is no unit "e"'],
  [RIVER, 'flip, units: [c, d]', 'flip, units: stuka', '"stuka" is not on the board here'],
  [RIVER, 'figures: 2, reduced: 1', 'figures: 2', '"c" has no further face'],
  [RIVER, 'do: flip', 'do: restore', '"c" is on its full face already'],
  [RIVER, 'do: flip', 'do: unmark, marker: pinned', '"c" has no marker "pinned"'],
  [RIVER, '0502, 0602', '0502, 0702', 'The hex 702 is off the map'],
  [RIVER, 'id: retreat', 'id: losses', 'Two steps are called "losses"'],
  [RIVER, '0302/0401', '0301/0402', '0301 and 0402 do not touch'],
  [RIVER, '0302/0401', '0302', '"0302" is not one of the edges'],
  [RIVER, 'swamp:', 'jungle:', 'There is no drawing of "jungle"'],
  [RIVER, 'to: 0603', 'to: F3', 'are not numbered alike'],
  [RIVER, 'to: 0603', 'to: 6003', 'This map is 60 by 3, and the most is 26'],
  [RIVER, 'to: 0603', '', 'This map has no size'],
  [RIVER, 'shape: flat', 'picture: map.png', 'either a picture or a grid'],
  [RIVER, 'symbol: armour', 'picture: ../../../secret.png', 'There is no picture'],
  [RIVER, 'symbol: armour', 'picture: https://example.org/a.png', 'not in the content folder'],
  [
    RIVER,
    'symbol: aircraft',
    'symbol: aircraft, size: corps',
    'A size stands over a symbol in a box',
  ],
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
  ['</Replay>', '</Replay>\n\n<Diagram example="tiger" step="z" />', '"tiger" has no step "z".'],
  [
    '</Replay>',
    '</Replay>\n\n<Replay example="tiger" />',
    'Another example on this page has a step "a" too.',
  ],
])('a page with %j as %j is refused before the build', (from, to, found) => {
  expect(faultsAfterEdit('direct-fire', 'en/example.mdx', from, to)).toContainEqual(
    expect.objectContaining({
      file: 'games/direct-fire/en/example.mdx',
      line: expect.any(Number),
      found,
    }),
  );
});
