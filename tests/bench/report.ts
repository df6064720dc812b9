/** The benchmark's figures, as the rows of a table. */
import { join } from 'node:path';
import { temporaryFolder } from '../../src/cli/temporary.ts';

const work = temporaryFolder().path;
export const at = (...names: string[]) => join(work, ...names);

const percentile = (numbers: number[], share: number) =>
  numbers.toSorted((a, b) => a - b)[Math.ceil(numbers.length * share) - 1];

/** Takes turns between the two sites, so that a busy moment counts against both. */
export async function medians(
  runs: string,
  ...measures: (() => Promise<Record<string, number>>)[]
) {
  const samples = measures.map(() => []);
  for (let run = 0; run < Number(runs); run++)
    for (const [which, measure] of measures.entries()) samples[which].push(await measure());
  return samples.map((all) =>
    Object.fromEntries(
      Object.keys(all[0]).map((key) => [
        key,
        percentile(
          all.map((one) => one[key]),
          0.5,
        ),
      ]),
    ),
  );
}

export const rows = [];
export function report(measure: string, digits: number, ours: number, theirs?: number) {
  const ratio = theirs ? (ours / theirs).toFixed(2) : '';
  rows.push(
    `| ${measure} | ${ours.toFixed(digits)} | ${theirs?.toFixed(digits) ?? ''} | ${ratio} |`,
  );
}

export function reportDelays(measure: string, times: number[]) {
  report(`${measure}, median, ms`, 0, percentile(times, 0.5));
  report('… 95th percentile, ms', 0, percentile(times, 0.95));
}
