import { readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { AIDS } from '../../aids/list.ts';
import { ContentError, throwErrors } from '../../core/files/faults.ts';
import { chartsIn } from '../../load/books/charts.ts';
import { languageOf, numberingFor } from '../../load/books/language.ts';
import { BookError, LIMITS, type Manuscript } from '../../load/books/manuscript.ts';
import { dropUnusablePictures } from '../../load/books/pictures.ts';
import { readBook } from '../../load/books/read.ts';
import { findingsOf } from '../../load/books/findings.ts';
import { plainRules, sectionsOfBook, structureOf } from '../../load/books/structure.ts';
import { readContent } from '../../load/content.ts';
import { draftBook, hasBook, type AddedBook } from '../../load/starter/add-book.ts';
import { fallbackLanguage } from '../../load/starter/words.ts';
import { bundledLocales, readLocales } from '../../load/text/locales.ts';
import { reportOf } from '../book-report.ts';
import { defineCommand, Failure, UsageError } from '../command.ts';
import { asWord, folderToWrite } from '../content-folder.ts';
import { isInside, openBundled, openFolder } from '../disk.ts';
import { checkGameId, checkLanguageTag } from '../import-options.ts';
import { addFiles, inTheWay } from '../output/add-files.ts';

/** A book from a stranger must not publish the rest of the disk, by a path or by a link. */
function fileBeside(book: string, path: string): Uint8Array | undefined {
  try {
    const folder = realpathSync(dirname(book));
    const real = realpathSync(resolve(folder, path));
    const stats = statSync(real);
    const isFit = stats.isFile() && stats.size <= LIMITS.megabytes * 2 ** 20;
    return isFit && isInside(real, folder) ? readFileSync(real) : undefined;
  } catch {
    return undefined;
  }
}

async function readManuscript(file: string, progress: (text: string) => void): Promise<Manuscript> {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats) throw new Failure(`There is no file ${file}.`);
  if (!stats.isFile()) throw new Failure(`${file} is not a file. Name the book's own file.`);
  try {
    if (stats.size > LIMITS.megabytes * 2 ** 20)
      throw new BookError(
        `The file is larger than ${LIMITS.megabytes} MB.`,
        'Save it with smaller pictures.',
      );
    progress(`Reading ${basename(file)}…`);
    const beside = (path: string) => fileBeside(file, path);
    const numbering = numberingFor(undefined, [...bundledLocales(openBundled())]);
    const bytes = readFileSync(file);
    return await readBook(basename(file), { bytes, beside, progress, numbering });
  } catch (error) {
    if (!(error instanceof BookError)) throw error;
    throw new ContentError([{ file, severity: 'error', found: error.message, mend: error.mend }]);
  }
}

export default defineCommand({
  summary: 'Read a rulebook, and add its chapters to a game.',
  usage: 'import-book FILE (--into GAME [--lang TAG] | --json)',
  details: `FILE is Word (.docx), PDF, HTML, Markdown or plain text, of up to ${LIMITS.megabytes} MB and ${LIMITS.pages} pages.\nNo page of the game is replaced.`,
  positionals: [1, 1],
  options: {
    into: { type: 'string', value: 'GAME', help: 'The game to add it to. A new game is created.' },
    lang: { type: 'string', value: 'TAG', help: "The book's language, in place of a guess." },
    json: { type: 'boolean', help: 'Print { rules: [{ number, title, text }] }. Write nothing.' },
  },
  async run(args, context) {
    const {
      values,
      positionals: [file = ''],
    } = args;
    const { print, log } = context;
    if (!values.into === !values.json)
      throw new UsageError(
        'Give either --into GAME, to write its pages, or --json, to see its rules.',
      );
    const id = values.into && checkGameId(values.into);
    const asked = values.lang && checkLanguageTag(values.lang);
    const root = id && folderToWrite(args, context);

    const manuscript = await readManuscript(file, log);
    const bundled = openBundled();
    const locales = [
      ...bundledLocales(bundled),
      ...(root ? readLocales(openFolder(root, {}, ['locales'])) : []),
    ];
    const [told, source] = asked
      ? [asked]
      : (languageOf(manuscript, basename(file), locales) ?? []);
    let lang = told ?? fallbackLanguage(bundled);
    const words = numberingFor(lang, locales);
    if (id) await dropUnusablePictures(manuscript);
    log('Finding its rules…');
    const book = structureOf(manuscript, words);
    const sections = sectionsOfBook(book);
    if (sections.length === 1 && book.root.blocks.length === 0)
      throw new Failure([`There is no text in ${file}.`, ...book.remarks].join('\n'));
    if (!id || !root) {
      print(JSON.stringify({ rules: plainRules(book) }));
      for (const remark of book.remarks) log(remark);
      return 0;
    }

    log('Writing its pages…');
    const findings = findingsOf(sections, words);
    const charts = await chartsIn(sections);
    let added: AddedBook | undefined;
    const settings = `games/${id}/game.yaml`;
    function draft(): AddedBook['draft'] {
      const folder = openFolder(root as string, {}, ['games', 'locales', 'schemas']);
      const { games, faults } = readContent(folder, bundled, AIDS);
      const game = games.find((each) => each.id === id);
      if (!game && folder.has(settings))
        throwErrors(faults.filter((fault) => fault.file.startsWith(`games/${id}/`)));
      if (
        game &&
        told &&
        game.original !== told &&
        (asked || !game.original.startsWith(`${told}-`))
      )
        throw new Failure(
          `The original of ${id} is in ${game.original}, and this book is in ${told}. Nothing was written.\nA translation cannot be imported yet: give the book a game of its own.${asked ? '' : ` If it is in ${game.original}, add --lang ${game.original}.`}`,
        );
      if (game && hasBook(game, book))
        throw new Failure(
          `The game ${id} already has this book, or another printing of it. Nothing was written.\nTo import it afresh, name another game with --into.`,
        );
      lang = game?.original ?? lang;
      const { pictures } = manuscript;
      added = draftBook(
        { id: id as string, lang, book, pictures, charts, games },
        folder,
        bundled,
        AIDS,
      );
      return added.draft;
    }
    await addFiles(root, draft, inTheWay('Move it away, or give the game another name.'), settings);
    const { content: named } = values as { content?: string };
    const flag = named === undefined ? '' : ` --content ${asWord(named)}`;
    const language = asked
      ? lang
      : source
        ? `${lang}, going by ${source}`
        : `${lang}, for want of any sign`;
    if (added)
      print(
        reportOf({
          id,
          root,
          flag,
          lang,
          language,
          sections,
          findings,
          added,
          remarks: book.remarks,
        }),
      );
    return 0;
  },
});
