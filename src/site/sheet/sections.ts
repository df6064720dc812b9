/** A game's sheet in one language, worded and with its footnotes numbered. */
import { diceLabel } from '../../i18n/labels.ts';
import type { Translator } from '../../i18n/translator.ts';
import type { Game } from '../../load/model.ts';
import { OTHER_NOTES, type SheetSection } from '../../load/sheet.ts';
import { notesOf, type Chart } from '../../rules/charts.ts';
import { modifierIdsOf } from '../../rules/modifiers.ts';
import { isLoop } from '../../rules/sequence/phases.ts';
import type { Phase } from '../../rules/sequence/types.ts';
import type { Table } from '../../rules/types.ts';
import { cellNotes } from '../../widgets/table/Grid.tsx';
import { translatorOf, type GameContext } from '../context.ts';
import { chartFootnotes, flowFootnotes, phaseLines, type Footnote } from './aids.ts';
import { needsGrid, workedIn } from './needs-grid.ts';
import {
  legendWithNotes,
  modifierLines,
  ruleLines,
  type Line,
  type LineList,
} from './table-key.ts';

export interface Section {
  id: string;
  title: string;
  /** The dice, and what the columns are. */
  subtitle: string;
  t: Translator;
  source?: SheetSection;
  table?: Table;
  rules: Line[];
  legend: Line[];
  modifiers: LineList[];
  charts: Chart[];
  phases: LineList[];
  loops: Phase[];
  /** The notes that no line points to, so the title does. */
  titleNotes: string[];
  footnotes: Footnote[];
}

function titleOf(t: Translator, { id, table, sequence, charts }: SheetSection): string {
  if (t.has(`sheet.sections.${id}`)) return t(`sheet.sections.${id}`);
  if (table) return t('table.name');
  return t(sequence ? `paper.${sequence}` : `charts.${charts[0]}.name`);
}

const subtitleOf = (t: Translator, { dice, needs }: Table): string =>
  [
    dice && diceLabel(t, dice),
    !needs && t.has('table.columns') && t('paper.columns', { name: t('table.columns') }),
  ]
    .filter(Boolean)
    .join(' · ');

function modifierIds({ tables }: Game, source: SheetSection): string[] {
  const table = tables.find(({ id }) => id === source.table);
  return table ? modifierIdsOf(table) : [];
}

const leftOutOf = (game: Game, source: SheetSection): string[] =>
  modifierIds(game, source).filter((id) => source.modifiers?.includes(id) === false);

function sectionOf({ lang, game }: GameContext, source: SheetSection): Section {
  const table = game.tables.find(({ id }) => id === source.table);
  const t = translatorOf(lang, game, table?.id);
  const written = Object.entries(source.rules).map(([id, notes]) => ({
    term: t(`sheet.${id}.title`),
    text: t(`sheet.${id}.text`),
    notes,
  }));
  const rules = [...written, ...(table ? ruleLines(t, table, source.covers) : [])];
  const legend = table ? legendWithNotes(t, table) : [];
  const left = leftOutOf(game, source);
  const grid = table && !source.modifiers && needsGrid(table, source.across);
  const unlisted = grid ? workedIn(table, [grid.down, grid.across?.input]) : left;
  const modifiers = table ? modifierLines(t, table, unlisted) : [];
  const charts = source.charts.flatMap((id) => game.charts.find((each) => each.id === id) ?? []);
  const turn = game.sequence?.phases ?? [];
  const phases = source.sequence === 'steps' ? turn.map((phase) => phaseLines(t, phase)) : [];
  const loops = source.sequence === 'flow' ? turn.filter(isLoop) : [];

  const marked = [
    ...(table ? cellNotes(table) : []),
    ...charts.flatMap(chartFootnotes),
    ...loops.flatMap(flowFootnotes),
  ];
  const pointed = [rules, legend, ...[...modifiers, ...phases].map(({ lines }) => lines)]
    .flat()
    .flatMap(({ notes }) => notes);
  const general = [
    ...(table?.notes ?? []).filter((note) => !note.modifiers?.every((id) => left.includes(id))),
    ...charts.flatMap(notesOf),
  ].filter(({ id }) => !marked.some((note) => note.id === id));
  const titleNotes = [...new Set([...general.map(({ id }) => id), ...source.notes])].filter(
    (id) => !pointed.includes(id) && !game.sheet.omit.includes(id),
  );
  const numbered = [...new Set([...titleNotes, ...pointed])].flatMap(
    (id) => game.notes.find((note) => note.id === id) ?? [],
  );
  return {
    id: source.id,
    title: titleOf(t, source),
    subtitle: table ? subtitleOf(t, table) : '',
    t,
    source,
    table,
    rules,
    legend,
    modifiers,
    charts,
    phases,
    loops,
    titleNotes,
    footnotes: [...marked, ...numbered.map((note, at) => ({ ...note, mark: String(at + 1) }))],
  };
}

export function sectionsOf(context: GameContext): Section[] {
  const { game, t } = context;
  const sections = game.sheet.sections.map((source) => sectionOf(context, source));
  const placed = sections.flatMap(({ footnotes }) => footnotes.map(({ id }) => id));
  const footnotes = game.notes.filter(({ id }) => ![...placed, ...game.sheet.omit].includes(id));
  if (footnotes.length === 0) return sections;
  const empty = {
    subtitle: '',
    rules: [],
    legend: [],
    modifiers: [],
    charts: [],
    phases: [],
    loops: [],
    titleNotes: [],
  };
  return [...sections, { ...empty, id: OTHER_NOTES, title: t('paper.notes'), t, footnotes }];
}

/** A fuller copy of a section, printed when one that has the rest of its modifiers is not. */
export interface Spare {
  section: Section;
  leansOn: string[];
}

export function sparesOf(context: GameContext): Spare[] {
  const { game } = context;
  const printedIn = (source: SheetSection): string[] =>
    source.modifiers ?? modifierIds(game, source);
  return game.sheet.sections.flatMap((source) => {
    const left = leftOutOf(game, source);
    const lenders = game.sheet.sections.filter((other) =>
      printedIn(other).some((id) => left.includes(id)),
    );
    if (lenders.length === 0) return [];
    const modifiers = [source, ...lenders].flatMap(printedIn);
    const section = sectionOf(context, { ...source, modifiers });
    return { section, leansOn: lenders.map(({ id }) => id) };
  });
}

/** The sides of the paper as the author set them, before a script has measured anything. */
export function sidesOf(sections: Section[]): Section[][] {
  const sides: Section[][] = [[]];
  for (const [at, section] of sections.entries()) {
    if (at > 0 && section.source?.newSide) sides.push([]);
    sides.at(-1)?.push(section);
  }
  return sides;
}

export const marksOf = ({ footnotes }: Section, notes: string[]): string =>
  footnotes
    .filter(({ id }) => notes.includes(id))
    .map(({ mark }) => mark)
    .join(',');
