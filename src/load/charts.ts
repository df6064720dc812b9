/** What the aids that read a game's charts/ have in common. Each exports `Chart` and `PaperChart`. */
import { z } from 'zod';
import type { Footnote, GameAid, LoadedChart } from '../core/book/aid.ts';
import { slug } from '../core/files/schema.ts';
import type { Note } from '../core/tables/types.ts';

export const filled = <Item extends z.ZodType>(
  item: Item,
): z.ZodType<Record<string, z.output<Item>>> =>
  z.record(slug, item).refine((map) => Object.keys(map).length > 0, 'Give at least one');

export const chartStrings = (id: string, ...keys: string[]): string[] =>
  ['name', ...keys].map((key) => `charts.${id}.${key}`);

/** Each note once, with its mark on paper. What is lost has an empty box instead. */
export const chartNotes = (notes: (Note | undefined)[], mark?: string): Footnote[] =>
  [...new Set(notes)].flatMap((note) =>
    note ? { ...note, mark: note.standing === 'lost' ? undefined : mark } : [],
  );

/** `more` joins the charts in the aid's data. */
export function chartAid(charts: LoadedChart<{ id: string }>[], more: object = {}): GameAid {
  const strings = charts.flatMap((each) => each.strings);
  return {
    data: { charts, ...more },
    strings,
    components: {
      Chart: {
        prop: { name: 'id', choices: charts.map(({ chart }) => chart.id) },
        passages: (id, t) =>
          (charts.find(({ chart }) => chart.id === id)?.lines?.(t) ?? []).map((text) => ({ text })),
      },
    },
    printables: charts.map(({ chart: { id }, notes, offSheet }) => ({
      key: 'charts',
      name: id,
      section: offSheet ? undefined : `chart-${id}`,
      title: `charts.${id}.name`,
      notes,
      figures: [{ component: 'PaperChart', props: { id }, block: 'figure' }],
    })),
    saved: {
      data: charts.map(({ chart }) => chart),
      inputs: charts.flatMap(({ inputs = [] }) => inputs),
      strings: strings.filter((key) => /^inputs|name$/.test(key)),
    },
  };
}
