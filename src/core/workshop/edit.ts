/** What a player does to a chart. Each gives a new one, or throws a `ChartError` that says what to ask. */
import { cleanCell } from '../files/text.ts';
import { readAxis } from '../importer/axis/axis.ts';
import { readKey } from '../importer/beside/key.ts';
import { readModifiers } from '../importer/beside/modifiers.ts';
import { resultReader } from '../importer/grid/results.ts';
import { withSharps } from '../importer/plan/draft.ts';
import { placeModifiers, RESERVED_IDS } from '../importer/plan/modifiers.ts';
import { planFor, type Plan, type Settled } from '../importer/plan/plan.ts';
import { refuseOddTargets } from '../importer/plan/rolling.ts';
import {
  ChartError,
  type Attempt,
  type Cell,
  type ChartAxis,
  type ImportOptions,
  type PrintedChart,
} from '../importer/types.ts';
import { folded, freeId } from '../importer/words.ts';
import { LOST, NO_EFFECT, type AxisName } from '../tables/types.ts';
import { gridOf, offeredBy, planOf } from './draft.ts';
import { OWN_LIMITS, type GridChart, type OwnChart, type OwnModifier } from './format.ts';

/** The ids that a chart or a pattern has for inputs of its own. */
const OWN_INPUTS = [
  ...RESERVED_IDS,
  'shots',
  'to-hit',
  'to-save',
  'hits',
  'saves',
  'saved',
  'losses',
  'pairs',
];

const rollingIn = ({
  dice = 'none',
  rolled,
  needs,
}: Plan): Pick<GridChart, 'dice' | 'roll' | 'needs'> => ({
  dice,
  roll: rolled,
  needs,
});

/** Every code is listed, or meanings for `D` and `R` would come to explain `DR`. */
const meaningsIn = ({ codes }: Plan): GridChart['meanings'] =>
  codes.map(({ code, meaning }) => ({ code, text: meaning?.text ?? '' }));

