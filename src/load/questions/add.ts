/** Drafts the files that add a sheet's rows to a game. What is there already stays as it is. */
import { hash } from 'node:crypto';
import { parseDocument, stringify } from 'yaml';
import type { WrittenAddendum } from '../../core/book/addenda.ts';
import type { Game } from '../../core/book/model.ts';
import { labelOfPrinting } from '../../core/book/printings.ts';
import { idOfRule } from '../../core/book/rules.ts';
import { listOf } from '../../core/files/faults.ts';
import type { Folder } from '../../core/files/folder.ts';
import { schemaLine, SLUG } from '../../core/files/forms.ts';
import { groupBy } from '../../core/maps.ts';
import type { Draft } from '../starter/table-files.ts';
import type { Row } from './rows.ts';
import { folded } from './words.ts';

/** The loader reads files of up to 1 MB, and an author needs room to edit. */
const FULL_BYTES = 800_000;

type Entry = Omit<WrittenAddendum, 'place' | 'rulePlace'>;

const groupOf = ({ rule, kind }: Pick<Entry, 'rule' | 'kind'>): string => `${rule} ${kind}`;
const groupOfRow = ({ rule, kind }: Row): string => groupOf({ rule: idOfRule(rule), kind });

/** Two hashes: of what it is about, and of its text. A question keeps the first when its answer changes. */
const printOf = (group: string, { title = '', text }: Pick<Entry, 'title' | 'text'>): string =>
  [`${group} ${title}`, text]
    .map((part) => hash('sha256', part.replace(/\s+/g, ' ').trim()).slice(0, 8))
    .join(' ');

/** The rows that the language has neither as they were imported nor as they now read. */
function newRows(rows: Row[], game: Game, lang: string, notes: string[]): Row[] {
  const originals = game.wordings.get(game.original)?.addenda;
  const known = [...(game.wordings.get(lang)?.addenda.values() ?? [])].map((own) => {
    const group = groupOf(originals?.get(own.id) ?? own);
    return { ...own, group, prints: [printOf(group, own), own.row ?? ''] };
  });
  const byPrint = new Map(rows.map((row) => [printOf(groupOfRow(row), row), row]));
  const isReprinted = game.printings.some(({ length }) => length > 1);
  if (isReprinted)
    notes.push(`The rows' numbers are read as those of the printing ${labelOfPrinting(game)}.`);
  const there = new Set(known.flatMap(({ prints }) => prints));
  // Only one that no row matches can be an earlier form of a row.
  const unmatched = known.filter(({ prints }) => !prints.some((print) => byPrint.has(print)));
  return [...byPrint].flatMap(([print, row]) => {
    if (there.has(print)) return [];
    // The sheet's numbers are those of the printing that it was written for.
    const moved =
      isReprinted &&
      unmatched.find(
        (own) =>
          own.row?.endsWith(print.slice(8)) &&
          !!own.title === !!row.title &&
          (own.title ?? '').replace(/\d\S*/g, '') === (row.title ?? '').replace(/\d\S*/g, ''),
      );
    if (moved) return [];
    const isAsked = row.kind === 'question' && row.title;
    const earlier = unmatched.find(({ id, group, prints }) =>
      id === row.id
        ? group === groupOfRow(row)
        : isAsked && prints.some((each) => each.startsWith(print.slice(0, 8))),
    );
    if (!earlier) return row;
    const { file, line } = earlier.place;
    notes.push(
      `${row.cell} differs from ${file}:${line}, which was kept. To take the row, delete that.`,
    );
    return [];
  });
}

