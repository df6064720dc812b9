/** A player's charts as the tables that `import --into` would draft. */
import { draftOf, withSharps, type TableDraft, type WordTree } from '../importer/plan/draft.ts';
import type { Modifier, Setting } from '../importer/plan/modifiers.ts';
import { planFor, settingOf, type Plan } from '../importer/plan/plan.ts';
import type { PrintedChart } from '../importer/types.ts';
import { groupBy } from '../maps.ts';
import { splitCell } from '../tables/legend.ts';
import type { GridChart, OwnChart, OwnGame, OwnModifier } from './format.ts';
import { draftPattern } from './patterns.ts';
import { chartName, tidy, type OwnWords } from './words.ts';

export const gridOf = ({ grid, answer }: GridChart): PrintedChart =>
  answer === 'code' ? withSharps(grid) : grid;

export function planOf(chart: GridChart): Plan {
  const { dice, roll, needs, answer, years } = chart;
  const meanings = answer === 'code' ? chart.meanings.map((each) => ({ ...each, line: '' })) : [];
  const plan = planFor(gridOf(chart), { dice, roll, needs, answer, years, meanings });
  const edges = Object.entries(chart.edges).filter(([, edge]) => edge);
  return {
    ...plan,
    diceInDoubt: !!chart.isDiceGuessed,
    codes: plan.codes.map(({ code, meaning }) => ({
      code,
      meaning: tidy(meaning?.text ?? '') ? meaning : undefined,
    })),
    edges: { ...plan.edges, ...Object.fromEntries(edges) },
  };
}

/** What a chart offers for modifiers to work on. Two sides' dice each take their own. */
export const offeredBy = (chart: OwnChart): Setting & { hands?: string[] } =>
  chart.kind === 'grid'
    ? settingOf(chart.grid, {
        dice: chart.dice === 'none' ? undefined : chart.dice,
        rolled: chart.roll,
      })
    : { rolls: true, taken: [], ...(chart.kind === 'pairs' && { hands: ['attack', 'defence'] }) };

/** A modifier outlives a change of dice or headers that leaves it nothing to work on, and waits. */
export function isUsable(chart: OwnChart, { does, of = 'column' }: OwnModifier): boolean {
  const { rolls, measured, hands } = offeredBy(chart);
  if (does === 'add') return hands?.includes(of) ?? rolls;
  return does === 'shift' ? !!measured : !!measured?.inputs.includes(of);
}

const tidyTree = (tree: WordTree): WordTree =>
  Object.fromEntries(
    Object.entries(tree).map(([key, value]) => [
      key,
      typeof value === 'object' ? tidyTree(value) : value && (tidy(value) || '–'),
    ]),
  );

/**
 * A second chart's result takes the place of the code that leads to it. So a code with a meaning of
 * its own stays, and is followed by an arrow that leads on.
 */
function leadsOf(chart: GridChart, { codes }: Plan): { code: string; by: string; to: string }[] {
  const targets = [...new Set(chart.leads.map((lead) => lead.chart))];
  return codes.flatMap(({ code, meaning }) => {
    const to = chart.leads.find((lead) => lead.code === code)?.chart;
    return to ? { code, by: meaning ? '→'.repeat(targets.indexOf(to) + 1) : code, to } : [];
  });
}

