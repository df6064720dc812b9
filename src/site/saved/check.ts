/** Replays a backup against this site's rules. What the site does not know passes as it is. */
import type { Game } from '../../core/book/model.ts';
import type { LogEntry, Texts } from '../../core/play/types.ts';
import { answerOf, resultOf } from '../../core/tables/answer.ts';
import { readFace } from '../../core/tables/dice.ts';
import { parseInput } from '../../core/tables/inputs.ts';
import { splitCell } from '../../core/tables/legend.ts';
import { facesIn } from '../../core/tables/scores.ts';
import { awaited } from '../../core/tables/settle.ts';
import { diceOf, stepsOf } from '../../core/tables/steps/list.ts';
import { diceIn, legendOf, tablesIn } from '../../core/tables/steps/parts.ts';
import { UNFINISHED, type Input, type Table } from '../../core/tables/types.ts';
import { mergeGames } from '../../ui/store/merge.ts';
import type { Games } from '../../ui/store/format.ts';
import type { Misfit, SavedAid } from '../../ui/store/saved-aid.ts';
import { own } from '../../ui/store/slots.ts';

/** What a backup of one game is replayed against. */
export interface PlayedGame {
  id: string;
  tables: Table[];
  /** Those that its settings may be for. Several can share an id. */
  inputs: Input[];
  /** What each aid's saved.ts is handed. */
  aids: Record<string, unknown>;
}

const SAVED_AIDS = import.meta.glob<SavedAid>('../../aids/*/saved.ts', {
  eager: true,
  import: 'default',
});

export const savedAids = ({ aids }: Pick<PlayedGame, 'aids'>): [SavedAid, unknown][] =>
  Object.entries(aids).flatMap(([id, data]) => {
    const aid = SAVED_AIDS[`../../aids/${id}/saved.ts`];
    return aid ? [[aid, data]] : [];
  });

export function playedGame({ id, tables, aids }: Game): PlayedGame {
  const saving = [...aids].flatMap(([aid, { saved }]) => (saved ? { aid, ...saved } : []));
  const inputs = [...tables, ...saving].flatMap((each) => each.inputs ?? []);
  return {
    id,
    tables,
    inputs: inputs.filter((input) => input.keep || input.switch),
    aids: Object.fromEntries(saving.map(({ aid, data }) => [aid, data])),
  };
}

export type GameMisfit = Misfit & { game: string };

/** The author may have added a `required` input since, and an `ambiguous` number was once taken. */
const IMPOSSIBLE = /^(not-|too-)/;

function refuses(input: Input, text: string | undefined): boolean {
  const parsed = parseInput(input, text);
  return 'kind' in parsed && IMPOSSIBLE.test(parsed.kind);
}

const firstRefused = (inputs: Input[], texts: Texts): Input | undefined =>
  inputs.find((input) => refuses(input, own(texts, input.id)));

/** How many dice a procedure takes depends on inputs and on cells, which may have been corrected. */
function areDiceOf(table: Table, faces: number[]): boolean {
  if (table.procedure) {
    const all = diceIn(tablesIn(table).flatMap(stepsOf));
    return faces.every((face) => all.some((dice) => facesIn(dice, face).length > 0));
  }
  const [first, further] = [diceOf(table), table.legend.flatMap(({ steps }) => diceIn(steps))];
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
  const today = answerOf(table, inputs, dice);
  const next = awaited(today);
  if (dice.length > 0 ? !areDiceOf(table, dice) : next && !next.code)
    return { kind: 'dice', text: dice.join(', ') || '–' };
  if (
    result !== resultOf(today) &&
    result !== UNFINISHED &&
    !splitCell(result, { ...table, legend: legendOf(table) })
  )
    return { kind: 'result', text: result };
  return undefined;
}

function* misfits(game: PlayedGame, slots: Games[string]): Generator<Misfit> {
  const { log = [], settings = {} } = slots;
  for (const [aid, data] of savedAids(game)) yield* aid.misfits(data, slots);
  for (const entry of log) {
    const table = game.tables.find(({ id }) => id === entry.table);
    const misfit = table && entryMisfit(table, entry);
    if (misfit) yield { ...misfit, where: entry.at };
  }

  for (const [id, text] of Object.entries(settings)) {
    const inputs = game.inputs.filter((input) => input.id === id);
    // A number is saved as it is typed, sound or not.
    if (inputs.length > 0 && inputs.every((input) => !('max' in input) && refuses(input, text)))
      yield { kind: 'setting', text: `${id}=${text}` };
  }
}

/** What the browser already holds, word for word, is the player's own play and is not questioned. */
export function firstMisfit(
  games: Games,
  known: PlayedGame[],
  held: Games,
): GameMisfit | undefined {
  for (const game of known) {
    const [slots = {}, here] = [own(games, game.id), own(held, game.id)];
    const logged = new Set(here?.log?.map((entry) => JSON.stringify(entry)));
    const news = {
      ...own(mergeGames(held, { [game.id]: slots }).taken, game.id),
      log: slots.log?.filter((entry) => !logged.has(JSON.stringify(entry))),
    };
    for (const misfit of misfits(game, news)) return { ...misfit, game: game.id };
  }
  return undefined;
}

/** How many entries today's tables would answer otherwise. */
export const countDiffering = (games: Games, known: PlayedGame[]): number =>
  known.flatMap(({ id, tables }) =>
    (own(games, id)?.log ?? []).filter(({ table: name, inputs, dice, result }) => {
      const table = tables.find((each) => each.id === name);
      return table && resultOf(answerOf(table, inputs, dice)) !== result;
    }),
  ).length;
