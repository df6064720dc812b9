import { useEffect, useState } from 'preact/hooks';
import { parseQuery } from '../../core/query.ts';
import { writeQuery } from '../../ui/address.ts';
import { seedOf } from './random.ts';

export interface Round {
  table: string;
  seed: string;
  /** The place, among its choices, of each answer given so far. */
  picks: number[];
  /** The running score: situations with no slip, out of those finished. */
  right: number;
  done: number;
}

const wholeIn = (text: string = ''): number => (/^\d{1,6}$/.test(text) ? Number(text) : 0);

/** Seeds follow one another, so two players who start from one link get the same run. */
const seedAfter = (seed: string): string =>
  String(/^\d{1,9}$/.test(seed) ? Number(seed) + 1 : seedOf(seed) % 1e6);

/** A change of table deals afresh too, so that no situation comes back to be scored again. */
export const nextRound = (round: Round, table: string = round.table): Round => ({
  ...round,
  table,
  seed: seedAfter(round.seed),
  picks: [],
});

function write({ table, seed, picks, right, done }: Round): void {
  const score = done > 0 && { right: String(right), done: String(done) };
  writeQuery({ table, seed, picks: picks.join(), ...score });
}

/** The round as it stands in the address. There is none until the widget has read it. */
export function useRound(tables: string[]): [Round | undefined, (round: Round) => void] {
  const [round, setRound] = useState<Round>();
  function replace(next: Round): void {
    setRound(next);
    write(next);
  }
  useEffect(() => {
    const { table, seed, picks = '', right, done } = parseQuery(location.search);
    replace({
      table: table || (tables[0] ?? ''),
      seed: seed || String(Math.floor(Math.random() * 1e6)),
      picks: /^\d{1,3}(,\d{1,3})*$/.test(picks) ? picks.split(',').map(Number) : [],
      right: Math.min(wholeIn(right), wholeIn(done)),
      done: wholeIn(done),
    });
  }, []);
  return [round, replace];
}
