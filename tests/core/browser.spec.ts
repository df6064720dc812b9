import { globSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test } from '@playwright/test';
import { rolldown } from 'rolldown';

const CHART = 'Die;1:1;2:1\n1;AE;EX\n2;EX;DE\n3;EX;DE\n4;DE;DE\n5;DE;DE\n6;DE;DE\n';
const DESCRIPTOR = `dice: 1d6
inputs: [{ id: attack, type: number, above: 0 }, { id: defence, type: number, above: 0 }]
columns: { ratio: [attack, defence], below: nearest, above: nearest }
rows: { roll: total }
legend: [{ code: AE }, { code: EX }, { code: DE }]`;

test('all of core loads in a browser, and takes a pasted chart to a result', async ({ page }) => {
  const everything = globSync('src/core/**/*.ts').map(
    (file) => `export * from '${resolve(file)}';`,
  );
  const bundle = await rolldown({
    input: 'all',
    platform: 'browser',
    plugins: {
      name: 'all',
      resolveId: (id) => (id === 'all' ? id : undefined),
      load: (id) => (id === 'all' ? everything.join('\n') : undefined),
    },
    onLog: (_, { code, message }) => expect(code, message).not.toBe('UNRESOLVED_IMPORT'),
  });
  const { output } = await bundle.generate({ format: 'iife', name: 'core', codeSplitting: false });
  await page.addScriptTag({ content: output[0].code });

  const result = await page.evaluate(
    async ([text, descriptor]) => {
      const { readChart, filesFrom, Folder, readTable, readYaml, resolve, tableSchema } =
        globalThis.core;
      const { chart } = await readChart(new TextEncoder().encode(text));
      const lines = [
        ['', ...chart.columns.headers],
        ...chart.cells.map((row, at) => [chart.rows.headers[at], ...row]),
      ];
      const folder = new Folder(
        filesFrom([
          ['games/war/tables/raid.tsv', lines.map((line) => line.join('\t')).join('\n')],
          ['games/war/tables/raid.yaml', descriptor],
        ]),
      );
      const shared = {
        game: 'war',
        tables: [],
        descriptorOf: () => readYaml(folder, 'games/war/tables/raid.yaml', tableSchema),
        sources: {},
        inputs: [],
        lists: {},
        legend: [],
        standings: {},
        read: new Map(),
      };
      const table = readTable(folder, shared, 'raid');
      return [folder.faults, resolve(table, { attack: 7, defence: 3 }, [1]).result];
    },
    [CHART, DESCRIPTOR],
  );
  // 7 against 3 is 2:1, where a 1 is an exchange.
  expect(result).toEqual([[], 'EX']);
});
