import { basename, join } from 'node:path';
import { AIDS } from '../../aids/list.ts';
import { pageOf, type Behind, type Coverage, type Game } from '../../core/book/model.ts';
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

const behindOf = ({ lang, game }: Coverage, games: Game[]): Behind[] =>
  games.find(({ id }) => id === game)?.wordings.get(lang)?.behind ?? [];

function coverageLine(coverage: Coverage, games: Game[]): string[] {
  const { lang, game, rules, strings } = coverage;
  const total = (at: 0 | 1): number => [...rules.values()].reduce((sum, each) => sum + each[at], 0);
  const [done, all] = [total(0) + strings[0], total(1) + strings[1]];
  const stale = behindOf(coverage, games).length;
  return [
    lang,
    game ?? '(interface)',
    game
      ? `${[...rules.values()].filter(([some, every]) => some === every).length}/${rules.size}`
      : '',
    strings.join('/'),
    `${Math.floor(all ? (done * 100) / all : 100)}%`,
    stale ? `${stale} stale` : '',
  ];
}

/** The rules of each chapter that each of a game's translations has. */
function byChapter(game: Game, coverage: Coverage[]): string | undefined {
  const own = coverage.filter(
    ({ lang, game: id }) => id === game.id && lang !== game.original && game.wordings.has(lang),
  );
  const lines = [...(own[0]?.rules.keys() ?? [])].map((slug) => [
    slug,
    pageOf(game, game.original, slug)
      ?.title.replace(/\p{Cc}/gu, ' ')
      .slice(0, 40) ?? '',
    ...own.map((each) => {
      const stale = behindOf(each, [game]).filter(({ name }) => name.startsWith(`${slug}#`)).length;
      return each.rules.get(slug)?.join('/') + (stale ? `, ${stale} stale` : '');
    }),
  ]);
  return (
    lines[0] && inColumns([[`Rules of ${game.id}`, '', ...own.map(({ lang }) => lang)], ...lines])
  );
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
  summary: "List every fault in the content, then each translation's progress.",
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

    for (const table of games.flatMap((game) => byChapter(game, coverage) ?? []))
      print(`${table}\n`);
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