function draftGrid(chart: GridChart, prefix: string, game: OwnGame, words: OwnWords): TableDraft {
  const [columns, rows] = [tidy(chart.titles?.columns ?? ''), tidy(chart.titles?.rows ?? '')];
  const [grid, plan] = [gridOf(chart), planOf(chart)];
  const leads = leadsOf(chart, plan);
  const arrows = leads.filter(({ code, by }) => code !== by);
  const legend = plan.codes.map(({ code }) => ({ code, orders: [] }));
  const arrowsAfter = (half: string): string =>
    (splitCell(half, { legend }) ?? [])
      .flatMap(({ entry }) => arrows.find(({ code }) => code === entry.code)?.by ?? [])
      .join();
  const marked = (cell: string): string =>
    arrows[0]
      ? (plan.twoSides ? cell.split('/') : [cell]).map((half) => half + arrowsAfter(half)).join('/')
      : cell;
  const edges = Object.entries(plan.edges).map(([name, edge]) => [
    name,
    typeof edge === 'object' ? { result: marked(edge.result) } : edge,
  ]);
  const named = [...new Map(arrows.map(({ by, to }) => [by, to]))].map(([code, to]) => {
    const text = chartName(game.charts.find(({ id }) => id === to) ?? chart, words);
    return { code, meaning: { code, text, line: '' } };
  });
  const draft = draftOf(
    {
      ...grid,
      cells: grid.cells.map((row) => row.map(marked)),
      ...(rows && { corner: undefined }),
    },
    {
      ...plan,
      codes: [...plan.codes, ...named],
      edges: Object.fromEntries(edges),
      modifiers: chart.modifiers,
      prefix,
    },
    chart,
    { ...words, columnValue: columns || words.columnValue, rowValue: rows || words.rowValue },
  );
  for (const entry of draft.descriptor.legend) {
    const lead = leads.find(({ by }) => by === entry.code);
    if (lead && !entry.roll) entry.table = lead.to;
  }
  return draft;
}

/** A chart that another leads to is asked for on the same screen, so its inputs are told apart. */
function draftChart(chart: OwnChart, isLedTo: boolean, game: OwnGame, words: OwnWords): TableDraft {
  const prefix = isLedTo ? `${chart.id}-` : '';
  const modifiers = chart.modifiers
    .filter((modifier) => isUsable(chart, modifier))
    .map(({ id, input, of, label, rule, ...rest }): Modifier => ({
      ...rest,
      id: prefix + id,
      input: prefix + input,
      of: of && prefix + of,
      label: tidy(label) || words.modifier,
      rule: tidy(rule ?? '') || undefined,
    }));
  const named = { ...chart, modifiers: modifiers as OwnModifier[] };
  const draft =
    named.kind === 'grid'
      ? draftGrid(named, prefix, game, words)
      : draftPattern(named, prefix, words);
  if (isLedTo) {
    for (const input of draft.descriptor.inputs) Object.assign(input, { group: chart.id });
    draft.words.groups = { [chart.id]: chart.name };
  }
  return { ...draft, words: tidyTree(draft.words) };
}

/** Joined tables have one key. So a code with a meaning in each lists both there, and orders its own. */
function partMeanings(joined: TableDraft[]): void {
  const uses = joined.flatMap((draft) =>
    draft.descriptor.legend.map((entry, at) => {
      const texts = draft.words.legend as Record<string, string>;
      return { draft, entry, texts, text: texts[entry.code] ?? '', say: `${draft.id}-${at + 1}` };
    }),
  );
  for (const [code, same] of groupBy(uses, ({ entry }) => entry.code)) {
    if (same.every(({ text }) => text === same[0]?.text)) continue;
    const both = same.map(({ draft, text }) => `${draft.name}: ${text}`).join(' ');
    for (const { draft, entry, texts, text, say } of same) {
      Object.defineProperty(texts, code, { value: both });
      entry.orders = [{ say }];
      const order = code.includes('#') ? text.replace(/#(?!\d)/g, '{{count}}') : text;
      draft.words.orders = { ...(draft.words.orders as WordTree), [say]: order };
    }
  }
}

/** May throw a `ChartError`. */
export function draftGame(game: OwnGame, words: OwnWords): TableDraft[] {
  const { charts } = game;
  const targets = charts.flatMap((each) => (each.kind === 'grid' ? each.leads : []));
  const isLedTo = (id: string): boolean => targets.some(({ chart }) => chart === id);
  const drafts = charts.map((chart) =>
    draftChart({ ...chart, name: chartName(chart, words) }, isLedTo(chart.id), game, words),
  );
  partMeanings(
    drafts.filter(
      ({ id, descriptor }) => isLedTo(id) || descriptor.legend.some(({ table }) => table),
    ),
  );
  return drafts;
}
