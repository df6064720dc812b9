/** Compiles a player's game as a content folder's tables are compiled, but with no files to parse. */
import { errorsIn } from '../files/faults.ts';
import { filesFrom, Folder } from '../files/folder.ts';
import type { Strings } from '../i18n/strings.ts';
import type { TableDraft, WordTree } from '../importer/plan/draft.ts';
import { ChartError } from '../importer/types.ts';
import type { Shared } from '../tables/descriptor/context.ts';
import { readTable } from '../tables/descriptor/table.ts';
import { tablesIn } from '../tables/steps/parts.ts';
import type { Table } from '../tables/types.ts';
import { draftGame } from './draft.ts';
import type { OwnGame, Refused } from './format.ts';
import { gameName, type OwnWords } from './words.ts';

export interface Built {
  game: OwnGame;
  tables: Table[];
  /** As a language's files would give them. */
  strings: Strings;
}

const leavesOf = (tree: WordTree, start = ''): [key: string, text: string][] =>
  Object.entries(tree).flatMap(([key, value]): [string, string][] =>
    typeof value === 'object'
      ? leavesOf(value, `${start}${key}.`)
      : value
        ? [[start + key, value]]
        : [],
  );

/** Tables that answer on one screen must agree on the names of their sides and values. */
function namesClash(table: Table, drafts: TableDraft[]): boolean {
  const named = drafts
    .filter(({ id }) => tablesIn(table).some((each) => each.id === id))
    .flatMap(({ words: { sides, values } }) => leavesOf({ sides, values }));
  const last = new Map(named);
  return named.some(([key, text]) => last.get(key) !== text);
}

/** Chances are summed by what results mean, and "not yet described" is no meaning that they share. */
function apart({ words: { legend = {} } }: TableDraft, words: OwnWords): WordTree | undefined {
  const codes = Object.keys(legend).map((code) => [code, code]);
  return Object.values(legend).includes(words.undescribed) ? Object.fromEntries(codes) : undefined;
}

/** `id` is what the game's play is saved under. */
export function buildGame(game: OwnGame, id: string, words: OwnWords): Built | Refused {
  let drafts: TableDraft[];
  try {
    drafts = draftGame(game, words);
  } catch (error) {
    if (error instanceof ChartError) return { refused: 'damaged' };
    throw error;
  }
  const place = { file: id };
  const folder = new Folder(
    filesFrom(
      drafts.flatMap(({ id: table, grid }) =>
        grid ? [[`games/${id}/tables/${table}.tsv`, grid] as const] : [],
      ),
    ),
  );
  const complain: Shared['codes']['complain'] = (_, ...fault) => folder.report(place, ...fault);
  const shared: Shared = {
    game: id,
    tables: drafts.map((draft) => draft.id),
    descriptorOf(table) {
      const data = drafts.find((draft) => draft.id === table)?.descriptor;
      return data && { data, complain, placeOf: () => place };
    },
    ...{ sources: {}, inputs: [], lists: {}, legend: [], standings: {} },
    codes: { sources: [], complain },
    read: new Map(),
    sentences: new Map(),
  };
  const tables = shared.tables.flatMap((table) => readTable(folder, shared, table) ?? []);
  if (errorsIn(folder.faults)[0] || tables.some((table) => namesClash(table, drafts)))
    return { refused: 'damaged' };
  const written = leavesOf({
    title: gameName(game, words),
    tables: Object.fromEntries(
      drafts.map((draft) => [draft.id, { ...draft.words, meanings: apart(draft, words) }]),
    ),
    notes: Object.fromEntries(drafts.flatMap(({ notes }) => notes.map((note) => [note.id, note]))),
  });
  const strings = written.map(([key, text]) => [key, { text, place }] as const);
  return { game, tables, strings: new Map([...shared.sentences, ...strings]) };
}
