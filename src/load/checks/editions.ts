import type { Fault } from '../files/faults.ts';
import type { Folder } from '../files/folder.ts';
import type { Coverage, Game } from '../model.ts';
import { baseKeys } from '../text/dictionary.ts';
import type { Edition } from '../text/edition.ts';
import type { Page } from '../text/page.ts';
import { anchorsOf, checkComponents } from './components.ts';
import { requiredStrings } from './required-strings.ts';
import { checkComplete, checkWording, expectedStrings, listOf } from './strings.ts';

function checkOriginal(folder: Folder, game: Game, { path, strings }: Edition): void {
  const given = baseKeys(strings);
  const missing = requiredStrings(game).filter((keys) => !keys.some((key) => given.has(key)));
  for (const key of new Set(missing.map(([first]) => first))) {
    folder.report(
      { file: `${path}/strings.yaml` },
      `The string "${key}" is missing.`,
      'Add it: each dot is one level of indentation.',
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

function checkTwin(
  folder: Folder,
  game: Game,
  page: Page,
  original: Page,
  severity: Fault['severity'],
): void {
  const partsOf = (each: Page): string[] => [
    ...anchorsOf(game, each).map((id) => `#${id}`),
    ...each.components.map(({ name, props }) => `<${[name, ...Object.values(props)].join(' ')}>`),
  ];
  for (const [lacking, having] of [
    [page, original],
    [original, page],
  ] as const) {
    const own = partsOf(lacking);
    const missing = partsOf(having).filter((part) => !own.includes(part));
    if (missing.length > 0) {
      folder.report(
        { file: lacking.file },
        `This page lacks ${listOf(missing)}, which ${having.file} has.`,
        'Give every language the same anchors and components.',
        severity,
      );
    }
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
    const { strings, terms, pages } = game.editions.get(lang) ?? {
      strings: new Map(),
      terms: new Map(),
      pages: new Map(),
    };
    const severity = lang === game.original || complete.includes(lang) ? 'error' : 'warning';
    const translation = { lang, file: `${path}/strings.yaml`, strings, severity } as const;
    checkWording(folder, translation, placeholders);
    const [done, all] = checkComplete(folder, translation, expected);

    const undefinedTerms = termIds.filter((id) => !terms.has(id));
    if (undefinedTerms.length > 0)
      folder.report(
        { file: `${path}/glossary.yaml` },
        `The glossary lacks: ${listOf(undefinedTerms)}.`,
        'Add these terms.',
        severity,
      );
    for (const id of [...terms.keys()].filter((each) => !termIds.includes(each))) {
      folder.report(
        { file: `${path}/glossary.yaml` },
        `The term "${id}" is not in game.yaml.`,
        'List it there under "glossary", with its rule.',
      );
    }

    for (const page of pages.values()) checkComponents(folder, game, page);
    for (const twin of lang === game.original ? [] : original.pages.values()) {
      const page = pages.get(twin.slug);
      const file = `${path}/${twin.slug}.mdx`;
      if (page) checkTwin(folder, game, page, twin, severity);
      else if (!folder.has(file))
        folder.report(
          { file },
          `This page is not translated into ${lang}.`,
          `Translate ${twin.file}.`,
          severity,
        );
    }
    const translated = [...original.pages.keys()].filter((slug) => pages.has(slug)).length;
    return {
      lang,
      game: game.id,
      pages: [translated, original.pages.size],
      strings: [done + termIds.length - undefinedTerms.length, all + termIds.length],
    };
  });
}
