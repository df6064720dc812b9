/** A game's `examples/<id>.yaml` files, each played through and held against what it expects. */
import { z } from 'zod';
import type { Table } from '../rules/types.ts';
import {
  budgetExampleSchema,
  compileBudgetExample,
  type BudgetExample,
} from './examples/budget.ts';
import { compileGuided, guidedSchema, type GuidedExample } from './examples/guided.ts';
import { replaySchema } from './examples/replay-schema.ts';
import { compileReplay, replayStrings, type ReplayExample } from './examples/replay.ts';
import { under } from './files/faults.ts';
import type { Folder } from './files/folder.ts';
import { readYaml, type YamlFile } from './files/yaml.ts';
import { checkSlug } from './game.ts';
import type { ComponentRule, Game, GameWithAids } from './model.ts';
import { expectKnown } from './table/scope.ts';

export type Example = ReplayExample | GuidedExample | BudgetExample;

export const exampleSchema = z.discriminatedUnion('kind', [
  replaySchema,
  guidedSchema,
  budgetExampleSchema,
]);

function compile(
  id: string,
  { data, complain }: YamlFile<z.output<typeof exampleSchema>>,
  game: GameWithAids,
): Example | undefined {
  if (data.kind === 'budget') return compileBudgetExample(id, data, game, complain);
  expectKnown(under(complain, 'table'), 'table', data.table, game.tableIds);
  const table = game.tables.find((each) => each.id === data.table);
  if (!table) return undefined;
  return data.kind === 'replay'
    ? compileReplay(id, data, game, table, complain)
    : compileGuided(id, data, table, complain);
}

export interface Examples {
  /** Every file's name, even one too faulty to be in `all`. */
  ids: string[];
  all: Example[];
}

export function readExamples(folder: Folder, game: GameWithAids): Examples {
  const path = `games/${game.id}/examples`;
  const ids = folder.names(path, '.yaml');
  // A faulty table is kept so that its other faults are found, but nothing can be played on it.
  const isSound = ({ id }: Table): boolean =>
    !folder.faults.some(
      ({ file, severity }) =>
        severity === 'error' && file.startsWith(`games/${game.id}/tables/${id}.`),
    );
  const playable = { ...game, tables: game.tables.filter(isSound) };
  const all = ids.flatMap((id) => {
    const name = `${path}/${id}.yaml`;
    const file = checkSlug(folder, name, id) && readYaml(folder, name, exampleSchema);
    return (file && compile(id, file, playable)) || [];
  });
  return { ids, all };
}

export const replaysOf = ({ examples }: Game): ReplayExample[] =>
  examples.all.filter((example) => example.kind === 'replay');

/** The keys that each language has to give. */
export const exampleStrings = (game: Game): string[] => replaysOf(game).flatMap(replayStrings);

/** A faulty example has been reported already, so any component may name it. */
const naming = (fits: (example: Example) => boolean): ComponentRule => ({
  prop: {
    name: 'example',
    choices: ({ examples: { ids, all } }) =>
      ids.filter((id) => all.every((example) => example.id !== id || fits(example))),
  },
});

export const exampleComponents: Record<string, ComponentRule> = {
  Replay: { ...naming(({ kind }) => kind === 'replay'), wraps: true },
  Step: { prop: { name: 'id' }, wraps: true },
  Guided: naming(({ kind }) => kind !== 'replay'),
};
