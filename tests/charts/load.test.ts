import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readCharts } from '../../src/load/charts.ts';
import { Folder } from '../../src/load/files/folder.ts';
import { readGameData } from '../../src/load/game.ts';
import { folderWith } from '../support/site.ts';

const game = readGameData(new Folder('content'), 'east-front')!;
const pathOf = (id: string) => `games/east-front/charts/${id}.yaml`;
const textOf = (id: string) => readFileSync(`content/${pathOf(id)}`, 'utf8');

test.each([
  ['movement', 'kind: allowance', 'kind: abacus', /allowance, grid, budget or scraps/],
  ['movement', 'slower-units', 'slow-units', /no note "slow-units".*slower-units/],
  ['impulse-2', "'?', ", '', /"snow" has 7 cells for 8 columns/],
  ['bombers', 'date: date', 'date: attack', /"attack" is a number.*month/],
  ['bombers', 'phase: impulse', 'phase: terrain', /does not have two options/],
  ['bombers', '[1, 2, 3, 4]', '[1, 2, 3]', /Month 4 is in 0 seasons/],
  ['bombers', 'soviet: {', 'russian: {', /no side "russian"/],
  ['bombers', '[clear, clear]', '[clear, fog]', /no weather "fog"/],
  ['bombers', 'german: [1941]', 'german: [1940]', /no boxes for 1940/],
  ['bomber-scraps', 'of: bombers', 'of: bomber', /no budget chart "bomber"/],
])('%s with "%s" written as "%s" is reported at its line', (id, from, to, message) => {
  const { path, remove } = folderWith({
    [pathOf('bombers')]: textOf('bombers'),
    [pathOf(id)]: textOf(id).replace(from, to),
  });
  const folder = new Folder(path);
  readCharts(folder, game);
  remove();
  const [fault] = folder.faults;
  expect(fault).toMatchObject({ file: pathOf(id), line: expect.any(Number) });
  expect(`${fault!.found} ${fault!.mend}`).toMatch(message);
});
