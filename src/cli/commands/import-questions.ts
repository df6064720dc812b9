import { join, relative } from 'node:path';
import { AIDS } from '../../aids/list.ts';
import { ADDENDUM_KINDS } from '../../core/book/addenda.ts';
import { bookOf } from '../../core/book/rules.ts';
import { idsOf } from '../../core/book/model.ts';
import { throwErrors } from '../../core/files/faults.ts';
import { suggest } from '../../core/files/suggest.ts';
import { ChartError, COPY_OUT, LIMITS } from '../../core/importer/types.ts';
import { numberingFor } from '../../load/books/language.ts';
import { readContent } from '../../load/content.ts';
import { addendaFile, draftAddenda } from '../../load/questions/add.ts';
import { rowsOf, type Row, type SheetReading } from '../../load/questions/rows.ts';
import { readQuestionSheets } from '../../load/questions/sheets.ts';
import { kindOf } from '../../load/questions/words.ts';
import type { Draft } from '../../load/starter/table-files.ts';
import { bundledLocales, readLocales } from '../../load/text/locales.ts';
import { counted } from '../columns.ts';
import { defineCommand, Failure, UsageError } from '../command.ts';
import { folderToWrite } from '../content-folder.ts';
import { openBundled, openFolder, readFolder } from '../disk.ts';
import { checkLanguageTag, IMPORT_OPTIONS, readingOptions } from '../import-options.ts';
import { addFiles } from '../output/add-files.ts';
import { readBytes, within } from '../spreadsheet.ts';

/** The readers are those of `import`, and speak of a chart. */
function reworded(error: unknown): never {
  if (!(error instanceof ChartError)) throw error;
  const mend = error.mend === COPY_OUT ? 'Split it, and import each part.' : error.mend;
  throw new ChartError(error.message, ofSheet(mend));
}
const ofSheet = (mend: string): string => mend.replace('the chart', 'the sheet');

function tally(rows: Row[]): string {
  const count = (wanted: Row['kind']): number => rows.filter(({ kind }) => kind === wanted).length;
  const errata = `${count('erratum')} ${count('erratum') === 1 ? 'erratum' : 'errata'}`;
  return `${counted(count('question'), 'question')}, ${errata} and ${counted(count('house-rule'), 'house rule')}`;
}

export default defineCommand({
  summary: 'Hang the questions, errata and house rules of a spreadsheet on the rules of a game.',
  usage: 'import-questions FILE --into GAME [--lang TAG]',
  details: `FILE is XLSX, CSV or tabbed text of up to ${LIMITS.lines} lines, or - for standard input. Its columns are\nsuch as Rule, Kind, Question, Answer and Source. What the game has already stays as it is.`,
  positionals: [1, 1],
  options: {
    into: { type: 'string', value: 'GAME', help: 'The game that has the rules.' },
    lang: { type: 'string', value: 'TAG', help: "The rows' language, if not the game's original." },
    kind: {
      type: 'string',
      value: 'KIND',
      help: `What the rows that do not say are: ${ADDENDUM_KINDS.join(', ')}.`,
    },
    encoding: IMPORT_OPTIONS.encoding,
  },
  async run(args, context) {
    const {
      values: { into: id, lang: asked, kind: typedKind = '', encoding },
      positionals: [file = ''],
    } = args;
    if (!id) throw new UsageError('Name the game, as in --into my-game.');
    const kind = kindOf(typedKind);
    if (typedKind && !kind)
      throw new UsageError(
        `--kind cannot be "${typedKind}". ${suggest(typedKind, ADDENDUM_KINDS)}`,
      );
    const root = folderToWrite(args, context);
    const notes: string[] = [];
    const options = readingOptions({ encoding });
    const sheets = await within(file, async () =>
      readQuestionSheets(await readBytes(file), options.encoding, notes).catch(reworded),
    );

    const { games, faults } = readFolder(root, { allowCode: true });
    const original = games.find((game) => game.id === id)?.original;
    if (!original) {
      throwErrors(faults.filter((fault) => fault.file.startsWith(`games/${id}/`)));
      throw new UsageError(`There is no game "${id}". ${suggest(id, idsOf(games))}`);
    }
    const lang = asked ? checkLanguageTag(asked) : original;
    let [rows, added, written]: [Row[], Row[], string[]] = [[], [], []];

    function draft(): Draft {
      const [folder, bundled] = [openFolder(root, { allowCode: true }), openBundled()];
      const content = readContent(folder, bundled, AIDS);
      const game = content.games.find((each) => each.id === id);
      // A fault may hide a rule, or what was imported before.
      const hides = (path: string): boolean =>
        [original, lang].some((each) => path.startsWith(`games/${id}/${each}/`));
      throwErrors(content.faults.filter((fault) => !game || hides(fault.file)));
      if (!game) return new Map();
      const reading: SheetReading = {
        file,
        rules: bookOf(content, game, lang).rules,
        numbering: numberingFor(undefined, [...bundledLocales(bundled), ...readLocales(folder)]),
        kind,
        faults: [],
        notes,
      };
      rows = sheets.flatMap((sheet) => rowsOf(sheet, reading));
      throwErrors(reading.faults.map((fault) => ({ ...fault, mend: ofSheet(fault.mend) })));
      if (rows.length === 0) throw new Failure([`${file} has no row to add.`, ...notes].join('\n'));
      if (!game.wordings.has(lang)) notes.push(`The game had nothing in ${lang} until now.`);
      const drafted = draftAddenda(rows, { folder, game, lang }, notes);
      [added, written] = [drafted.added, [...drafted.draft.keys()]];
      return drafted.draft;
    }
    const refusal = (taken: string[]): Error =>
      new Failure(`${taken.join(', ')} is a link or a folder, so nothing was written.`);
    await addFiles(root, draft, refusal, addendaFile(id, lang));

    const { print } = context;
    print(added.length > 0 ? `Added ${tally(added)}, in ${lang}.` : 'Nothing is new.');
    if (rows.length > added.length)
      print(`The game has ${counted(rows.length - added.length, 'row')} already.`);
    for (const note of notes) print(`Note: ${note}`);
    if (written.length > 0)
      print(
        `\nWrote:\n${written.map((path) => `  ${relative('.', join(root, path))}`).join('\n')}`,
      );
    return 0;
  },
});
