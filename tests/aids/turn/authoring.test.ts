import { describe, expect, it } from 'vitest';
import turn from '../../../src/aids/turn/load.ts';
import type { Sequence } from '../../../src/aids/turn/sequence.ts';
import { openBundled } from '../../../src/cli/disk.ts';
import { dataOf } from '../../../src/core/book/aid.ts';
import { filesFrom, Folder } from '../../../src/core/files/folder.ts';
import { readContent } from '../../../src/load/content.ts';
import { after } from './support.ts';

/** An invented game, whose loop has no test, attack, reaction or roll. */
const SKIRMISH = `page: round
phases:
  - number: A
    play: alternating
    steps:
      - { number: A1, role: activate }
      - { number: A2, role: act }
  - { number: B, play: simultaneous }
example:
  tracker: round
  formations: [2, 1]
  moments:
    - { id: opening, choose: [activate:1, next], step: A1, side: 1, left: [1, 1] }
`;
const PAGE =
  '---\ntitle: Round\n---\n## A {#a}\n<Steps phase="A" />\n## B {#b}\n<Steps phase="B" />\n<Tracker />';

function read(yaml: string | undefined, page = PAGE) {
  const files = filesFrom(
    Object.entries({
      'games/skirmish/game.yaml': 'original: en',
      'games/skirmish/en/round.mdx': page,
      ...(yaml && { 'games/skirmish/sequence.yaml': yaml }),
    }),
  );
  const { games, faults } = readContent(new Folder(files), openBundled(), [turn]);
  // The game has no strings, and needs none here.
  const own = faults.filter(
    ({ file, severity }) => severity === 'error' && !file.endsWith('strings.yaml'),
  );
  return {
    sequence: dataOf<Sequence>(games[0], 'turn'),
    faults: own.map(({ line, found }) => `${line}: ${found}`),
  };
}

describe('another game’s sequence', () => {
  it('is asked for by a component that would have nothing to show', () => {
    expect(read(undefined, '---\ntitle: Round\n---\n<Tracker />').faults).toEqual([
      '4: <Tracker> has nothing to show.',
    ]);
    expect(read(SKIRMISH.split('example:')[0], `${PAGE}\n<TurnExample />`).faults).toEqual([
      '9: <TurnExample> has nothing to show.',
    ]);
  });

  it('runs a loop that has none of the optional parts', () => {
    const { sequence, faults } = read(SKIRMISH);
    expect(faults).toEqual([]);
    const setup = { ...sequence!.rules, formations: [1, 1] };
    expect(after('activate:0', setup).step).toBe('A2');
    expect(after('activate:0 next activate:0 next', setup).step).toBe('B');
    expect(after('activate:0 next activate:0 next next', setup).play.turn).toBe(2);
  });

  it('runs a test with no attack', () => {
    const { sequence } = read(SKIRMISH.replace('role: activate', 'role: activate, ask: test'));
    expect(after('activate:0', sequence!.rules).choices).toEqual(['passed', 'failed']);
  });

  it.each([
    ['role: act }', 'role: activate }', '7: The role "activate" is out of place at A2.'],
    [', role: act }', ' }', '7: A2 has no role.'],
    ['role: act }', 'role: act, ask: reaction }', '7: A2 cannot ask for "reaction".'],
    ['role: act }', 'role: act, notes: [{ id: fog }] }', '7: game.yaml has no note "fog".'],
    ['number: A2', 'number: A1', '7: The number A1 is used twice.'],
    ['play: alternating', 'play: simultaneous', '4: A is a loop, so its sides take turns.'],
    ['page: round', 'page: rounds', '1: There is no page "rounds".'],
    ['tracker: round', 'tracker: aid', '10: The page "aid" has no tracker.'],
    ['activate:1', 'activate:2', '13: "activate:2" is not a choice at A1.'],
    ['step: A1', 'step: B', '13: At "opening" the example has step B, but the rules give A1.'],
    ['side: 1', 'side: 0', '13: At "opening" the example has side 0, but the rules give 1.'],
    ['[1, 1]', '[2, 1]', '13: At "opening" the example has left 2, 1, but the rules give 1, 1.'],
  ])('reports %s written as %s', (right, wrong, fault) => {
    expect(read(SKIRMISH.replace(right, wrong)).faults[0]).toBe(fault);
  });
});
