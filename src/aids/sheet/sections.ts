/** A game's sheet in one language: its sections, with the rules that they quote. */
import type { Printable } from '../../core/book/aid.ts';
import { notesOfRule } from '../../core/book/marks.ts';
import { idsOf, pageOf, type Game } from '../../core/book/model.ts';
import { splitName } from '../../core/book/parts.ts';
import { bookOf, rulesOf, type Rule } from '../../core/book/rules.ts';
import type { Translator } from '../../core/i18n/translator.ts';
import { modifierIdsOf } from '../../core/tables/steps/parts.ts';
import type { Note } from '../../core/tables/types.ts';
import { currentContent, translatorOf, type GameContext } from '../../ui/context.ts';
import type { SheetSection } from './load.ts';
import { OTHER_NOTES, printedIn, SHEET, sheetOf } from './printables.ts';
import { withoutRepeats, wordSection, type Section } from './section.ts';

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

function modifierIds({ tables }: Game, source: SheetSection): string[] {
  const table = tables.find(({ id }) => id === source.table);
  return table ? modifierIdsOf(table) : [];
}

const leftOutOf = (game: Game, source: SheetSection): string[] =>
  modifierIds(game, source).filter((id) => source.modifiers?.includes(id) === false);

function sectionOf({ lang, game }: GameContext, source: SheetSection): Section {
  const { sections, omit } = sheetOf(game);
  const whole = game.tables.find(({ id }) => id === source.table);
  const table = whole && withoutRepeats(whole, sections);
  const t = translatorOf(lang, game, table?.id);
  const [printed, quoted] = [printedIn(game, source), quotedIn({ lang, game, t }, source)];
  const title = titleOf(t, source, printed, quoted);
  const left = leftOutOf(game, source);
  return wordSection(source, { title, t, table, printed, quoted, left, notes: game.notes, omit });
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
