/** Fetches the kinds of step that some tables use, so that a page pays for no others. */
import '../core/tables/sentences/composite.ts';
import type { Step } from '../core/tables/steps/kinds.ts';
import { stepsOf } from '../core/tables/steps/list.ts';
import { tablesIn } from '../core/tables/steps/parts.ts';
import type { Mechanic } from '../core/tables/steps/mechanic.ts';
import { mechanics } from '../core/tables/steps/perform.ts';
import type { Table } from '../core/tables/types.ts';
import { reload, waitFor } from './waiting.ts';

const LATE: Partial<Record<Step['kind'], () => Promise<{ default: Mechanic<never> }>>> = {
  also: () => import('../core/tables/steps/result.ts'),
  call: () => import('../core/tables/steps/call.ts'),
  check: () => import('../core/tables/steps/check.ts'),
  lookup: () => import('../core/tables/steps/lookup.ts'),
  pair: () => import('../core/tables/steps/pair.ts'),
  pool: () => import('../core/tables/steps/pool.ts'),
  result: () => import('../core/tables/steps/result.ts'),
  throw: () => import('../core/tables/steps/throw.ts'),
  units: () => import('../core/tables/steps/units.ts'),
  value: () => import('../core/tables/steps/value.ts'),
};

export const lateKindsIn = (tables: Table[]): Step['kind'][] =>
  [
    ...new Set(
      tables
        .flatMap(tablesIn)
        .flatMap(stepsOf)
        .map(({ kind }) => kind),
    ),
  ].filter((kind) => kind in LATE);

export const loadMechanics = (tables: Table[]): Promise<unknown> =>
  Promise.all(
    lateKindsIn(tables).map(async (kind) => (mechanics[kind] ??= (await LATE[kind]?.())?.default)),
  );

/** Calls `start` once the tables in the props of these islands can be resolved, and anything else that they need is there. */
export function whenResolvable<Props>(
  island: string,
  tablesIn: (props: Props) => Table[],
  start: () => void,
  othersFor: (table: Table) => (() => Promise<unknown>)[] = () => [],
): void {
  const roots = [...document.querySelectorAll(`[data-island="${island}"]`)];
  const tables = roots.flatMap((root) =>
    tablesIn(JSON.parse(root.nextElementSibling?.textContent ?? '{}')),
  );
  const others = tables.flatMap(othersFor);
  if (!lateKindsIn(tables)[0] && !others[0]) return start();
  waitFor({
    place: roots[0]?.parentElement,
    load: () => Promise.all([loadMechanics(tables), ...others.map((load) => load())]),
    use: start,
    reopen: reload,
  });
}