/** The original that each row translates: by its id, or in order where a rule has as many of both. */
function originalsOf(rows: Row[], game: Game, lang: string, notes: string[]): Map<Row, string> {
  const pairs = new Map<Row, string>();
  if (lang === game.original) return pairs;
  const own = game.wordings.get(lang)?.addenda;
  const waiting = new Map(
    [...(game.wordings.get(game.original)?.addenda ?? [])].filter(([id]) => !own?.has(id)),
  );
  for (const row of rows)
    if (groupOf(waiting.get(row.id) ?? {}) === groupOfRow(row) && waiting.delete(row.id))
      pairs.set(row, row.id);

  const byGroup = groupBy(waiting.values(), groupOf);
  const [inOrder, unsure]: [string[], string[]] = [[], []];
  const unnamed = rows.filter((row) => !pairs.has(row));
  for (const [group, some] of groupBy(unnamed, groupOfRow)) {
    const ids = byGroup.get(group)?.map(({ id }) => id) ?? [];
    for (const [at, row] of ids.length > 0 ? some.entries() : [])
      if (ids.length !== some.length) unsure.push(row.cell);
      else {
        pairs.set(row, ids[at] as string);
        inOrder.push(`${row.cell} of ${ids[at]}`);
      }
  }
  if (inOrder.length > 0)
    notes.push(`By their rule, kind and order, these are translations: ${listOf(inOrder, 20)}.`);
  if (unsure.length > 0)
    notes.push(
      `The original has more or fewer on the same rule, so these stand beside it: ${listOf(unsure, 20)}. If one is a translation, give it the original's id.`,
    );
  return pairs;
}

/** Adds to the text itself, so that the author's layout and comments stay. */
function extended(source: string, items: string[]): string | undefined {
  const indent = /^addenda:.*\s*(?:#.*\s*)*?^( *)- /m.exec(source)?.[1] ?? '  ';
  const added = `${source.endsWith('\n') ? '' : '\n'}${items.join('').replace(/^(?=.)/gm, indent)}`;
  const text = source + (source.includes('\r\n') ? added.replaceAll('\n', '\r\n') : added);
  const countIn = (yaml: string): number | undefined => {
    const document = parseDocument(yaml, { schema: 'failsafe' });
    const list: unknown = document.errors.length === 0 && document.toJS()?.addenda;
    return Array.isArray(list) ? list.length : undefined;
  };
  const fits =
    Buffer.byteLength(text) <= FULL_BYTES &&
    countIn(text) === (countIn(source) ?? 0) + items.length;
  return fits ? text : undefined;
}

/** What `first` cannot take goes into new files beside it. */
function filesOf(entries: Entry[], folder: Folder, first: string): Draft {
  const items = entries.map((entry) => stringify([entry], { singleQuote: true, lineWidth: 0 }));
  if (items.length === 0) return new Map();
  const whole = folder.has(first) && extended(folder.text(first) ?? '', items);
  if (whole) return new Map([[first, whole]]);
  const draft: Draft = new Map();
  let [path, number, size] = [first, 1, 0];
  for (const item of items.map((each) => each.replace(/^(?=.)/gm, '  '))) {
    while (folder.has(path) || size > FULL_BYTES)
      [path, size] = [first.replace(/\.yaml$/, `-${++number}.yaml`), 0];
    draft.set(path, (draft.get(path) ?? `${schemaLine('strings', 3)}addenda:\n`) + item);
    size += Buffer.byteLength(item);
  }
  return draft;
}

export const addendaFile = (game: string, lang: string): string =>
  `games/${game}/${lang}/addenda.yaml`;

export function draftAddenda(
  rows: Row[],
  { folder, game, lang }: { folder: Folder; game: Game; lang: string },
  notes: string[],
): { draft: Draft; added: Row[] } {
  const added = newRows(rows, game, lang, notes);
  const pairs = originalsOf(added, game, lang, notes);
  const taken = new Set([...game.wordings.values()].flatMap(({ addenda }) => [...addenda.keys()]));

  function idOf({ id: own, rule, kind }: Row): string {
    const place = folded(rule.anchor || rule.page.slug).replace(/[^a-z\d]+/g, '-');
    const name =
      SLUG.test(own) && /[a-z]/.test(own) ? own : `${place}-${kind}`.replace(/^-+|-(?=-)/g, '');
    let id = name;
    for (let number = 2; taken.has(id); number++) id = `${name}-${number}`;
    taken.add(id);
    return id;
  }

  const entries = added.map((row): Entry => {
    const { rule, kind, title, text, source } = row;
    const original = pairs.get(row);
    return {
      ...(original ? { id: original } : { id: idOf(row), rule: idOfRule(rule), kind }),
      ...(title && { title }),
      text,
      ...(source && { source }),
      row: printOf(groupOfRow(row), row),
    };
  });
  return { draft: filesOf(entries, folder, addendaFile(game.id, lang)), added };
}
