import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { sheetOf } from '../../../src/aids/sheet/printables.ts';
import { bundledGame, loadContent, MECHANICS } from '../../support/content.ts';
import { folderWith } from '../../support/folder.ts';

const RALLY = 'games/trials/tables/rally.tsv';

function read(files: Record<string, string> = {}) {
  const folder = folderWith(files, MECHANICS);
  const { games, faults } = loadContent(folder.path);
  folder.remove();
  return { sheet: sheetOf(games[0]), faults: faults.map(({ found, mend }) => `${found} ${mend}`) };
}

test('a game without a sheet.yaml gets every table', () => {
  const tables = read().sheet.sections.map(({ table }) => table);
  expect(tables.sort().join(' ')).toBe('advance gunnery melee patrol rally shelling siege volley');
});

test('the revision follows the content, and not the folder or its line endings', () => {
  const grid = readFileSync(join(MECHANICS, RALLY), 'utf8');
  const { revision } = read().sheet;
  expect(read({ [RALLY]: grid.replaceAll('\n', '\r\n') }).sheet.revision).toBe(revision);
  expect(read({ [RALLY]: grid.replace('shaken', 'rout') }).sheet.revision).not.toBe(revision);
});

test.each([
  ['{ id: a, table: raly }', /There is no table "raly".*rally/],
  ['{ id: a, table: rally, modifiers: [king] }', /There is no modifier "king"/],
  ['{ id: a, table: rally, notes: [odd] }', /There is no note "odd"/],
  ['{ id: a, charts: [weather] }', /There is no chart "weather"/],
  ['{ id: a, sequence: steps }', /no turn sequence/],
  ['{ id: a }', /"a" is empty/],
  ['{ id: a, table: rally }, { id: a, table: melee }', /"a" is taken/],
  ['{ id: a, table: melee, across: { input: attack, values: 1..3 } }', /rolls needed/],
  ['{ id: a, table: melee, across: { input: attack, values: 1..99 } }', /up to 12 values/],
  ['{ id: a, table: rally, rules: { how: [] } }', /sheet\.how\.title/],
])('sections: [%s] is refused', (sections, fault) => {
  const { faults } = read({ 'games/trials/sheet.yaml': `sections: [${sections}]` });
  expect(faults).toContainEqual(expect.stringMatching(fault));
});

test.each(['combat', 'blitzkrieg'])('the %s section says that a 0 is read as 10', (id) => {
  const { rules } = sheetOf(bundledGame('east-front')).sections.find(({ table }) => table === id);
  expect(Object.values(rules).flat()).toContain('d10');
});
