/** Drafts the files that add a chart to a content folder, as a table that builds at once. */
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { ContentError, throwErrors } from '../load/files/faults.ts';
import { Folder } from '../load/files/folder.ts';
import { readYaml } from '../load/files/yaml.ts';
import { gameSchema, readGameData } from '../load/game.ts';
import { schemaFiles } from '../load/json-schemas.ts';
import { planFor, type Rolling } from './starter/plan.ts';
import { gameFiles, tableFiles } from './starter/table-files.ts';
import { fallbackLanguage, nearestStarter, readWords } from './starter/words.ts';
import { writeDraft } from './starter/write.ts';
import type { Chart } from './types.ts';

export interface Destination extends Rolling {
  root: string;
  game: string;
  table: string;
  /** The original language, if the game is new. */
  lang?: string;
}

const SHARP = '♯';

/** A new game is likely to be written in the same language as the others. */
function usualLanguage(root: string): string {
  const folder = new Folder(root);
  const originals = folder
    .folders('games')
    .flatMap((id) => readYaml(folder, `games/${id}/game.yaml`, gameSchema)?.data.original ?? []);
  return originals[0] ?? fallbackLanguage();
}

export function draftTable(
  draft: string,
  printed: Chart,
  { root, game, table, lang: asked, ...rolling }: Destination,
): { written: string[]; notes: string[] } {
  const folder = new Folder(root);
  const path = `games/${game}`;
  const settings = `${path}/game.yaml`;
  const written = folder.has(settings) ? folder.text(settings) : undefined;
  const existing = written ? readYaml(folder, settings, gameSchema)?.data : undefined;
  throwErrors(folder.faults);
  const lang = existing?.original ?? asked ?? usualLanguage(root);
  const words = readWords(lang);
  const sharps = printed.cells.flat().some((cell) => cell.includes('#'));
  const chart = {
    ...printed,
    cells: printed.cells.map((row) => row.map((cell) => cell.replaceAll('#', SHARP))),
  };
  const plan = planFor(chart, { ...rolling, taken: existing?.legend.map(({ code }) => code) });
  const target = { game, table, lang };
  const files = new Map([
    ...(existing ? [] : gameFiles(target, words)),
    ...tableFiles(chart, plan, target, words),
  ]);
  const schemas = [...schemaFiles()].filter(([file]) => !folder.has(file));
  writeDraft(draft, new Map([[settings, written ?? ''], ...files, ...schemas]));
  const trial = new Folder(draft);
  readGameData(trial, game);
  if (existing) rmSync(join(draft, settings));
  const faults = trial.faults.filter(
    ({ file, severity }) => severity === 'error' && files.has(file),
  );
  if (faults.length > 0) {
    throw new ContentError(
      faults.map((fault) => ({ ...fault, mend: `Nothing was written. ${fault.mend}` })),
    );
  }
  const closed = [chart.columns, chart.rows].some(
    ({ kind, open }) => kind !== 'names' && open.length < 2,
  );
  const notes = [
    ...plan.notes,
    closed &&
      `Past the ends of the chart the table gives no result. To settle an end, set "below" or "above" in ${path}/tables/${table}.yaml to nearest, or to { result: CODE }.`,
    sharps && `In a legend, # stands for a number, so the chart's own # is stored as ${SHARP}.`,
    asked &&
      asked !== lang &&
      `The game's original language is ${lang}, so the page is in ${lang}.`,
    !lang.startsWith(nearestStarter(lang)) &&
      `There are no starter words in ${lang}, so they are in ${nearestStarter(lang)}: translate them.`,
  ];
  return { written: [...files.keys()], notes: notes.filter((note) => typeof note === 'string') };
}
