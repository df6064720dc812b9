/** What a chart's shape suggests about the way it is used. Each guess is told to the author. */
import { GRID_LIMITS } from '../../files/text.ts';
import { LOST, NO_EFFECT, type AxisName, type Edge, type End } from '../../tables/types.ts';
import { readEnds } from '../beside/ends.ts';
import { readKey, type Meaning } from '../beside/key.ts';
import { readModifiers } from '../beside/modifiers.ts';
import { ChartError, type Answer, type PrintedChart } from '../types.ts';
import { says } from '../words.ts';
import { inputsRead } from './axes.ts';
import { planDice, type DicePlan, type Rolling } from './rolling.ts';
import { legendFor, type Code } from './legend.ts';
import { placeModifiers, type Modifier, type ModifierKind, type Setting } from './modifiers.ts';

/** What the author has settled, and what the game has already. */
export interface Settled extends Rolling {
  answer?: Answer;
  /** What a bare `-1` in the list of modifiers is. */
  modifiers?: ModifierKind;
  /** The codes of the game's own legend, and the ids of its inputs. */
  taken?: { codes: string[]; inputs: string[] };
  /** The game's own input of type month. */
  date?: string;
  /** The years that a date may have, as in `1805..1815`. */
  years?: string;
  /** What the codes mean, in place of a key round the chart. */
  meanings?: Meaning[];
}

export type EdgeName = `${End}-${AxisName}`;

export interface Plan extends DicePlan, Pick<Settled, 'date' | 'years'> {
  answer: Answer;
  twoSides: boolean;
  /** The axis of figures that is not the roll. Shifts move along it. */
  measured?: AxisName;
  /** The codes that are not a number to roll against. */
  codes: Code[];
  modifiers: Modifier[];
  /** The ends past which, as the text round the chart says, the last header serves. */
  ends: Record<AxisName, End[]>;
  /** What happens past each end. A chart seldom says, and games differ, so some may be missing. */
  edges: Partial<Record<EdgeName, Edge>>;
  /** Starts the id of each input, so that the table can share a screen with one that leads to it. */
  prefix?: string;
  /** The lines round the chart of which nothing was made. */
  unread: string[];
}

const resultsOf = (texts: string[]): string[] =>
  [...new Set(texts)].filter((text) => text !== NO_EFFECT && text !== LOST);

const ANSWER_NOTES = {
  code: undefined,
  text: 'Each cell is the answer as it stands. If the cells are codes, give --answer code.',
  row: 'The answer is the whole row. If the player picks a column, give --answer text.',
};

/** Words need no legend, nor do the figures of a look-up. */
function answerOf({ columns, cells }: PrintedChart, results: string[], rolled?: AxisName): Answer {
  const worded = results.filter(
    (text) => /\p{L}\p{Ll}{2}| \p{Ll}+ /u.test(text) || (!rolled && !/\p{L}/u.test(text)),
  );
  const isLong = results.some(({ length }) => length > GRID_LIMITS.cell);
  if (worded.length * 2 <= results.length && !isLong) return 'code';
  if (columns.kind !== 'names' || columns.headers.length < 2) return 'text';
  // Columns to choose between hold like things. A name and its effect are unlike.
  const lengths = columns.headers.map((_, at) =>
    Math.max(...cells.map((row) => row[at]?.length ?? 0)),
  );
  const isUnlike = Math.max(...lengths) > 2 * Math.min(...lengths) + 10;
  return isUnlike || columns.headers.some((header) => says('effect', header)) ? 'row' : 'text';
}

/** What a chart offers for its modifiers to work on. */
export function settingOf(
  chart: PrintedChart,
  { dice, rolled }: Pick<Plan, 'dice' | 'rolled'>,
): Setting {
  const name = (['columns', 'rows'] as const).find(
    (each) => each !== rolled && !['names', 'months'].includes(chart[each].kind),
  );
  return { rolls: !!dice, measured: name && { name, inputs: inputsRead(chart, name) }, taken: [] };
}

export function planFor(chart: PrintedChart, settled: Settled): Plan {
  const { taken = { codes: [], inputs: [] } } = settled;
  const cells = resultsOf(chart.cells.flat());
  const isPairs = cells.length > 0 && cells.every((text) => /^[^/]+\/[^/]+$/.test(text));
  const rolling = planDice(chart, isPairs ? [] : cells, settled);
  const { rolled, needs, targets } = rolling;

  const key = readKey(chart.beside?.join('\n') ?? '', cells);
  const results = isPairs ? resultsOf(cells.flatMap((text) => text.split('/'))) : cells;
  const rolls = targets.map((text) => text.replace(/\d+/, '#'));
  const legend = legendFor(
    results.filter((text) => !targets.includes(text)),
    settled.meanings ?? key.meanings,
    taken.codes,
  ).filter(({ code }) => !rolls.includes(code));
  const isCoded =
    !!needs || isPairs || legend.some(({ code, meaning }) => meaning ?? taken.codes.includes(code));
  const isLong = cells.some(({ length }) => length > GRID_LIMITS.cell);
  const answer = settled.answer ?? (isCoded && !isLong ? 'code' : answerOf(chart, cells, rolled));
  if (answer === 'row' && (chart.columns.kind !== 'names' || !chart.columns.headers[1]))
    throw new ChartError(
      'A row is one answer only where it has several columns with names.',
      'Give --answer text, or --columns names.',
    );
  if (answer !== 'code' && needs)
    throw new ChartError(
      'The cells are numbers to roll against.',
      'Leave out --answer, or give --dice none.',
    );
  const codes = answer === 'code' ? legend : [];
  const twoSides = isPairs && answer === 'code';

  const setting = settingOf(chart, rolling);
  const listed = readModifiers(key.unread.join('\n'));
  const placed = placeModifiers(listed.modifiers, chart, {
    ...setting,
    bare: settled.modifiers,
    taken: taken.inputs,
  });
  const across = readEnds(listed.unread, chart.columns, rolled === 'columns');
  const { ends: down, unread } = readEnds(across.unread, chart.rows, rolled === 'rows');
  const ends = { columns: across.ends, rows: down };
  const unused = key.meanings.filter(
    (each) => each.code !== NO_EFFECT && !codes.some(({ meaning }) => meaning === each),
  );
  return {
    ...rolling,
    targets: [...new Set(rolls)],
    answer,
    twoSides,
    measured: setting.measured?.name,
    codes,
    date: settled.date,
    years: settled.years,
    modifiers: placed.modifiers,
    ends,
    edges: Object.fromEntries(
      (['columns', 'rows'] as const).flatMap((name) =>
        [...chart[name].open, ...ends[name]].map((end) => [`${end}-${name}`, 'nearest']),
      ),
    ),
    unread: [
      ...new Set([
        ...unread,
        ...placed.unread,
        ...unused.map(({ code, text }) => `${code} = ${text}`),
      ]),
    ],
    notes: [
      ...rolling.notes,
      twoSides &&
        !chart.sides &&
        'Each cell was taken as attacker/defender. Edit "sides" if that is wrong.',
      !settled.answer && ANSWER_NOTES[answer],
    ].filter((note) => typeof note === 'string'),
  };
}
