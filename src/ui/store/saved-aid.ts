import type { Translator } from '../../core/i18n/translator.ts';
import { own, type Slots, type TrackerGame } from './slots.ts';

/** Something that no play could have saved. `where` counts a move or dates an entry. */
export interface Misfit {
  kind: 'move' | 'armies' | 'dice' | 'input' | 'result' | 'setting' | 'figure';
  text: string;
  where?: number;
}

/** The default export of an aid's saved.ts: what the page of saved games asks of it. */
export interface SavedAid<Data = unknown> {
  /** What in a backup no play could have saved. */
  misfits(data: Data, slots: Partial<Slots>): Iterable<Misfit>;
  /** Where a tracker stands, in words. */
  position?(data: Data, t: Translator, game: TrackerGame): string[];
}

/** The saved.ts of an aid whose charts keep a player's figures. */
export const savedCharts = <Chart extends { id: string }>(
  fits: (chart: Chart, key: string, text: string) => boolean,
): SavedAid<Chart[]> => ({
  misfits: (charts, slots) =>
    charts.flatMap((chart) =>
      Object.entries(own(slots.charts, chart.id) ?? {}).flatMap(([key, text]): Misfit | [] =>
        fits(chart, key, text) ? [] : { kind: 'figure', text: `${key} ${text}` },
      ),
    ),
});
