import { readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { ContentError } from '../../core/files/faults.ts';
import { languageOf, numberingFor } from '../../load/books/language.ts';
import { BookError, LIMITS, type Manuscript } from '../../load/books/manuscript.ts';
import { textOf } from '../../load/books/nodes.ts';
import { readBook } from '../../load/books/read.ts';
import { sectionsUnder, structureOf } from '../../load/books/structure.ts';
import { bundledLocales } from '../../load/text/locales.ts';
import { defineCommand, Failure } from '../command.ts';
import { isInside, openBundled } from '../disk.ts';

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
  usage: 'import-book FILE --json',
  positionals: [1, 1],
  options: {
    json: { type: 'boolean', help: 'Print { rules: [{ number, title, text }] }. Write nothing.' },
  },
  async run({ positionals: [file = ''] }, { print, log }) {
    const manuscript = await readManuscript(file, log);
    const locales = [...bundledLocales(openBundled())];
    const [lang] = languageOf(manuscript, basename(file), locales) ?? [];
    const { root, remarks } = structureOf(manuscript, numberingFor(lang, locales));
    const rules = [...(root.blocks.length > 0 ? [root] : []), ...sectionsUnder(root)].map(
      ({ number, title, blocks }) => ({
        number,
        title,
        text: blocks.map(textOf).join('\n\n').trim(),
      }),
    );
    print(JSON.stringify({ rules }));
    for (const remark of remarks) log(remark);
    return 0;
  },
});
