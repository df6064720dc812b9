import type { Texts } from './slots.ts';
import { readSlot, updateSlot } from './store.ts';

export const readChart = (game: string, chart: string): Texts =>
  readSlot(game, 'charts')[chart] ?? {};

/** Changes only these entries, so that another tab's others stay. An empty one is removed. */
export function saveChart(game: string, chart: string, entries: Texts): void {
  updateSlot(game, 'charts', (charts) => {
    const old = charts[chart] ?? {};
    if (Object.entries(entries).every(([key, text]) => (old[key] ?? '') === text)) return charts;
    const kept = Object.entries({ ...old, ...entries }).filter(([, text]) => text !== '');
    return { ...charts, [chart]: Object.fromEntries(kept) };
  });
}
