import { z } from 'zod';
import { parseBand } from '../rules/header.ts';
import { modifierIdsOf } from '../rules/modifiers.ts';
import { isLoop } from '../rules/sequence/phases.ts';
import { under, type Complain } from './files/faults.ts';
import type { Folder } from './files/folder.ts';
import { suggest } from './files/suggest.ts';
import { readYaml } from './files/yaml.ts';
import type { ComponentRule, Game, GameWithAids } from './model.ts';
import { format, inputId, slug, word } from './schema.ts';

/** The section that gathers the notes which no other section has. */
export const OTHER_NOTES = 'notes';
const MOST_ACROSS = 12;

const valuesAcross = word.transform((band, context) => {
  const { min = NaN, max = NaN } = parseBand(band) ?? {};
  if (max >= min && max - min < MOST_ACROSS)
    return Array.from({ length: max - min + 1 }, (_, at) => min + at);
  context.addIssue(`Give up to ${MOST_ACROSS} values, as in 1..8`);
  return z.NEVER;
});

const sectionSchema = z.strictObject({
  id: slug.describe('Names the section in the address of the sheet.'),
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
  rules: z
    .record(slug, z.array(slug))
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

export const sheetSchema = z.strictObject({
  format,
  sections: z.array(sectionSchema).min(1),
  omit: z.array(slug).default([]).describe('Notes that bear on nothing on the sheet.'),
});

export type SheetSection = z.output<typeof sectionSchema>;

export interface Sheet extends Omit<z.output<typeof sheetSchema>, 'format'> {
  revision: string;
}

const defaultSections = (game: GameWithAids): SheetSection[] =>
  [
    ...game.tables.map(({ id }) => ({ id, table: id })),
    // Figures that cannot be placed would only mislead at the table.
    ...game.charts
      .filter(({ kind }) => kind !== 'scraps')
      .map(({ id }) => ({ id: `chart-${id}`, charts: [id] })),
    ...(game.sequence ? [{ id: 'turn-steps', sequence: 'steps' }] : []),
    ...(game.sequence?.phases.some(isLoop) ? [{ id: 'turn-flow', sequence: 'flow' }] : []),
  ].map((section) => sectionSchema.parse(section));

function checkNames(complain: Complain, kind: string, names: string[], known: string[]): void {
  for (const name of names.filter((each) => !known.includes(each)))
    complain([], `There is no ${kind} "${name}".`, suggest(name, known));
}

function checkSection(section: SheetSection, game: GameWithAids, complain: Complain): void {
  const { modifiers = [], across, charts, rules, notes } = section;
  const table = game.tables.find(({ id }) => id === section.table);
  const idsOf = (things: { id: string }[]): string[] => things.map(({ id }) => id);
  const check = (key: string, kind: string, names: string[], known: string[]): void =>
    checkNames(under(complain, key), kind, names, known);
  check('table', 'table', section.table ? [section.table] : [], game.tableIds);
  check('charts', 'chart', charts, idsOf(game.charts));
  check('notes', 'note', notes, idsOf(game.notes));
  check('explain', 'note', section.explain, idsOf(game.notes));
  check('rules', 'note', Object.values(rules).flat(), idsOf(game.notes));
  if (table) check('modifiers', 'modifier', modifiers, modifierIdsOf(table));
  if (table && across) check('across', 'input', [across.input], idsOf(table.inputs));
  if (across && !table?.needs)
    complain(['across'], 'Only a table of rolls needed takes "across".', 'Remove it.');
  if (section.sequence && !game.sequence)
    complain(['sequence'], 'This game has no turn sequence.', 'Write sequence.yaml first.');
  else if (section.sequence === 'flow' && !game.sequence?.phases.some(isLoop))
    complain(['sequence'], 'This turn has no loop of activations to draw.', 'Use "steps".');
  if (!section.table && !section.sequence && charts.length + Object.keys(rules).length === 0)
    complain([], `The section "${section.id}" is empty.`, 'Give it a table, charts or rules.');
}

/** Without a sheet.yaml, the sheet has every table and chart and the turn. */
export function readSheet(folder: Folder, game: GameWithAids): Sheet {
  const path = `games/${game.id}/sheet.yaml`;
  const file = folder.has(path) ? readYaml(folder, path, sheetSchema) : undefined;
  const revision = folder.revisionOf(`games/${game.id}`);
  if (!file) return { sections: defaultSections(game), omit: [], revision };
  const { sections, omit } = file.data;
  const taken = [OTHER_NOTES];
  for (const [at, section] of sections.entries()) {
    const complain = under(file.complain, 'sections', at);
    if (taken.includes(section.id))
      complain(['id'], `The name "${section.id}" is taken.`, 'Give the section another.');
    taken.push(section.id);
    checkSection(section, game, complain);
  }
  const notes = game.notes.map(({ id }) => id);
  checkNames(under(file.complain, 'omit'), 'note', omit, notes);
  return { sections, omit, revision };
}

/** The keys that each language has to give. */
export const sheetStrings = ({ sheet }: Game): string[] =>
  sheet.sections.flatMap(({ id, table, sequence, charts, rules }) => [
    ...(table || sequence || charts.length === 1 ? [] : [`sheet.sections.${id}`]),
    ...Object.keys(rules).flatMap((rule) => [`sheet.${rule}.title`, `sheet.${rule}.text`]),
  ]);

export const sheetComponents: Record<string, ComponentRule> = {};