/** A short line above the chart, of which nothing else was made. */
function titleOf({ beside: [first = ''] = [] }: PrintedChart, { sheet = [] }: Attempt): string {
  const letters = (text: string): string => text.replace(/[^\p{L}\d]/gu, '');
  const top = sheet
    .map((fields) =>
      letters(fields.map((each) => (typeof each === 'string' ? each : each.text)).join('')),
    )
    .find(Boolean);
  const title = cleanCell(first.replace(/^#+ /, ''));
  const isListed = readModifiers(title).modifiers[0] ?? readKey(title).meanings[0];
  return top === letters(title) && title.length <= OWN_LIMITS.name && !isListed ? title : '';
}

/** A chart as the importer read it, and the lines round it of which nothing was made. */
export function chartFrom(
  printed: PrintedChart,
  attempt: Attempt,
): { chart: GridChart; unread: string[] } {
  const taken = { codes: [], inputs: OWN_INPUTS };
  const plan = planFor(withSharps(printed), { dice: attempt.options.dice, taken });
  const { beside: _, sources: __, ...grid } = printed;
  const name = titleOf(printed, attempt);
  return {
    chart: {
      id: '',
      kind: 'grid',
      name,
      grid,
      ...rollingIn(plan),
      isDiceGuessed: plan.diceInDoubt || !!plan.diceToAsk || undefined,
      answer: plan.answer,
      edges: plan.edges,
      modifiers: plan.modifiers as OwnModifier[],
      meanings: meaningsIn(plan),
      leads: [],
    },
    unread: plan.unread.filter((line) => cleanCell(line) !== name),
  };
}

const isSame = (one: unknown, other: unknown): boolean =>
  JSON.stringify(one) === JSON.stringify(other);

/** The text read again. It has its way in each list's items that it changed, and the player in all else that they set. */
export function withReading(own: GridChart, before: GridChart, fresh: GridChart): GridChart {
  function merged<Item>(
    listOf: (chart: GridChart) => Item[],
    keyOf: (item: Item) => string,
  ): Item[] {
    const find = (chart: GridChart, key: string): Item | undefined =>
      listOf(chart).find((item) => keyOf(item) === key);
    return [...new Set([fresh, own].flatMap(listOf).map(keyOf))]
      .map((key) => find(isSame(find(before, key), find(fresh, key)) ? own : fresh, key))
      .filter((item) => item !== undefined);
  }
  const set = Object.entries(own).filter(
    ([key, value]) => !isSame(value, before[key as keyof GridChart]),
  );
  return {
    ...fresh,
    ...Object.fromEntries(set),
    grid: fresh.grid,
    modifiers: merged(
      ({ modifiers }) => modifiers,
      ({ id }) => id,
    ),
    meanings: merged(
      ({ meanings }) => meanings,
      ({ code }) => code,
    ),
    edges: Object.fromEntries(
      merged(
        ({ edges }) => Object.entries(edges),
        ([side]) => side,
      ),
    ),
  };
}

/** With new dice, the headers that they pick are found again if the chart had none. */
export function withRolling(
  chart: GridChart,
  rolling: Pick<Settled, 'dice' | 'roll' | 'needs'>,
): GridChart {
  const { dice = chart.dice } = rolling;
  const { roll, needs } = dice === 'none' || (rolling.roll ?? rolling.needs) ? rolling : chart;
  const answer = needs ? 'code' : chart.answer;
  const plan = planFor(gridOf({ ...chart, answer }), { dice, roll, needs, answer });
  if (dice !== 'none' && !plan.dice) throw new ChartError('No headers are rolls.', '');
  return { ...chart, ...rollingIn(plan), answer, isDiceGuessed: undefined };
}

export function withMeaning<Chart extends OwnChart>(
  chart: Chart,
  code: string,
  text: string,
): Chart {
  const listed = chart.kind === 'grid' ? meaningsIn(planOf(chart)) : [{ code, text }];
  return { ...chart, meanings: listed.map((each) => (each.code === code ? { code, text } : each)) };
}

/** Takes in a printed key. Its meanings replace the chart's own for the same codes. */
export function withKey(chart: GridChart, text: string): { chart: GridChart; unread: string[] } {
  const results = [...new Set(withSharps(chart.grid).cells.flat())];
  const { meanings, unread } = readKey(text, results);
  const kept = chart.meanings.filter((each) => each.text);
  const coded: GridChart = { ...chart, answer: 'code', meanings: [...kept, ...meanings] };
  return { chart: meanings[0] ? { ...coded, meanings: meaningsIn(planOf(coded)) } : chart, unread };
}

const takenBy = ({ modifiers }: OwnChart): string[] => [
  ...OWN_INPUTS,
  ...modifiers.flatMap(({ id, input }) => [id, input]),
];

/** Takes in a printed list. What the chart has already counts once. */
export function withList<Chart extends OwnChart>(
  chart: Chart,
  text: string,
): { chart: Chart; unread: string[] } {
  const listed = readModifiers(text);
  const { hands, ...setting } = offeredBy(chart);
  const { modifiers, unread } = placeModifiers(
    listed.modifiers,
    chart.kind === 'grid' ? chart.grid : {},
    {
      ...setting,
      rolls: setting.rolls && !hands,
      taken: takenBy(chart),
    },
  );
  const fresh = modifiers.filter(
    ({ label, by, does, guess }) =>
      !chart.modifiers.some(
        (had) =>
          folded(had.label) === folded(label) && had.by === by && (guess ?? had.does === does),
      ),
  );
  return {
    chart: { ...chart, modifiers: [...chart.modifiers, ...fresh] },
    unread: [...listed.unread, ...unread],
  };
}

/**
 * Adds a modifier, or replaces the one of its id. Those with one name share a switch, so that a
 * town can both double the defence and shift a column.
 */
export function withModifier<Chart extends OwnChart>(
  chart: Chart,
  { id: known, ...effect }: Omit<OwnModifier, 'id' | 'input'> & { id?: string },
): Chart {
  const others = chart.modifiers.filter((each) => each.id !== known);
  const old = chart.modifiers.find((each) => each.id === known);
  const twin = others.find(
    ({ label, every }) => folded(label) === folded(effect.label) && !every === !effect.every,
  );
  const id = old?.id ?? freeId(effect.label, new Set(takenBy(chart)));
  const free = (wanted: string): string =>
    freeId(wanted, new Set([...OWN_INPUTS, ...others.map(({ input }) => input)]));
  const isOwn = !others.some(({ input }) => input === (old?.input ?? id));
  const modifier = { ...effect, id, input: twin?.input ?? (isOwn ? (old?.input ?? id) : free(id)) };
  return {
    ...chart,
    modifiers: old
      ? chart.modifiers.map((each) => (each === old ? modifier : each))
      : [...others, modifier],
  };
}

/** The grid's lines of headers and then its rows, each with its first cell, in the stored forms. */
export function linesOf({ columns, lines, rows, cells, corner = '' }: PrintedChart): string[][] {
  const heads = (lines ?? [[corner, columns.headers]]).map(([name, headers]) => [
    name,
    ...columns.headers.map((_, at) => headers[at] ?? ''),
  ]);
  return [...heads, ...cells.map((row, at) => [rows.headers[at] ?? '', ...row])];
}

function rereadAxis(
  old: ChartAxis,
  cells: Cell[],
  name: AxisName,
  options: ImportOptions,
): ChartAxis {
  if (!options[name] && String(cells.map(({ text }) => text)) === String(old.headers)) return old;
  const kind = options[name] ?? old.kind;
  const empty = cells.find(({ text }) => !text);
  if (empty) throw new ChartError('This header is empty.', '', empty).asks('noHeader');
  const axis = readAxis(cells, name, { options: { [name]: kind }, notes: [] });
  const changed = cells.find(({ text }, at) => text !== old.headers[at]);
  if (axis.falling) throw new ChartError('The headers fall.', '', changed).asks('order');
  // Stored odds no longer show that they were open.
  const open = [...new Set([...(kind === 'odds' ? old.open : []), ...axis.open])];
  return { ...old, kind, headers: axis.headers, open };
}

/** Reads back the lines of `linesOf`, once some of their cells are corrected or some lines are gone. */
export function withLines(
  chart: GridChart,
  lines: string[][],
  options: ImportOptions = {},
): GridChart {
  const { grid } = chart;
  const cells = lines.map((texts, row) =>
    texts.map((text, column): Cell => ({ text: cleanCell(text), row, column })),
  );
  const [heads, body] = [
    cells.slice(0, grid.lines?.length ?? 1),
    cells.slice(grid.lines?.length ?? 1),
  ];
  const axes = heads.map(([name, ...headers]) => {
    const end = grid.lines ? headers.findLastIndex(({ text }) => text) + 1 : undefined;
    return [
      name?.text ?? '',
      rereadAxis(grid.columns, headers.slice(0, end), 'columns', options),
    ] as const;
  });
  const [, columns = grid.columns] =
    axes.find(([, { headers }]) => headers.length + 1 === cells[0]?.length) ?? [];

  const known = new Set(grid.cells.flat());
  const { twoSides } = planOf(chart);
  function read(cell: Cell): string {
    if (known.has(cell.text)) return cell.text;
    const text = resultReader([cell], { options, notes: [] })(cell);
    if (twoSides && !/^[^/]+\/[^/]+$/.test(text) && text !== NO_EFFECT && text !== LOST)
      throw new ChartError('This cell has no part for each side.', '', cell).asks('side', [
        { text: `${text}/-` },
        { text: `-/${text}` },
      ]);
    return text;
  }
  const sources = body.map((row) => row.slice(1));
  const next = {
    ...grid,
    columns,
    ...(grid.lines
      ? { lines: axes.map(([name, { headers }]): [string, string[]] => [name, headers]) }
      : { corner: axes[0]?.[0] }),
    rows: rereadAxis(
      grid.rows,
      body.flatMap(([label]) => label ?? []),
      'rows',
      options,
    ),
    cells: sources.map((row) => row.map(read)),
  };
  if (chart.needs) refuseOddTargets({ ...next, sources }, chart.needs);
  return { ...chart, grid: next };
}
