/** Replays a backup against this site's rules. What the site does not know passes as it is. */
import { isBudgetQuery } from '../rules/budget-chart.ts';
import { LONGEST_OWN, type Chart } from '../rules/charts.ts';
import { readFace } from '../rules/dice.ts';
import { parseInput } from '../rules/inputs.ts';
import { splitCell } from '../rules/legend.ts';
import { resolve } from '../rules/resolve.ts';
import { MOST_FORMATIONS } from '../rules/sequence/formations.ts';
import { replayLog } from '../rules/sequence/play.ts';
import type { Phase } from '../rules/sequence/types.ts';
import type { Input, Table } from '../rules/types.ts';
import type { Games } from './format.ts';
import { mergeGames } from './merge.ts';
import { own, type LogEntry, type Texts } from './slots.ts';
import { setupOf, type TrackerSave } from './tracker-slot.ts';

export interface Rules {
  id: string;
  tables: Table[];
  charts: Chart[];
  phases?: Phase[];
}

/** Something that no play could have saved. `where` counts a move or dates an entry. */
interface Misfit {
  kind: 'move' | 'armies' | 'dice' | 'input' | 'result' | 'setting' | 'figure';
  text: string;
  where?: number;
}

export type Fault = Misfit & { game: string };

/** The author may have added a `required` input since, and an `ambiguous` number was once taken. */
const IMPOSSIBLE = /^(not-|too-)/;

function refuses(input: Input, text: string | undefined): boolean {
  const parsed = parseInput(input, text);
  return 'kind' in parsed && IMPOSSIBLE.test(parsed.kind);
}

const firstRefused = (inputs: Input[], texts: Texts): Input | undefined =>
  inputs.find((input) => refuses(input, own(texts, input.id)));

function* trackerMisfits(phases: Phase[], { game, earlier }: TrackerSave): Generator<Misfit> {
  const games = [...earlier, game];
  for (const [at, each] of games.entries()) {
    const most = Math.max(...each.sides.map(({ formations }) => formations.length));
    if (most > MOST_FORMATIONS) return yield { kind: 'armies', text: String(most) };
    const { played } = replayLog(setupOf(phases, each), each.log);
    // The tracker itself keeps a log that stopped replaying, and goes on from its sound part.
    const next = games[at + 1]?.log;
    const salvaged = next && each.log.slice(0, played).every((move, n) => move === next[n]);
    const text = each.log[played];
    if (text !== undefined && !salvaged) yield { kind: 'move', text, where: played + 1 };
  }
}

function areDiceOf({ dice: first, legend }: Table, faces: number[]): boolean {
  const further = legend.flatMap(({ roll }) => roll?.dice ?? []);
  const throws = [[first], ...further.flatMap((dice) => [[first, dice], [dice]])];
  return throws.some((each) => {
    const dice = each.flatMap((one) => (one ? Array.from({ length: one.count }, () => one) : []));
    return (
      dice.length === faces.length &&
      dice.every((one, at) => readFace(one, faces[at]) !== undefined)
    );
  });
}

/** Another result is no misfit if the table has that code: the author may have corrected a cell. */
function entryMisfit(table: Table, { inputs, dice, result }: LogEntry): Misfit | undefined {
  const input = firstRefused(table.inputs, inputs);
  if (input) return { kind: 'input', text: `${input.id}=${inputs[input.id]}` };
  const { status, trace, result: today } = resolve(table, inputs, dice);
  if (dice.length > 0 ? !areDiceOf(table, dice) : status === 'needs-roll' && !trace.further)
    return { kind: 'dice', text: dice.join(', ') || '–' };
  if (result !== today && !splitCell(result, table)) return { kind: 'result', text: result };
  return undefined;
}

function isFigure(chart: Chart, key: string, text: string): boolean {
  if (chart.kind === 'budget') return isBudgetQuery(chart, text);
  return chart.kind !== 'grid' || text.length <= LONGEST_OWN[key.startsWith(':') ? 'name' : 'cell'];
}

/** The inputs that a game's settings may be for. Several can share an id. */
export const settingInputs = ({ tables, charts }: Pick<Rules, 'tables' | 'charts'>): Input[] =>
  [
    ...tables.flatMap(({ inputs }) => inputs),
    ...charts.flatMap((chart): Input[] => {
      if (chart.kind === 'budget') return [chart.side, chart.date, chart.phase];
      return chart.kind === 'allowance' ? [chart.number, chart.choice] : [];
    }),
  ].filter((input) => input.keep || input.switch);

function* misfits(rules: Rules, slots: Games[string]): Generator<Misfit> {
  const { tracker, log = [], settings = {}, charts } = slots;
  if (tracker && rules.phases) yield* trackerMisfits(rules.phases, tracker);
  for (const entry of log) {
    const table = rules.tables.find(({ id }) => id === entry.table);
    const misfit = table && entryMisfit(table, entry);
    if (misfit) yield { ...misfit, where: entry.at };
  }
  const kept = settingInputs(rules);
  for (const [id, text] of Object.entries(settings)) {
    const inputs = kept.filter((input) => input.id === id);
    // A number is saved as it is typed, sound or not.
    if (inputs.length > 0 && inputs.every((input) => !('max' in input) && refuses(input, text)))
      yield { kind: 'setting', text: `${id}=${text}` };
  }
  for (const chart of rules.charts)
    for (const [key, text] of Object.entries(own(charts, chart.id) ?? {}))
      if (!isFigure(chart, key, text)) yield { kind: 'figure', text: `${key} ${text}` };
}

/** What the browser already holds, word for word, is the player's own play and is not questioned. */
export function firstFault(games: Games, known: Rules[], held: Games): Fault | undefined {
  for (const rules of known) {
    const [slots = {}, here] = [own(games, rules.id), own(held, rules.id)];
    const logged = new Set(here?.log?.map((entry) => JSON.stringify(entry)));
    const news = {
      ...own(mergeGames(held, { [rules.id]: slots }).taken, rules.id),
      log: slots.log?.filter((entry) => !logged.has(JSON.stringify(entry))),
    };
    for (const misfit of misfits(rules, news)) return { ...misfit, game: rules.id };
  }
  return undefined;
}

/** How many entries today's tables would answer otherwise. */
export const countDiffering = (games: Games, known: Rules[]): number =>
  known.flatMap(({ id, tables }) =>
    (own(games, id)?.log ?? []).filter(({ table: name, inputs, dice, result }) => {
      const table = tables.find((each) => each.id === name);
      return table && resolve(table, inputs, dice).result !== result;
    }),
  ).length;
