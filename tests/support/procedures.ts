/** Tables from a few lines of YAML, and chances found the slow way. */
import { formatFault } from '../../src/core/files/faults.ts';
import { filesFrom, Folder } from '../../src/core/files/folder.ts';
import { answerOf } from '../../src/core/tables/answer.ts';
import { awaited } from '../../src/core/tables/settle.ts';
import { readGameData } from '../../src/load/game.ts';

/** Names are under `tables/`, but for game.yaml. In a grid, | stands for a tab. */
export function tablesFrom(files: Record<string, string>) {
  const all = Object.entries({ 'game.yaml': 'original: en', ...files }).map(([name, text]) => [
    `games/trial/${name === 'game.yaml' ? '' : 'tables/'}${name}`,
    name.endsWith('.tsv') ? text.replaceAll('|', '\t') : text,
  ]);
  const folder = new Folder(filesFrom(all));
  const tables = readGameData(folder, 'trial')?.tables ?? [];
  const faults = folder.faults.map((fault) =>
    formatFault(fault).replace('games/trial/', '').replace('tables/', '').replace('\n ', ''),
  );
  return { tables: Object.fromEntries(tables.map((table) => [table.id, table])), faults };
}

export function tableFrom(yaml: string, tsv?: string) {
  const { tables, faults } = tablesFrom({ 'one.yaml': yaml, ...(tsv && { 'one.tsv': tsv }) });
  if (faults[0]) throw new Error(`${faults.join('\n')}\n${yaml}`);
  return tables.one;
}

/** Resolves every ordered throw, one at a time. Each answer comes up once in `oneIn`. */
export function* everyThrow(table, inputs, dice: number[] = [], oneIn = 1) {
  const answer = answerOf(table, inputs, dice);
  const { min, max } = awaited(answer)?.dice ?? {};
  if (max === undefined) return yield { answer, oneIn };
  for (let face = min; face <= max; face++)
    yield* everyThrow(table, inputs, [...dice, face], oneIn * (max - min + 1));
}

const gcd = (a, b) => (b === 0 ? a : gcd(b, a % b));

/** As `{ result: count }`, with the count of all the throws under `outOf`. */
export function listedChances(table, inputs) {
  const all = [...everyThrow(table, inputs)];
  const outOf = all.reduce((common, { oneIn }) => (common * oneIn) / gcd(common, oneIn), 1);
  const counts = {};
  for (const { answer, oneIn } of all) {
    const name = answer.result ?? (answer.status === 'unreadable' ? '?' : answer.status);
    counts[name] = (counts[name] ?? 0) + outOf / oneIn;
  }
  return { ...counts, outOf };
}

export const asCounts = (chances) => ({
  ...Object.fromEntries(chances.map(({ result, count }) => [result, count])),
  outOf: chances[0]?.outOf,
});
