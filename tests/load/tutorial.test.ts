import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { resolve } from '../../src/core/index.ts';
import { vademecum } from '../support/command.ts';
import { loadTable } from '../support/content.ts';
import { starter } from '../support/workspace.ts';

const blocks = (kind) =>
  [...readFileSync('docs/authoring.md', 'utf8').matchAll(/```(\w+)\n([^]*?)```/g)]
    .filter((match) => match[1] === kind)
    .map((match) => match[2]);

test("the tutorial's files give the results that it promises", async () => {
  const folder = starter();
  const result = async (inputs) =>
    resolve(
      await loadTable('desert-raid/combat', folder.root),
      { attack: 9, defence: 4, ...inputs },
      [5],
    ).result;
  const into = (...args) => vademecum(...args, '--content', folder.root);
  const { out } = await into('import-book', 'docs/desert-raid.docx', '--into', 'desert-raid');
  expect(out).toMatch(/14 numbered rules[^]*3\.4 in 3\.3[^]*_charts.combat\.md/);
  folder.edit('../desert-raid/en/fighting.mdx', 'see 3.4', 'see 3.1.1');
  const chart = folder.path('../desert-raid/_charts/combat.md');
  await into('import', chart, '--into', 'desert-raid/combat');
  expect(await result({})).toBe('D1');
  expect(await result({ attack: 1, defence: 20 })).toBeUndefined();

  const [descriptor, strings] = blocks('yaml');
  folder.write('../desert-raid/tables/combat.yaml', descriptor);
  expect(folder.faults().join('\n')).toContain('"inputs.terrain.label" is missing');
  folder.write('../desert-raid/en/table-combat.yaml', strings);
  folder.edit('../desert-raid/en/combat.mdx', /$/, blocks('mdx')[0]);
  const questions = folder.write('../../questions.csv', blocks('csv')[0]);
  await into('import-questions', questions, '--into', 'desert-raid');
  expect(folder.read('../desert-raid/en/addenda.yaml')).toMatch(/fighting#r3-3[^]*movement#r2-2/);
  expect(folder.faults()).toEqual([]);
  expect(await result({ terrain: 'dunes' })).toBe('DR');
});
