/** One section of a sheet, worded, and with the notes that bear on it. */
import type { Footnote } from '../../core/book/aid.ts';
import { idsOf } from '../../core/book/model.ts';
import type { Rule } from '../../core/book/rules.ts';
import type { Translator } from '../../core/i18n/translator.ts';
import {
  legendWithNotes,
  modifierLines,
  workedIn,
  type KeyLine,
  type KeyLines,
} from '../../core/tables/sentences/key.ts';
import { diceLabel } from '../../core/tables/sentences/names.ts';
import { procedureLines } from '../../core/tables/sentences/procedure.ts';
import { gridsIn } from '../../core/tables/steps/grids.ts';
import type { Step } from '../../core/tables/steps/kinds.ts';
import { diceOf } from '../../core/tables/steps/list.ts';
import { tablesIn } from '../../core/tables/steps/parts.ts';
import type { Note, Table } from '../../core/tables/types.ts';
import { cellNotes } from '../../ui/grid/Grid.tsx';
import type { SheetSection } from './load.ts';
import { needsGrid } from './needs-grid.ts';
import type { printedIn } from './printables.ts';
import { ruleLines } from './table-rules.ts';

export interface Section {
  id: string;
  title: string;
  /** The dice, and what the columns are. */
  subtitle: string;
  t: Translator;
  source?: SheetSection;
  table?: Table;
  rules: KeyLine[];
  steps: KeyLines[];
  legend: KeyLine[];
  modifiers: KeyLines[];
  /** What other aids put in it. */
  printed: ReturnType<typeof printedIn>;
  /** The rules that it quotes, which the browser takes from their pages. */
  quoted: Rule[];
  /** The notes that no line points to, so the title does. */
  titleNotes: string[];
  /** Those with a mark carry it in a figure. */
  footnotes: Footnote[];
}

/** The order in which the sides stand in a cell. */
function sidesLine(t: Translator, table: Table): string | undefined {
  const shared = gridsIn(table).find(
    ({ grid }) => grid.sides && grid.columns.source.kind !== 'all',
  );
  const sides = shared?.grid.sides?.map((side) => t(`sides.${side}`)).join('/');
  return sides && t('paper.cells', { sides });
}

const subtitleOf = (t: Translator, table: Table, dice = diceOf(table)): string =>
  [
    dice && diceLabel(t, dice),
    !table.needs && t.has('table.columns') && t('paper.columns', { name: t('table.columns') }),
    sidesLine(t, table),
  ]
    .filter(Boolean)
    .join(' · ');

/** The table with no more than the names of those that it leads to and that have sections of their own. */
export function withoutRepeats(table: Table, sections: SheetSection[]): Table {
  const pruned = (step: Step): Step =>
    step.kind !== 'call'
      ? step
      : {
          ...step,
          table: sections.some((section) => section.table === step.table.id)
            ? { ...step.table, steps: [], legend: [], notes: [] }
            : withoutRepeats(step.table, sections),
        };
  if (!tablesIn(table)[1]) return table;
  const legend = table.legend.map((entry) => ({ ...entry, steps: entry.steps?.map(pruned) }));
  return { ...table, steps: table.steps.map(pruned), legend };
}

interface Found extends Pick<Section, 'title' | 't' | 'table'> {
  printed?: Section['printed'];
  quoted?: Rule[];
  /** The modifiers that other sections print. */
  left?: string[];
  /** The game's notes, and those of them that the sheet leaves out. */
  notes: Note[];
  omit?: string[];
}

export function wordSection(source: SheetSection, found: Found): Section {
  const { title, t, table, printed = [], quoted = [], left = [], notes, omit = [] } = found;
  const written = Object.entries(source.rules).map(([id, notes]) => ({
    term: t(`sheet.${id}.title`),
    text: t(`sheet.${id}.text`),
    notes,
  }));
  const rules = [...written, ...(table ? ruleLines(t, table, source.covers) : [])];
  const legend = table ? legendWithNotes(t, table) : [];
  const grid = table && !source.modifiers && needsGrid(table, source.across);
  const unlisted = grid ? workedIn(table, [grid.down, grid.across?.input]) : left;
  const modifiers = table ? modifierLines(t, table, unlisted) : [];
  const lists = printed.flatMap((each) => each.lists?.(t) ?? []);
  const offered = printed.flatMap(({ notes = [] }) => notes);

  const marked = [...(table ? cellNotes(table) : []), ...offered.filter(({ mark }) => mark)];
  const pointed = [rules, legend, ...[...modifiers, ...lists].map(({ lines }) => lines)]
    .flat()
    .flatMap(({ notes }) => notes);
  const general = [
    ...(table ? tablesIn(table) : [])
      .flatMap(({ notes }) => notes)
      .filter((note) => !note.modifiers?.every((id) => left.includes(id))),
    ...offered,
  ].filter(({ id }) => !marked.some((note) => note.id === id));
  const titleNotes = [...new Set([...general.map(({ id }) => id), ...source.notes])].filter(
    (id) => !pointed.includes(id) && !omit.includes(id),
  );
  const numbered = [...new Set([...titleNotes, ...pointed])].flatMap(
    (id) => notes.find((note) => note.id === id) ?? [],
  );
  return {
    id: source.id,
    title,
    subtitle: table ? subtitleOf(t, table) : '',
    t,
    source,
    table,
    rules,
    steps: table ? procedureLines(t, table) : [],
    legend,
    modifiers,
    printed,
    quoted,
    titleNotes,
    footnotes: [...marked, ...numbered].filter(({ id }, at, all) => idsOf(all).indexOf(id) === at),
  };
}
