/** A game's reference sheet, from its sheet.yaml and sheet.mdx. */
import { hash } from 'node:crypto';
import { z } from 'zod';
import { idsOf, pageOf, type Game, type Page } from '../../core/book/model.ts';
import { BOOKMARKS } from '../../core/book/papers.ts';
import { nameOf } from '../../core/book/parts.ts';
import { under, type Complain } from '../../core/files/faults.ts';
import type { Folder } from '../../core/files/folder.ts';
import { format, inputId, slug, word } from '../../core/files/schema.ts';
import { expectKnown } from '../../core/files/suggest.ts';
import { readYaml } from '../../core/files/yaml.ts';
import { range } from '../../core/maps.ts';
import { parseBand } from '../../core/tables/header.ts';
import { modifierIdsOf } from '../../core/tables/steps/parts.ts';
import type { Aid } from '../../load/aid.ts';
import { checkQuotes, type Quoted } from './check-quotes.ts';
import { OTHER_NOTES, printablesOf, SHEET } from './printables.ts';

const MOST_ACROSS = 12;
const MOST_QUOTED = 200;

const valuesAcross = word.transform((band, context) => {
  const { min = NaN, max = NaN } = parseBand(band) ?? {};
  if (max >= min && max - min < MOST_ACROSS) return range(min, max);
  context.addIssue(`Give up to ${MOST_ACROSS} values, as in 1..8`);
  return z.NEVER;
});

const sectionSchema = z.strictObject({
  id: slug.describe('Names the section in the address of the sheet.'),
  title: z
    .never('A title is words, so give it among each language’s strings, as sheet.sections.<id>')
    .optional(),
  table: slug.optional().describe('A table, printed with its legend, modifiers and notes.'),
  modifiers: z
    .array(slug)
    .optional()
    .describe('Print only these, where other chosen sections print the rest.'),
  across: z
    .strictObject({ input: inputId, values: valuesAcross })
    .optional()
    .describe('The columns of a table that is viewed as rolls needed.'),
  charts: z.array(slug).default([]).describe('Charts, with a blank box for each lost figure.'),
  sequence: z.enum(['steps', 'flow']).optional().describe('The turn, as a list or a flow chart.'),
  text: z
    // To YAML, 15.10 is 15.1.
    .array(z.string("Give its id, or its number in quotes, as in '15.10'"))
    .max(MOST_QUOTED, `Give up to ${MOST_QUOTED} rules. Each brings its sub-rules`)
    .default([])
    .describe('Rules by their page#anchor, and parts of sheet.mdx by sheet#anchor.'),
  wide: z.boolean().default(false).describe('Set its text across the side, not in columns.'),
  rules: z
    .record(slug, z.array(slug), {
      error: ({ input }) =>
        Array.isArray(input) ? 'List rules of the book under "text"' : undefined,
    })
    .default({})
    .describe('Rules in brief, each with the notes that bear on it.'),
  covers: z
    .array(z.enum(['edges', 'requires', 'specials']))
    .default([])
    .describe("The table's own lines that the rules in brief replace."),
  notes: z.array(slug).default([]).describe('Notes on the section as a whole.'),
  explain: z
    .array(slug)
    .default([])
    .describe('Notes to print with their text, not the title alone.'),
  newSide: z.boolean().default(false).describe('Start a new side of the paper here.'),
});

const sheetSchema = z.strictObject({
  format,
  sections: z.array(sectionSchema).min(1),
  omit: z.array(slug).default([]).describe('Notes that bear on nothing on the sheet.'),
});

export type SheetSection = z.output<typeof sectionSchema>;

export interface Sheet extends Omit<z.output<typeof sheetSchema>, 'format'> {
  revision: string;
}

const headingsOf = (game: Game): Page['headings'] =>
  pageOf(game, game.original, SHEET)?.headings ?? [];

/** The headings of sheet.mdx, each after those that it stands under. */
const trailsOf = (game: Game): Page['headings'][] =>
  headingsOf(game).reduce<Page['headings'][]>((trails, heading) => {
    const above = trails.at(-1)?.filter(({ depth }) => depth < heading.depth) ?? [];
    return [...trails, [...above, heading]];
  }, []);

function defaultSections(game: Game): SheetSection[] {
  const offered = printablesOf(game).filter(({ section }) => section);
  const charts = offered
    .filter(({ key }) => key === 'charts')
    .sort((left, right) => (left.name < right.name ? -1 : 1));
  return [
    ...game.tables.map(({ id }) => ({ id, table: id })),
    ...charts.map(({ section, name }) => ({ id: section, charts: [name] })),
    ...offered.flatMap(({ section, key, name }) =>
      key === 'sequence' ? { id: section, sequence: name } : [],
    ),
    ...trailsOf(game).flatMap(([top, under]) =>
      top && !under ? { id: `text-${top.id}`, text: [nameOf(SHEET, top.id)] } : [],
    ),
  ].map((section) => sectionSchema.parse(section));
}

