import { z } from 'zod';
import type { ChainStep } from '../rules/chain.ts';
import type { Input, Note, Table } from '../rules/types.ts';
import { under } from './files/faults.ts';
import type { Folder } from './files/folder.ts';
import { readYaml, type YamlFile } from './files/yaml.ts';
import { format, inputId, language, slug, SLUG, standing } from './schema.ts';
import { compileChain } from './table/chain.ts';
import { NATURAL_INPUTS } from './table/conditions.ts';
import { compileGameInputs } from './table/inputs.ts';
import { compileLegend } from './table/legend.ts';
import { chainSchema, inputSchema, legendSchema, modifiersSchema } from './table/schema.ts';
import { readTable, readTableFiles } from './table/table.ts';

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

/** A game's figures, which are the same in every language. */
export interface GameData {
  id: string;
  file: YamlFile<z.output<typeof gameSchema>>;
  inputs: Input[];
  /** Every table in the folder, even one too faulty to be in `tables`. */
  tableIds: string[];
  tables: Table[];
  chain: ChainStep[];
  notes: Note[];
}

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

export function readGameData(folder: Folder, id: string): GameData | undefined {
  const path = `games/${id}`;
  const file = checkSlug(folder, path, id)
    ? readYaml(folder, `${path}/game.yaml`, gameSchema)
    : undefined;
  const found = new Set(
    ['.yaml', '.tsv'].flatMap((ending) => folder.names(`${path}/tables`, ending)),
  );
  if (!file) {
    for (const name of found) readTableFiles(folder, `${path}/tables/${name}`);
    return undefined;
  }
  const { data, complain } = file;
  const inputs = compileGameInputs(data.inputs, under(complain, 'inputs'));
  const legend = compileLegend(data.legend, data.modifiers, {
    inputs: [...inputs, ...NATURAL_INPUTS],
    complain: under(complain, 'legend'),
  });
  const tableIds = [...new Set([...data.pages.filter((page) => found.has(page)), ...found])].filter(
    (name) => checkSlug(folder, `${path}/tables/${name}`, name),
  );
  const shared = {
    game: id,
    tables: tableIds,
    sources: data.inputs,
    inputs,
    lists: data.modifiers,
    legend,
    standings: data.notes,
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
    chain: compileChain(data.chain, tables, tableIds, under(complain, 'chain')),
    notes: [...standings].map(([name, kind]) => ({ id: name, standing: kind })),
  };
}
