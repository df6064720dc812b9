import type { Behind, Game, TextKind, Wording } from '../../core/book/model.ts';
import { throwErrors } from '../../core/files/faults.ts';
import { suggest } from '../../core/files/suggest.ts';
import { ALL_STRINGS, KINDS, textsOf } from '../../load/translations/fingerprints.ts';
import { currentEntry } from '../../load/translations/record.ts';
import { defineCommand, Failure, links, toRead, UsageError } from '../command.ts';
import { folderToWrite } from '../content-folder.ts';
import { readFolder } from '../disk.ts';
import { saveRecord } from '../output/records.ts';

function expectAmong(kind: string, name: string | undefined, known: string[]): void {
  if (name !== undefined && !known.includes(name))
    throw new UsageError(`There is no ${kind} "${name}". ${suggest(name, known)}`);
}

const namesIn = ({ pages, wordings }: Game): string[] => [
  ...['index', ...pages, ALL_STRINGS],
  ...new Set(
    [...wordings.values()]
      .map(textsOf)
      .flatMap((texts) => KINDS.flatMap((kind) => [...texts[kind].keys()])),
  ),
];

function clear(
  game: Game,
  { record }: Wording,
  kind: TextKind,
  name: string,
  isMeant?: true,
): void {
  const original = game.wordings.get(game.original);
  const [source, entry] = [original && textsOf(original)[kind].get(name), record?.[kind].get(name)];
  if (source && entry)
    record?.[kind].set(name, {
      ...currentEntry(source, entry.translation),
      book: entry.book,
      isMeant,
    });
}

export default defineCommand({
  summary: 'List the translations that are behind, and clear those that have caught up.',
  usage: 'translated [GAME[/PAGE]] [--lang TAG]',
  details: `Without GAME it clears only what was translated again after its original changed. What is\nnamed is cleared as it stands: a game, a page, or GAME/${ALL_STRINGS} for the strings and the glossary.\nTo name one rule or string, as in GAME/combat#odds or GAME/orders.retreat, also accepts its figures.`,
  positionals: [0, 1],
  options: { lang: { type: 'string', value: 'TAG', help: 'This language only.' }, ...links },
  run(args, context) {
    const root = folderToWrite(args, context);
    const [, id, part] = /^([^/]*)(?:\/(.+?)(?:\.mdx)?)?\/?$/.exec(args.positionals[0] ?? '') ?? [];
    const { lang } = args.values;
    const content = readFolder(root, toRead(args.values));
    // A game whose game.yaml cannot be read would be passed over in silence.
    const unread = (file: string): boolean =>
      file.endsWith('/game.yaml') &&
      !content.games.some((game) => file === `games/${game.id}/game.yaml`);
    throwErrors(
      content.faults.filter(({ file }) => unread(file) && (!id || file.startsWith(`games/${id}/`))),
    );

    expectAmong(
      'game',
      id || undefined,
      content.games.map((game) => game.id),
    );
    const games = content.games.filter((game) => !id || game.id === id);
    expectAmong('page, rule or string', part, games.flatMap(namesIn));
    expectAmong('language', lang, [...new Set(games.flatMap((game) => [...game.wordings.keys()]))]);
    const translations = games.flatMap((game) =>
      [...game.wordings.values()]
        .filter(
          (wording) => wording.lang !== game.original && wording.lang === (lang ?? wording.lang),
        )
        .map((wording) => ({ game, wording })),
    );
    if (translations.length === 0 && (id || lang))
      throw new Failure('There is no such translation to mark. An original needs no mark.');
    for (const { game, wording } of translations.filter((each) => !each.wording.record)) {
      const paths = [wording.path, `games/${game.id}/${game.original}`];
      throwErrors(
        content.faults.filter(({ file }) => paths.some((path) => file.startsWith(`${path}/`))),
      );
    }

    const isNamed = ({ kind, name }: Behind): boolean =>
      !part ||
      part === name ||
      (kind === 'strings' ? part === ALL_STRINGS : name.startsWith(`${part}#`));
    const [cleared, left]: [string[], string[]] = [[], []];
    for (const { game, wording } of translations) {
      for (const each of wording.behind) {
        const isCleared = id ? isNamed(each) : each.redone;
        if (isCleared) clear(game, wording, each.kind, each.name);
        (isCleared ? cleared : left).push(`  ${game.id}/${each.name} --lang ${wording.lang}`);
      }
      for (const kind of part ? KINDS : []) clear(game, wording, kind, part ?? '', true);
      saveRecord(root, wording);
    }
    if (cleared.length > 0) context.print(['Marked as current:', ...cleared].join('\n'));
    context.print(
      left.length > 0
        ? [
            'Behind the original:',
            ...left,
            'Translate these again. If one needs no change, give its line to "vademecum translated".',
          ].join('\n')
        : 'Nothing is behind.',
    );
    return 0;
  },
});
