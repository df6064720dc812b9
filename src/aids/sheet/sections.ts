/** A game's sheet in one language, worded, and with the notes that bear on each section. */
import type { Footnote, Printable } from '../../core/book/aid.ts';
import { notesOfRule } from '../../core/book/marks.ts';
import { idsOf, pageOf, type Game } from '../../core/book/model.ts';
import { splitName } from '../../core/book/parts.ts';
import { bookOf, rulesOf, type Rule } from '../../core/book/rules.ts';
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
import { modifierIdsOf, tablesIn } from '../../core/tables/steps/parts.ts';
import type { Note, Table } from '../../core/tables/types.ts';
import { currentContent, translatorOf, type GameContext } from '../../ui/context.ts';
import { cellNotes } from '../../ui/grid/Grid.tsx';
import type { SheetSection } from './load.ts';
import { needsGrid } from './needs-grid.ts';
import { OTHER_NOTES, printedIn, SHEET, sheetOf } from './printables.ts';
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

/** One that a printing has dropped is left out. */
function quotedIn({ lang, game }: GameContext, { text }: SheetSection): Rule[] {
  const content = currentContent();
  const own = pageOf(game, lang, SHEET);
  const written = own ? rulesOf(content, game, lang, own) : [];
  return text
    .map(splitName)
    .flatMap(
      ([slug, anchor]) =>
        (slug === SHEET
          ? written.find((rule) => rule.anchor === anchor)
          : bookOf(content, game, lang).pages.get(slug)?.get(anchor)) ?? [],
    );
}

function titleOf(
  t: Translator,
  { id, table }: SheetSection,
  printed: Printable[],
  quoted: Rule[],
): string {
  if (t.has(`sheet.sections.${id}`)) return t(`sheet.sections.${id}`);
  if (table) return t('table.name');
  const figure = printed.find(({ key }) => key === 'sequence') ?? printed[0];
  if (figure) return t(figure.title);
  // One rule gives its heading, and several that of the rule above them, or else their pages' titles.
  const names = quoted.map(({ heading, parent }) => (quoted[1] && parent?.heading) || heading);
  const pages = quoted.map(({ page }) => page.title);
  return [...new Set(new Set(names).size > 1 ? pages : names)].join(' · ');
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

function modifierIds({ tables }: Game, source: SheetSection): string[] {
  const table = tables.find(({ id }) => id === source.table);
  return table ? modifierIdsOf(table) : [];
}

const leftOutOf = (game: Game, source: SheetSection): string[] =>
  modifierIds(game, source).filter((id) => source.modifiers?.includes(id) === false);

/** The table with no more than the names of those that it leads to and that have sections of their own. */
function withoutRepeats(game: Game, table: Table): Table {
  const pruned = (step: Step): Step =>
    step.kind !== 'call'
      ? step
      : {
          ...step,
          table: sheetOf(game).sections.some((section) => section.table === step.table.id)
            ? { ...step.table, steps: [], legend: [], notes: [] }
            : withoutRepeats(game, step.table),
        };
  if (!tablesIn(table)[1]) return table;
  const legend = table.legend.map((entry) => ({ ...entry, steps: entry.steps?.map(pruned) }));
  return { ...table, steps: table.steps.map(pruned), legend };
}

function sectionOf({ lang, game }: GameContext, source: SheetSection): Section {
  const whole = game.tables.find(({ id }) => id === source.table);
  const table = whole && withoutRepeats(game, whole);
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
  const printed = printedIn(game, source);
  const quoted = quotedIn({ lang, game, t }, source);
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
    (id) => !pointed.includes(id) && !sheetOf(game).omit.includes(id),
  );
  const numbered = [...new Set([...titleNotes, ...pointed])].flatMap(
    (id) => game.notes.find((note) => note.id === id) ?? [],
  );
  return {
    id: source.id,
    title: titleOf(t, source, printed, quoted),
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

const hasContent = ({ table, rules, printed, quoted }: Section): boolean =>
  Boolean(table ?? rules[0] ?? printed[0] ?? quoted[0]);

/** A quoted rule and its sub-rules print their notes where they stand. */
function notesUnder({ lang, game, t }: GameContext, top: Rule): Note[] {
  if (game.notes.length === 0) return [];
  const isUnder = (rule?: Rule): boolean =>
    !!rule && (rule.anchor === top.anchor || isUnder(rule.parent));
  return rulesOf(currentContent(), game, lang, top.page)
    .filter(isUnder)
    .flatMap(({ page, anchor }) => notesOfRule(game, t, page.slug, anchor));
}

export function sectionsOf(context: GameContext): Section[] {
  const { game, t } = context;
  const sections = sheetOf(game)
    .sections.map((source) => sectionOf(context, source))
    .filter(hasContent);
  if (sections.length === 0) return [];
  const placed = sections.flatMap(({ footnotes, quoted }) =>
    idsOf([...footnotes, ...quoted.flatMap((rule) => notesUnder(context, rule))]),
  );
  const footnotes = game.notes.filter(({ id }) => ![...placed, ...sheetOf(game).omit].includes(id));
  if (footnotes.length === 0) return sections;
  const empty = {
    subtitle: '',
    rules: [],
    steps: [],
    legend: [],
    modifiers: [],
    printed: [],
    quoted: [],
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
  const modifiersIn = (source: SheetSection): string[] =>
    source.modifiers ?? modifierIds(game, source);
  return sheetOf(game).sections.flatMap((source) => {
    const left = leftOutOf(game, source);
    const lenders = sheetOf(game).sections.filter((other) =>
      modifiersIn(other).some((id) => left.includes(id)),
    );
    if (lenders.length === 0) return [];
    const modifiers = [source, ...lenders].flatMap(modifiersIn);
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