/** Names the state of all of a game's files, the same on every machine and date. */
function revisionOf({ texts }: Folder, { id }: Game): string {
  const own = [...texts]
    .filter(([file]) => file.startsWith(`games/${id}/`))
    .map(([file, text]) => `${file}\n${text.replaceAll('\r\n', '\n')}`);
  return hash('sha256', JSON.stringify(own.sort())).slice(0, 7);
}

function checkSection(section: SheetSection, game: Game, complain: Complain): void {
  const { modifiers = [], across, charts, text, rules, notes } = section;
  const table = game.tables.find(({ id }) => id === section.table);
  const offered = (wanted: string): string[] =>
    printablesOf(game).flatMap(({ key, name }) => (key === wanted ? name : []));
  const check = (key: string, kind: string, names: string[], known: string[]): void =>
    names.forEach((name) => expectKnown(under(complain, key), kind, name, known));
  check('table', 'table', section.table ? [section.table] : [], game.tableIds);
  check('charts', 'chart', charts, offered('charts'));
  check('notes', 'note', notes, idsOf(game.notes));
  check('explain', 'note', section.explain, idsOf(game.notes));
  check('rules', 'note', Object.values(rules).flat(), idsOf(game.notes));
  if (table) check('modifiers', 'modifier', modifiers, modifierIdsOf(table));
  if (table && across) check('across', 'input', [across.input], idsOf(table.inputs));
  if (across && !table?.needs)
    complain(['across'], 'Only a table of rolls needed takes "across".', 'Remove it.');
  if (section.sequence && offered('sequence').length === 0)
    complain(['sequence'], 'This game has no turn sequence.', 'Write sequence.yaml first.');
  if (
    !section.table &&
    !section.sequence &&
    [...charts, ...text, ...Object.keys(rules)].length === 0
  )
    complain(
      [],
      `The section "${section.id}" is empty.`,
      'Give it a table, charts, text or rules.',
    );
}

/** sheet.mdx is no page, so what no section takes from it is seen nowhere. */
function checkText(folder: Folder, game: Game, sections: SheetSection[]): void {
  const quoted = sections.flatMap(({ text }) => text);
  const trails = trailsOf(game);
  const isShown = (trail: Page['headings']): boolean =>
    trail.some(({ id }) => quoted.includes(nameOf(SHEET, id)));
  for (const heading of headingsOf(game))
    if (!trails.some((trail) => trail.includes(heading) && isShown(trail)))
      folder.report(
        { file: `games/${game.id}/${game.original}/${SHEET}.mdx`, line: heading.line },
        `No section of the sheet has "${heading.text}", so it is not printed.`,
        `Add one to sheet.yaml, as in { id: ${heading.id}, text: [${nameOf(SHEET, heading.id)}] }.`,
        'warning',
      );
}

/** Without a sheet.yaml, the sheet has every table and chart, the turn and all of sheet.mdx. */
function readSheet(folder: Folder, game: Game): Sheet & { quotes?: Quoted[] } {
  const path = `games/${game.id}/sheet.yaml`;
  const file = folder.has(path) ? readYaml(folder, path, sheetSchema) : undefined;
  const revision = revisionOf(folder, game);
  if (!file) return { sections: defaultSections(game), omit: [], revision };
  const { sections, omit } = file.data;
  const taken = [OTHER_NOTES, BOOKMARKS];
  for (const [at, section] of sections.entries()) {
    const complain = under(file.complain, 'sections', at);
    if (taken.includes(section.id))
      complain(['id'], `The name "${section.id}" is taken.`, 'Give the section another.');
    taken.push(section.id);
    checkSection(section, game, complain);
  }
  for (const note of omit)
    expectKnown(under(file.complain, 'omit'), 'note', note, idsOf(game.notes));
  checkText(folder, game, sections);
  const quotes = sections.flatMap(({ text }, at) =>
    text.map((id, nth) => {
      const keys = ['sections', at, 'text', nth];
      return { id, file: path, path: keys, place: file.placeOf(keys) };
    }),
  );
  return { sections, omit, revision, quotes };
}

const namesItself = ({ table, sequence, charts, text }: SheetSection): boolean =>
  Boolean(table ?? sequence ?? text[0]) || charts.length === 1;

/** The keys that each language has to give. */
const stringsOf = (sheet: Sheet): string[] =>
  sheet.sections.flatMap((section) => [
    ...(namesItself(section) ? [] : [`sheet.sections.${section.id}`]),
    ...Object.keys(section.rules).flatMap((rule) => [`sheet.${rule}.title`, `sheet.${rule}.text`]),
  ]);

export default {
  id: SHEET,
  schemas: { sheet: sheetSchema },
  reserved: true,
  takesText: true,
  read({ folder, game }) {
    const { quotes, ...sheet } = readSheet(folder, game);
    const isEmpty = sheet.sections.length === 0 && !pageOf(game, game.original, SHEET);
    return {
      data: sheet,
      strings: stringsOf(sheet),
      ...(quotes?.[0] && {
        rules: quotes,
        finish: (content) => checkQuotes(folder, content, game, quotes),
      }),
      page: { forPaper: true, isEmpty },
    };
  },
} satisfies Aid;
