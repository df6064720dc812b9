import { z } from 'zod';
import type { GameData } from '../core/book/model.ts';
import { under } from '../core/files/faults.ts';
import type { Folder } from '../core/files/folder.ts';
import { SLUG } from '../core/files/forms.ts';
import { format, inputId, language, slug, standing } from '../core/files/schema.ts';
import { readYaml } from '../core/files/yaml.ts';
import { compileChain } from '../core/tables/descriptor/chain.ts';
import { ANY_ROLL } from '../core/tables/descriptor/dice.ts';
import { compileGameInputs } from '../core/tables/descriptor/inputs.ts';
import { compileLegend } from '../core/tables/descriptor/legend.ts';
import {
  chainSchema,
  inputSchema,
  legendSchema,
  modifiersSchema,
  tableSchema,
} from '../core/tables/descriptor/schema.ts';
import type { Shared } from '../core/tables/descriptor/context.ts';
import { readGrid } from '../core/tables/descriptor/grid.ts';
import { readTable } from '../core/tables/descriptor/table.ts';

export const gameSchema = z.strictObject({
  format,
  original: language.describe('The language that the others are translated from.'),
  complete: z
    .array(language)
    .default([])
    .describe('In the bundled games, a gap in these languages fails the build.'),
  accent: z
    .string()
    .regex(/^#[0-9a-f]{6}$/i, "Write a colour in quotes, as in '#9a2a1e'")
    .default('#7a4a12'),
  pages: z.array(slug).default([]).describe('The order of the pages. Those not listed follow.'),
  inputs: z.record(inputId, inputSchema).default({}),
  modifiers: z.record(slug, modifiersSchema).default({}).describe('Lists that several tables use.'),
  legend: legendSchema.default([]),
  chain: chainSchema
    .default([])
    .describe('Rolls that follow one another, carrying some inputs along.'),
  notes: z
    .record(slug, standing)
    .default({})
    .describe('Doubts, rulings and gaps, in the order of their page.'),
  glossary: z
    .record(slug, z.string())
    .default({})
    .describe('Each term, with the page#anchor of its rule.'),
});

/** Names of games and files end up in addresses. */
export function checkSlug(folder: Folder, file: string, name: string): boolean {
  if (!SLUG.test(name)) {
    folder.report(
      { file },
      `"${name}" cannot be part of an address.`,
      'Rename it with lower-case letters, digits and hyphens.',
    );
  }
  return SLUG.test(name);
}

/** Checks the form of a table's two files, when a faulty game.yaml keeps it from being compiled. */
function readTableFiles(folder: Folder, path: string): void {
  const { steps, columns } = readYaml(folder, `${path}.yaml`, tableSchema)?.data ?? {};
  if (
    !steps &&
    !columns?.headersBy &&
    (folder.has(`${path}.tsv`) || !folder.has(`${path}.yaml`) || columns)
  )
    readGrid(folder, `${path}.tsv`);
}

export function readGameData(folder: Folder, id: string): GameData | undefined {
  const path = `games/${id}`;
  const file = checkSlug(folder, path, id)
    ? readYaml(folder, `${path}/game.yaml`, gameSchema)
    : undefined;
  const described = folder.names(`${path}/tables`, '.yaml');
  // A table's further grids are named after it, as in combat.losses.tsv.
  const found = new Set([
    ...described,
    ...folder
      .names(`${path}/tables`, '.tsv')
      .filter((name) => !described.includes(name.split('.')[0] ?? '')),
  ]);
  if (!file) {
    for (const name of found) readTableFiles(folder, `${path}/tables/${name}`);
    return undefined;
  }
  const { data, complain } = file;
  const inputs = compileGameInputs(data.inputs, under(complain, 'inputs'));
  const legend = compileLegend(data.legend, {
    inputs: [...inputs, ...ANY_ROLL],
    complain: under(complain, 'legend'),
  });
  const tableIds = [...new Set([...data.pages.filter((page) => found.has(page)), ...found])].filter(
    (name) => checkSlug(folder, `${path}/tables/${name}`, name),
  );
  const shared: Shared = {
    game: id,
    tables: tableIds,
    descriptorOf: (name) => readYaml(folder, `${path}/tables/${name}.yaml`, tableSchema),
    sources: data.inputs,
    inputs,
    lists: data.modifiers,
    legend,
    codes: { sources: data.legend, complain: under(complain, 'legend') },
    standings: data.notes,
    read: new Map(),
    sentences: new Map(),
  };
  const tables = tableIds.flatMap((name) => readTable(folder, shared, name) ?? []);
  const standings = new Map([
    ...Object.entries(data.notes),
    ...tables.flatMap(({ notes }) => notes.map((note) => [note.id, note.standing] as const)),
  ]);
  return {
    id,
    file,
    inputs,
    tableIds,
    tables,
    sentences: shared.sentences,
    chain: compileChain(data.chain, tables, tableIds, under(complain, 'chain')),
    notes: [...standings].map(([name, kind]) => ({ id: name, standing: kind })),
  };
}
