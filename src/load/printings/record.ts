/** `printings.json`, which keeps each book of a game as it was imported. */
import { z } from 'zod';
import type { Printing } from '../../core/book/printings.ts';
import type { Folder } from '../../core/files/folder.ts';
import { readJson } from '../../core/files/yaml.ts';

const FORMAT = 1;

const id = z.string().regex(/^([a-z\d-]+#[a-z\d-]*)?$/);
const flag = z.boolean().optional();
const ruleSchema = z.strictObject({
  id,
  parent: id.optional(),
  was: id.optional(),
  isDoubtful: flag,
  isMoved: flag,
  isReworded: flag,
  isMade: flag,
  blocks: z.array(z.string()),
  words: z.string(),
});
const recordSchema = z.strictObject({
  format: z.literal(FORMAT, 'This file needs a newer Vademecum'),
  books: z.array(
    z.array(z.strictObject({ label: z.string().optional(), rules: z.array(ruleSchema) })),
  ),
});

export const printingsFile = (game: string): string => `games/${game}/printings.json`;

/** Each book's printings, the oldest first. */
export const readPrintings = (folder: Folder, game: string): Printing[][] =>
  (folder.has(printingsFile(game)) && readJson(folder, printingsFile(game), recordSchema)?.books) ||
  [];

/** One line for each rule. */
export const printingsText = (books: Printing[][]): string =>
  `${JSON.stringify({ format: FORMAT, books }).replace(/(?<=[[,])(?={"id":)/g, '\n')}\n`;
