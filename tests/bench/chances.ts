/** How long the chances take, beside resolving every ordered throw. */
import { chances } from '../../src/core/index.ts';
import { loadTable, PROCEDURES } from '../support/content.ts';
import { everyThrow, tableFrom } from '../support/procedures.ts';

/** More throws than this are not all listed: the time for so many is scaled up. */
const MOST_LISTED = 50_000;

function median(runs: number, work: () => unknown) {
  const times = Array.from({ length: runs }, () => {
    const start = performance.now();
    work();
    return performance.now() - start;
  });
  return times.toSorted((a, b) => a - b)[runs >> 1];
}

function listing(table, inputs, throws: number) {
  const all = () =>
    everyThrow(table, inputs)
      .take(MOST_LISTED)
      .forEach(() => {});
  const time = median(3, all) * Math.max(1, throws / MOST_LISTED);
  return throws > MOST_LISTED ? `${time.toExponential(0)} (scaled)` : time.toFixed(0);
}

export async function countChances() {
  const rows = Array.from({ length: 26 }, (_, at) => `${at + 5}|${at}`);
  const fiveDice = tableFrom(
    "dice: 5d6\nrows: { roll: total }\nlegend: [{ code: '#' }]",
    ['|Result', ...rows].join('\n'),
  );
  const eighty = tableFrom(
    "steps: [{ dice: 80d6, count: { hits: 5..6 } }, { result: '{hits}' }]\nlegend: [{ code: '#' }]",
  );
  const [pool, opposed, symbols] = await Promise.all(
    ['pool', 'opposed', 'symbols'].map((id) => loadTable(`drills/${id}`, PROCEDURES)),
  );
  const lines = [
    ['5d6 on a grid of 26 rows', fiveDice, {}],
    ['a pool of 80 dice, 40 of each of two kinds', pool, { militia: 40, guards: 40 }],
    ['80 dice of one kind', eighty, {}],
    ['6 dice against 6, sorted', opposed, { attackers: 6, defenders: 6 }],
    ['12 symbol dice, two counts', symbols, { count: 12 }],
  ].map(([name, table, inputs]) => {
    const first = median(1, () => chances(table, inputs));
    const later = median(201, () => chances(table, inputs));
    const [{ outOf }] = chances(table, inputs);
    return `| ${name} | ${later.toFixed(2)} | ${first.toFixed(1)} | ${listing(table, inputs, outOf)} |`;
  });
  return [
    '| Chances, ms | Median | First call | Listing every throw |',
    '| --- | ---: | ---: | ---: |',
    ...lines,
  ].join('\n');
}
