/** The key that is printed beside a table: its legend and its modifiers. */
import { withMarksOf } from '../../book/behind.ts';
import type { Translator } from '../../i18n/translator.ts';
import { halvesOf, splitCell } from '../legend.ts';
import { viewedGrid } from '../needs.ts';
import { gridsIn } from '../steps/grids.ts';
import { legendOf, tiedTo } from '../steps/parts.ts';
import { LOST, NO_EFFECT, type Modifier, type Table } from '../types.ts';
import { codeLabel, headerLabel } from './labels.ts';
import { fullCondition, modifierLists } from './modifier-lists.ts';

export interface KeyLine {
  term: string;
  text: string;
  /** The ids of the notes that bear on it. */
  notes: string[];
}

export interface KeyLines {
  title: string;
  lines: KeyLine[];
}

export const idsTiedTo = (...tie: Parameters<typeof tiedTo>): string[] =>
  tiedTo(...tie).map(({ id }) => id);

const ordersOf = (t: Translator, table: Table, code: string): string[] =>
  (legendOf(table).find((entry) => entry.code === code)?.orders ?? []).map(({ say }) =>
    t(`orders.${say}`, { count: '#' }),
  );

export const legendWithNotes = (t: Translator, table: Table): KeyLine[] =>
  legendLines(t, table).map(({ code, term, text }) => ({
    term,
    text: withMarksOf(text, ordersOf(t, table, code)),
    notes: idsTiedTo(table, 'code', code),
  }));

export const modifierLines = (t: Translator, table: Table, without: string[]): KeyLines[] =>
  modifierLists(t, table)
    .map(({ title, lines }) => ({
      title,
      lines: lines
        .filter(({ id }) => !without.includes(id))
        .map(({ id, ...line }) => ({ ...line, notes: idsTiedTo(table, 'modifiers', id) })),
    }))
    .filter(({ lines }) => lines.length > 0);

const BUILT_IN = [
  { code: NO_EFFECT, key: 'explain.noEffect' },
  { code: LOST, key: 'explain.unreadable' },
];

/** Every code that a table uses, with its meaning. */
function legendLines(t: Translator, table: Table): { code: string; term: string; text: string }[] {
  const halves = gridsIn(table).flatMap(({ grid }) =>
    grid.cells
      .flat()
      .flatMap((cell) => (grid.kind === 'lookup' && cell !== LOST ? [] : halvesOf(cell, grid))),
  );
  const parts = table.procedure
    ? []
    : [...new Set(halves)].flatMap((half) => splitCell(half, { legend: legendOf(table) }) ?? []);
  /** A `#` that the meaning does not explain gives way to the codes that the cells have, as in D1–D3. */
  function termOf(code: string, text: string): string {
    if (t.has(`names.${code}_other`)) return t(`names.${code}`, { count: '#' });
    const own = parts
      .filter(({ entry, numbers }) => entry.code === code && numbers.length === 1)
      .sort((one, other) => (one.numbers[0] ?? 0) - (other.numbers[0] ?? 0));
    const isPlain = own[0] && !text.includes('#') && !t.has(`names.${code}`);
    return isPlain ? [...new Set([own[0]?.text, own.at(-1)?.text])].join('–') : codeLabel(t, code);
  }
  return [
    ...legendOf(table).map(({ code }) => ({ code, key: `legend.${code}` })),
    ...BUILT_IN.filter(({ code }) => halves.includes(code)),
  ].map(({ code, key }) => {
    const text = t(key, t.has(`${key}_other`) ? { count: '#' } : {});
    return { code, term: termOf(code, text), text };
  });
}

/** The ids of the modifiers that a grid has worked in, since the inputs that it shows settle them. */
export function workedIn(table: Table, shown: (string | undefined)[]): string[] {
  const isSettled = (modifier: Modifier): boolean => {
    const { limit, rivals, per } = modifier;
    const tested = fullCondition(table, modifier).flatMap((all) => all.map(({ input }) => input));
    const inputs = per ? [per, ...tested] : tested;
    return !limit && rivals === undefined && inputs.every((input) => shown.includes(input));
  };
  const added = table.needs
    ? [viewedGrid(table).rows, viewedGrid(table).columns].flatMap(({ add }) => add)
    : [];
  return added
    .map(({ id }) => id)
    .filter((id) => added.every((modifier) => modifier.id !== id || isSettled(modifier)));
}

/** The rows of a table of answers in words, for the search. */
export const sentencesIn = (t: Translator, table: Table | undefined): { text: string }[] =>
  (table?.text ? gridsIn(table) : []).flatMap(({ owner, grid: { rows, cells } }) =>
    (owner === table ? cells : []).map((row, at) => ({
      text: `${headerLabel(t, rows, at)}: ${[...new Set(row)].map((cell) => codeLabel(t, cell)).join(' · ')}`,
    })),
  );
