import { listOf, type Fault } from '../files/faults.ts';
import type { Folder } from '../files/folder.ts';
import type { Coverage, Game } from '../model.ts';
import { baseKeys } from '../text/dictionary.ts';
import type { Edition } from '../text/edition.ts';
import { checkComponents } from './components.ts';
import { requiredStrings } from './required-strings.ts';
import { checkComplete, checkSpare, checkWording, expectedStrings } from './strings.ts';
import { checkTwin } from './twins.ts';

type Severity = Fault['severity'];

/** A dotted key as it is written. A code may hold dots of its own. */
function asYaml(key: string): string {
  const names = key.startsWith('legend.')
    ? ['legend', key.slice('legend.'.length)]
    : key.split('.');
  const quoted = names.map((name) =>
    /^[\w-]+$/.test(name) ? name : `'${name.replaceAll("'", "''")}'`,
  );
  return `${quoted.join(': { ')}: '…'${' }'.repeat(names.length - 1)}`;
}

function checkOriginal(folder: Folder, game: Game, { path, strings, partial }: Edition): void {
  const given = baseKeys(strings);
  const missing = (partial ? [] : requiredStrings(game)).filter(
    (keys) => !keys.some((key) => given.has(key)),
  );
  const fileOf = (key: string): string | undefined => strings.get(key)?.place.file;
  for (const [key, [[, own = ''] = []]] of Map.groupBy(missing, ([first = '']) => first)) {
    // An imported table keeps its words in a file of its own, under its name.
    const table = own.split('.', 2).join('.');
    const file = fileOf(`${table}.name`) ?? `${path}/strings.yaml`;
    const nested = [...strings.keys()].some((each) => each.startsWith(`${table}.legend.`));
    folder.report(
      { file },
      `The string "${key}" is missing.`,
      `Add it${nested ? ` under ${table}` : ''}, as in ${asYaml(key)}`,
    );
  }
  for (const slug of game.pages.filter((each) => !folder.has(`${path}/${each}.mdx`))) {
    folder.report(
      { file: `${path}/${slug}.mdx` },
      `The page "${slug}" is missing in the original language.`,
      'Write it. Every table, listed page and translation needs one.',
    );
  }
}

function checkTerms(
  folder: Folder,
  game: Game,
  { path, terms, partial }: Edition,
  severity: Severity,
): void {
  const file = `${path}/glossary.yaml`;
  const ids = Object.keys(game.file.data.glossary);
  const lacking = ids.filter((id) => !terms.has(id));
  if (lacking.length > 0 && !partial)
    folder.report(
      { file },
      `The glossary lacks: ${listOf(lacking)}.`,
      'Add these terms.',
      severity,
    );
  for (const id of [...terms.keys()].filter((each) => !ids.includes(each)))
    folder.report(
      { file },
      `The term "${id}" is not in game.yaml.`,
      'List it there under "glossary", with its rule.',
    );
}

function checkPages(
  folder: Folder,
  game: Game,
  original: Edition,
  edition: Edition,
  severity: Severity,
): void {
  for (const page of edition.pages.values()) checkComponents(folder, game, page);
  for (const twin of edition === original ? [] : original.pages.values()) {
    const page = edition.pages.get(twin.slug);
    const file = `${edition.path}/${twin.slug}.mdx`;
    if (page) checkTwin(folder, game, page, twin, severity);
    else if (!folder.has(file))
      folder.report(
        { file },
        `This page is not translated into ${edition.lang}.`,
        `Translate ${twin.file}.`,
        severity,
      );
  }
}

/** `complete` lists the languages in which a gap is an error. */
export function checkEditions(
  folder: Folder,
  game: Game,
  languages: string[],
  complete: string[],
): Coverage[] {
  const original = game.editions.get(game.original);
  if (!original) {
    game.file.complain(
      ['original'],
      `There is no folder for the original language, "${game.original}".`,
      `Create games/${game.id}/${game.original}/ with its strings.yaml and pages.`,
    );
    return [];
  }
  checkOriginal(folder, game, original);
  const placeholders = expectedStrings([original.strings]);
  const expected = expectedStrings(
    [original, ...complete.flatMap((lang) => game.editions.get(lang) ?? [])].map(
      ({ strings }) => strings,
    ),
  );
  const termIds = Object.keys(game.file.data.glossary);

  return languages.map((lang) => {
    const path = `games/${game.id}/${lang}`;
    const edition = game.editions.get(lang);
    const severity = lang === game.original || complete.includes(lang) ? 'error' : 'warning';
    const [allPages, allStrings] = [original.pages.size, expected.size + termIds.length];
    if (!edition) {
      folder.report(
        { file: path },
        `This game is not translated into ${lang}.`,
        `Copy ${original.path} here, and translate it.`,
        severity,
      );
      return { lang, game: game.id, pages: [0, allPages], strings: [0, allStrings] };
    }
    const { strings, terms, pages, partial } = edition;
    const translation = { lang, file: `${path}/strings.yaml`, strings, severity, partial } as const;
    checkWording(folder, translation, placeholders);
    const [done] = checkComplete(folder, translation, expected);
    checkTerms(folder, game, edition, severity);
    checkPages(folder, game, original, edition, severity);
    if (edition !== original && !original.partial) checkSpare(folder, translation, expected);
    return {
      lang,
      game: game.id,
      pages: [[...original.pages.keys()].filter((slug) => pages.has(slug)).length, allPages],
      strings: [done + termIds.filter((id) => terms.has(id)).length, allStrings],
    };
  });
}
