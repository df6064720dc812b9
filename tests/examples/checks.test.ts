import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { BUNDLED } from '../../src/load/bundled.ts';
import { readContent } from '../../src/load/content.ts';
import { readExamples } from '../../src/load/examples.ts';
import { Folder } from '../../src/load/files/folder.ts';
import { folderWith } from '../support/site.ts';

const content = readContent();

/** The faults of one bundled example after an edit. */
function faultsAfter(name: string, from: string, to: string) {
  const [id, example] = name.split('/');
  const file = `games/${id}/examples/${example}.yaml`;
  const source = readFileSync(join(BUNDLED, file), 'utf8');
  expect(source).toContain(from);
  const { path, remove } = folderWith({ [file]: source.replace(from, to) });
  const folder = new Folder(path);
  readExamples(
    folder,
    content.games.find((game) => game.id === id)!,
  );
  remove();
  return folder.faults;
}

test('the bundled examples are sound, and every table has one', () => {
  expect(content.faults.filter(({ file }) => file.includes('/examples/'))).toEqual([]);
  for (const { tableIds, examples } of content.games) {
    const tables = examples.all.flatMap((example) => ('table' in example ? example.table : []));
    expect(tables).toEqual(expect.arrayContaining(tableIds));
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
  ['east-front/bombers-1941', 'left: 4', 'left: 6', 'expects left: 6, but the rules give 4'],
  ['east-front/bombers-1942', 'spent: 3', 'spent: 4', 'cannot spend 4'],
  ['east-front/bombers-1942', '1942-03', '1941-03', 'no boxes for german in 1941-03'],
])('%s with "%s" as "%s" is an error', (name, from, to, found) => {
  expect(faultsAfter(name, from, to)).toContainEqual(
    expect.objectContaining({
      severity: 'error',
      line: expect.any(Number),
      found: expect.stringContaining(found),
    }),
  );
});
