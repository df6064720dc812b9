import { existsSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname, extname } from 'node:path';
import { listOf } from '../../core/files/faults.ts';
import { csvOf } from '../../load/texts/csv.ts';
import { annotatedEntries } from '../../load/texts/desk.ts';
import type { Entry } from '../../load/texts/entry.ts';
import { poOf } from '../../load/texts/po.ts';
import { notImported } from '../../load/texts/take.ts';
import { counted } from '../columns.ts';
import { defineCommand, Failure, links, toRead, UsageError } from '../command.ts';
import { asWord, flagOf } from '../content-folder.ts';
import { openFolder } from '../disk.ts';
import { readAndRecord } from '../output/records.ts';
import { deskOf, languageOf, readReturned, TEXT_OPTIONS } from '../texts.ts';

/** A translator may have worked in the file that is there. */
async function refuseLoss(out: string, lang: string, entries: Entry[]): Promise<void> {
  const file = await readReturned(out, lang).catch(() => undefined);
  const waiting = file && notImported(entries, file.entries);
  if (waiting?.length === 0) return;
  throw new Failure(
    `${out} ${waiting ? `holds translations that are not imported yet: ${listOf(waiting)}` : 'exists'}. Nothing was written.\n${waiting ? 'Import it first, give' : 'Give'} another name, or add --replace.`,
  );
}

export default defineCommand({
  summary: 'Write all that a game needs in a language, for a translator.',
  usage: 'export-texts (GAME | --interface) --lang TAG --out FILE',
  details:
    'FILE ends in .po, for Poedit and Weblate, or in .csv, for a spreadsheet.\n"vademecum import-texts" takes it back.',
  positionals: [0, 1],
  options: {
    ...TEXT_OPTIONS,
    out: { type: 'string', value: 'FILE', help: 'The file to write.' },
    replace: { type: 'boolean', help: 'Write over a file that holds work which is not imported.' },
    ...links,
  },
  async run({ values, positionals: [id] }, { content: root, print, log }) {
    if (!id === !values.interface) throw new UsageError('Name a game, or give --interface.');
    const lang = languageOf(values);
    const { out = '' } = values;
    const write = { '.po': poOf, '.csv': csvOf }[extname(out).toLowerCase()];
    if (!write)
      throw new UsageError(
        `Name a file that ends in .po or .csv, as in --out ${id ?? 'interface'}-${lang}.po.`,
      );

    const content = readAndRecord(root, toRead(values));
    const desk = deskOf(openFolder(root, toRead(values)), id, lang, content);
    const entries = annotatedEntries(desk);
    if (desk.wording === desk.original)
      log(
        `${id} is written in ${lang}. For a translator, give --lang the language that they write.`,
      );
    if (Intl.PluralRules.supportedLocalesOf(lang).length === 0)
      log(
        `"${lang}" is not a known language, so its plurals may be wrong. Czech is cs, and Japanese ja.`,
      );
    if (!values.replace && existsSync(out) && statSync(out).size > 0)
      await refuseLoss(out, lang, entries);
    mkdirSync(dirname(out), { recursive: true });
    writeFileSync(out, write(desk, entries));

    const count = (isCounted: (entry: Entry) => unknown): number =>
      new Set(
        entries.filter((entry) => !entry.isOptional && isCounted(entry)).map(({ name }) => name),
      ).size;
    print(
      `Wrote ${counted(
        count(() => true),
        'text',
      )} to ${out}: ${count(({ target }) => !target)} to translate, and ${count(({ behind }) => behind)} whose original has changed.`,
    );
    print(
      `To take it back: vademecum import-texts ${asWord(out)} ${id ? `--into ${id}` : '--interface'} --lang ${lang}${flagOf(values)}`,
    );
    return 0;
  },
});
