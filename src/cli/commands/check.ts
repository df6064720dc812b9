import { basename, join } from 'node:path';
import { AIDS } from '../../aids/list.ts';
import type { Coverage, Game } from '../../core/book/model.ts';
import { errorsIn, formatFault, type Fault } from '../../core/files/faults.ts';
import { isOurSchema, schemaFiles } from '../../load/json-schemas.ts';
import { counted, inColumns } from '../columns.ts';
import { defineCommand, trust } from '../command.ts';
import { folderToWrite } from '../content-folder.ts';
import { readAndRecord } from '../output/records.ts';
import { changeFolder, look } from '../output/swap.ts';

/** Errors come last, where they stay on the screen. */
const inReadingOrder = (left: Fault, right: Fault): number =>
  right.severity.localeCompare(left.severity) ||
  left.file.localeCompare(right.file) ||
  (left.line ?? 0) - (right.line ?? 0);

function coverageLine({ lang, game, pages, strings }: Coverage, games: Game[]): string[] {
  const [done, all] = [pages[0] + strings[0], pages[1] + strings[1]];
  const stale = games.find(({ id }) => id === game)?.wordings.get(lang)?.behind.length;
  return [
    lang,
    game ?? '(interface)',
    game ? pages.join('/') : '',
    strings.join('/'),
    `${Math.floor(all ? (done * 100) / all : 100)}%`,
    stale ? `${stale} stale` : '',
  ];
}

async function writeSchemas(root: string, log: (text: string) => void): Promise<void> {
  const folder = join(root, 'schemas');
  await changeFolder(folder, () =>
    [...schemaFiles(AIDS)].flatMap(([path, text]) => {
      const file = basename(path);
      const { bytes, obstacle } = look(folder, file);
      if (bytes ? isOurSchema(new TextDecoder().decode(bytes)) : !obstacle)
        return { file, read: () => text };
      log(`Kept your ${path}. Remove it if you want this release's.`);
      return [];
    }),
  );
  log(`Wrote the schemas in ${folder}.`);
}

export default defineCommand({
  summary: "List every fault in the content, then each language's coverage.",
  usage: 'check [--schemas] [--allow-code]',
  details: 'Errors stop a build, and make the exit code 1. Warnings do neither.',
  positionals: [0, 0],
  options: {
    schemas: {
      type: 'boolean',
      help: "Also write this release's JSON Schemas for editors into schemas/.",
    },
    ...trust,
  },
  async run(args, context) {
    const { content, print, log } = context;
    if (args.values.schemas) await writeSchemas(folderToWrite(args, context), log);
    log(`Checking ${content}…`);
    const { faults, coverage, games } = readAndRecord(content, {
      allowCode: args.values['allow-code'],
    });
    for (const fault of faults.toSorted(inReadingOrder)) print(formatFault(fault));
    if (faults.length > 0) print('');

    const lines = coverage
      .toSorted((left, right) => left.lang.localeCompare(right.lang))
      .map((each) => coverageLine(each, games));
    if (lines.length > 0)
      print(`${inColumns([['Language', 'Game', 'Pages', 'Strings', 'Done'], ...lines])}\n`);
    const errors = errorsIn(faults).length;
    print(
      faults.length > 0
        ? `${counted(errors, 'error')}, ${counted(faults.length - errors, 'warning')}.`
        : 'No faults.',
    );
    return errors > 0 ? 1 : 0;
  },
});
