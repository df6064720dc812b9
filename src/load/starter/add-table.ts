/** Drafts the files that add a chart to a content folder, as a table that builds at once. */
import { yearsOf } from '../../core/importer/plan/axes.ts';
import { draftOf, SHARP, withSharps } from '../../core/importer/plan/draft.ts';
import { planFor, type Plan, type Settled } from '../../core/importer/plan/plan.ts';
import type { PrintedChart } from '../../core/importer/types.ts';
import { ContentError, throwErrors } from '../../core/files/faults.ts';
import { filesFrom, Folder } from '../../core/files/folder.ts';
import { readYaml } from '../../core/files/yaml.ts';
import type { Aid } from '../aid.ts';
import { gameSchema, readGameData } from '../game.ts';
import { schemaFiles } from '../json-schemas.ts';
import { gameFiles, tableFiles, titleOf, type Draft } from './table-files.ts';
import { fallbackLanguage, nearestStarter, readStarterWords } from './words.ts';

export interface Destination extends Omit<Settled, 'taken' | 'date'> {
  game: string;
  table: string;
  /** The original language, if the game is new. */
  lang?: string;
}

/** A new game is likely to be written in the same language as the others. */
function usualLanguage({ files }: Folder, bundled: Folder): string {
  // Their faults are not this import's.
  const folder = new Folder(files);
  const originals = folder
    .folders('games')
    .flatMap((id) => readYaml(folder, `games/${id}/game.yaml`, gameSchema)?.data.original ?? []);
  return originals[0] ?? fallbackLanguage(bundled);
}

export function draftTable(
  printed: PrintedChart,
  { game, table, lang: asked, ...settled }: Destination,
  folder: Folder,
  bundled: Folder,
  aids: Aid[],
): { draft: Draft; written: string[]; notes: string[]; plan: Plan } {
  const path = `games/${game}`;
  const settings = `${path}/game.yaml`;
  const written = folder.has(settings) ? folder.text(settings) : undefined;
  const existing = written ? readYaml(folder, settings, gameSchema)?.data : undefined;
  throwErrors(folder.faults);
  const lang = existing?.original ?? asked ?? usualLanguage(folder, bundled);
  const starter = nearestStarter(bundled, lang);
  const words = readStarterWords(bundled, lang);
  const coded = withSharps(printed);
  const inputs = Object.entries(existing?.inputs ?? {});
  const plan = planFor(coded, {
    ...settled,
    taken: {
      codes: existing?.legend.map(({ code }) => code) ?? [],
      inputs: inputs.map(([id]) => id),
    },
    date: inputs.find(([, { type }]) => type === 'month')?.[0],
  });
  const chart = plan.answer === 'code' ? coded : printed;
  const sharps = chart === coded && printed.cells.flat().some((cell) => cell.includes('#'));
  const target = { game, lang };
  const drafted = draftOf(chart, plan, { id: table, name: titleOf(table) }, words);
  const files = new Map([
    ...(existing ? [] : gameFiles(target, words)),
    ...tableFiles(drafted, target, words),
  ]);
  const schemas = [...schemaFiles(aids)].filter(([file]) => !folder.has(file));
  const trial = new Folder(filesFrom([[settings, written ?? ''], ...files]));
  readGameData(trial, game);

  const faults = trial.faults.filter(
    ({ file, severity }) => severity === 'error' && files.has(file),
  );
  if (faults.length > 0) {
    throw new ContentError(
      faults.map((fault) => ({ ...fault, mend: `Nothing was written. ${fault.mend}` })),
    );
  }
  const closed = drafted.notes.some(({ id }) => id === `${table}-ends`);
  const dated = !plan.date && [chart.columns, chart.rows].some(({ kind }) => kind === 'months');
  const notes = [
    ...plan.notes,
    closed &&
      `Past the ends of the chart the table gives no result. To settle an end, set "below" or "above" in ${path}/tables/${table}.yaml to nearest, or to { result: CODE }.`,
    dated && `The years are a guess: ${yearsOf(chart)}. Edit "years" if that is wrong.`,
    plan.modifiers.some(({ guess }) => guess) &&
      `Players see each guessed modifier as doubtful, until you delete the note "${table}-modifiers".`,
    sharps && `In a legend, # stands for a number, so the chart's own # is stored as ${SHARP}.`,
    asked &&
      asked !== lang &&
      `The game's original language is ${lang}, so the page is in ${lang}.`,
    !lang.startsWith(starter) &&
      `There are no starter words in ${lang}, so they are in ${starter}: translate them.`,
  ];
  return {
    draft: new Map([...files, ...schemas]),
    plan,
    written: [...files.keys()],
    notes: notes.filter((note) => typeof note === 'string'),
  };
}
