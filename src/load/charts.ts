/** A game's `charts/<id>.yaml` files. */
import type { Chart } from '../rules/charts.ts';
import { compileAllowance } from './charts/allowance.ts';
import { compileBudget, compileScraps } from './charts/budget.ts';
import { compileGrid } from './charts/grid.ts';
import { chartSchema } from './charts/schema.ts';
import { stringsOfChart } from './charts/strings.ts';
import type { Folder } from './files/folder.ts';
import { readYaml } from './files/yaml.ts';
import { checkSlug, type GameData } from './game.ts';
import type { ComponentRule, Game } from './model.ts';

export function readCharts(folder: Folder, game: GameData): Chart[] {
  const path = `games/${game.id}/charts`;
  const files = folder.names(path, '.yaml').flatMap((id) => {
    const name = `${path}/${id}.yaml`;
    const file = checkSlug(folder, name, id) && readYaml(folder, name, chartSchema);
    return file ? [{ source: file.data, scope: { id, game, complain: file.complain } }] : [];
  });
  const charts = files.flatMap(({ source, scope }): Chart | [] => {
    if (source.kind === 'allowance') return compileAllowance(source, scope);
    if (source.kind === 'grid') return compileGrid(source, scope);
    return source.kind === 'budget' ? (compileBudget(source, scope) ?? []) : [];
  });
  const scraps = files.flatMap(({ source, scope }) =>
    source.kind === 'scraps' ? (compileScraps(source, scope, charts) ?? []) : [],
  );
  return [...charts, ...scraps];
}

/** The keys that each language has to give. */
export const chartStrings = (game: Game): string[] => [
  ...new Set(game.charts.flatMap(stringsOfChart)),
];

export const chartComponents: Record<string, ComponentRule> = {
  Chart: { prop: { name: 'id', choices: (game) => game.charts.map(({ id }) => id) } },
};
