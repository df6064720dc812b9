/** All that is printed round a table: its legend, its modifiers and what its edges mean. */
import { headerLabel, resultLabel } from '../../i18n/labels.ts';
import { legendLines } from '../../i18n/legend-lines.ts';
import { modifierLists } from '../../i18n/modifier-lists.ts';
import type { Translator } from '../../i18n/translator.ts';
import type { SheetSection } from '../../load/sheet.ts';
import { parseBand } from '../../rules/header.ts';
import { tiedTo } from '../../rules/notes.ts';
import { NO_EFFECT, type Table } from '../../rules/types.ts';
import { withMarksOf } from '../behind.ts';

export interface Line {
  term: string;
  text: string;
  /** The ids of the notes that bear on it. */
  notes: string[];
}

export interface LineList {
  title: string;
  lines: Line[];
}

const idsTiedTo = (...tie: Parameters<typeof tiedTo>): string[] =>
  tiedTo(...tie).map(({ id }) => id);

const ordersOf = (t: Translator, { legend }: Table, code: string): string[] =>
  (legend.find((entry) => entry.code === code)?.orders ?? []).map(({ say }) =>
    t(`orders.${say}`, { count: '#' }),
  );

export const legendWithNotes = (t: Translator, table: Table): Line[] =>
  legendLines(t, table).map(({ code, term, text }) => ({
    term,
    text: withMarksOf(text, ordersOf(t, table, code)),
    notes: idsTiedTo(table, 'code', code),
  }));

export const modifierLines = (t: Translator, table: Table, without: string[]): LineList[] =>
  modifierLists(t, table)
    .map(({ title, lines }) => ({
      title,
      lines: lines
        .filter(({ id }) => !without.includes(id))
        .map(({ id, ...line }) => ({
          ...line,
          notes: idsTiedTo(table, 'modifiers', id),
        })),
    }))
    .filter(({ lines }) => lines.length > 0);

function edgeLines(t: Translator, table: Table): Line[] {
  return (['columns', 'rows'] as const).flatMap((name) =>
    (['below', 'above'] as const).flatMap((end) => {
      const axis = table[name];
      const edge = axis[end];
      const last = end === 'below' ? 0 : axis.headers.length - 1;
      const band = parseBand(axis.headers[last] ?? '');
      const isOpen = band && band[end === 'below' ? 'min' : 'max'] === undefined;
      if (!edge || isOpen) return [];
      // Each line of headers ends somewhere else.
      const header = axis.lines ? t(`paper.ends.${name}.${end}`) : headerLabel(t, axis, last);
      const text =
        typeof edge === 'string'
          ? t(edge === 'nearest' ? `paper.nearest.${name}` : 'paper.unavailable')
          : edge.result === NO_EFFECT
            ? t('explain.noEffect')
            : t('paper.automatic', { result: resultLabel(t, table, edge.result) });
      const notes = idsTiedTo(table, 'at', `${end}-${name}`);
      return [{ term: t(`paper.${end}`, { header }), text, notes }];
    }),
  );
}

/** What a player must know besides the grid, less what the author's rules in brief cover. */
export const ruleLines = (t: Translator, table: Table, covers: SheetSection['covers']): Line[] => [
  ...(['requires', 'specials'] as const)
    .filter((kind) => !covers.includes(kind))
    .flatMap((kind) =>
      table[kind].map(({ id }) => ({ term: '', text: t(`${kind}.${id}`), notes: [] })),
    ),
  ...(covers.includes('edges') ? [] : edgeLines(t, table)),
];
