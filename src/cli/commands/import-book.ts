import { readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { AIDS } from '../../aids/list.ts';
import { withParents } from '../../core/book/model.ts';
import { ContentError, throwErrors } from '../../core/files/faults.ts';
import { chartsIn } from '../../load/books/charts.ts';
import { languageOf, numberingFor } from '../../load/books/language.ts';
import { BookError, LIMITS, type Manuscript } from '../../load/books/manuscript.ts';
import { dropUnusablePictures } from '../../load/books/pictures.ts';
import { readBook } from '../../load/books/read.ts';
import { findingsOf } from '../../load/books/findings.ts';
import { plainRules, sectionsOfBook, structureOf } from '../../load/books/structure.ts';
import { readContent } from '../../load/content.ts';
import { printingsFile } from '../../load/printings/record.ts';
import { draftBook, hasBook } from '../../load/starter/add-book.ts';
import { reviseBook } from '../../load/starter/revise-book.ts';
import { fallbackLanguage } from '../../load/starter/words.ts';
import { bundledLocales, readLocales } from '../../load/text/locales.ts';
import { pathFrom, reportOf } from '../book-report.ts';
import { counted } from '../columns.ts';
import { defineCommand, Failure, links, toRead, UsageError } from '../command.ts';
import { flagOf, folderToWrite } from '../content-folder.ts';
import { isInside, openBundled, openFolder } from '../disk.ts';
import { checkGameId, checkLanguageTag } from '../import-options.ts';
import { adding, inTheWay, replacing } from '../output/add-files.ts';
import { changeFolder } from '../output/swap.ts';

const LONGEST_LABEL = 60;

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
  summary: 'Read a rulebook into a game: its chapters, a translation or a new printing.',
  usage: 'import-book FILE (--into GAME [--lang TAG] [--printing LABEL] | --json)',
  details: `FILE is Word (.docx), PDF, HTML, Markdown or plain text, of up to ${LIMITS.megabytes} MB and ${LIMITS.pages} pages.\nAnother --lang adds a translation. A new --printing updates the book, and keeps your own changes.`,
  positionals: [1, 1],
  options: {
    into: { type: 'string', value: 'GAME', help: 'The game to add it to. A new game is created.' },
    lang: { type: 'string', value: 'TAG', help: "The book's language, in place of a guess." },
    printing: { type: 'string', value: 'LABEL', help: 'What to call this printing, such as 2024.' },
    replace: { type: 'boolean', help: 'Take a printing that lacks much of the book.' },
    json: { type: 'boolean', help: 'Print { rules: [{ number, title, text }] }. Write nothing.' },
    ...links,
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
    const label = values.printing?.replace(/[\s\p{Cc}]+/gu, ' ').trim();
    if (label === '' || (label && label.length > LONGEST_LABEL))
      throw new UsageError(
        `Give --printing a label of up to ${LONGEST_LABEL} letters, such as 2024.`,
      );
    const root = id && folderToWrite(args, context);

    const manuscript = await readManuscript(file, log);
    const bundled = openBundled();
    const locales = [
      ...bundledLocales(bundled),
      ...(root ? readLocales(openFolder(root, {}, ['locales'])) : []),
    ];
    const [told, how] = asked ? [asked] : (languageOf(manuscript, basename(file), locales) ?? []);
    const lang = told ?? fallbackLanguage(bundled);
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
    const charts = await chartsIn(sections);
    const setting = {
      id,
      root,
      flag: flagOf(values),
      sections,
      findings: findingsOf(sections, words),
      remarks: book.remarks,
    };
    const [settings, printings] = [`games/${id}/game.yaml`, printingsFile(id)];
    let report = '';

    await changeFolder(root, () => {
      const folder = openFolder(root, toRead(values), ['games', 'locales', 'schemas']);
      const content = readContent(folder, bundled, AIDS);
      const game = content.games.find((each) => each.id === id);
      const faults = content.faults.filter((fault) => fault.file.startsWith(`games/${id}/`));
      if (folder.has(settings))
        throwErrors(faults.filter((fault) => !game || fault.file === printings));
      if (game && !asked && told && !withParents(game.original).includes(told))
        throw new Failure(
          `The original of ${id} is in ${game.original}, and this book seems to be in ${told}. Nothing was written.\nIf it is a translation, add --lang ${told}. If not, add --lang ${game.original}.`,
        );
      const source = {
        id,
        lang: asked || (game?.original ?? lang),
        label,
        replace: values.replace,
        book,
        pictures: manuscript.pictures,
        games: content.games,
      };

      if (
        game &&
        (source.lang !== game.original || (label && (game.printings[0] ?? hasBook(game, book))))
      ) {
        const { draft, summary, lists, ...added } = reviseBook(source, words, {
          folder,
          content,
          game,
          bundled,
          aids: AIDS,
        });
        report = reportOf({ ...setting, added: { ...added, charts: [] }, done: summary, lists });
        return replacing(root, draft);
      }
      if (game && hasBook(game, book))
        throw new Failure(
          `The game ${id} already has this book, or another printing of it. Nothing was written.\nTo update it, name the new printing, as in --printing 2026. To import it afresh, name another game.`,
        );
      const added = draftBook(source, charts, folder, bundled, AIDS);
      const language = asked ? '' : how ? `, going by ${how}` : ', for want of any sign';
      const done = `Language: ${source.lang}${language}.\nWrote ${counted(added.pages.size, 'page')} to ${pathFrom(root, `games/${id}/${source.lang}`)}.`;
      report = reportOf({ ...setting, added, done });
      return adding(
        root,
        added.draft,
        inTheWay('Move it away, or give the game another name.'),
        settings,
        printings,
      );
    });
    print(report);
    return 0;
  },
});
