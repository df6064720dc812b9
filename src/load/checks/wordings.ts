import { anchorsOf } from '../../core/book/aid.ts';
import {
  originalPages,
  ownWordings,
  pageOf,
  standsIn,
  type Coverage,
  type Game,
  type Page,
  type Wording,
} from '../../core/book/model.ts';
import { listOf, type Fault } from '../../core/files/faults.ts';
import type { Folder } from '../../core/files/folder.ts';
import { baseKeys } from '../../core/i18n/strings.ts';
import { checkComponents } from './components.ts';
import { checkJoinedStrings, requiredStrings } from './required-strings.ts';
import { checkComplete, checkPlaceholders, checkSpare, expectedStrings } from './strings.ts';

/** A page and its original have the same anchors and components, so that links work in both. */
function checkSameParts(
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

type Severity = Fault['severity'];

const toTranslate = ({ id }: Game, lang: string): string =>
  `"vademecum export-texts ${id} --lang ${lang} --out ${id}-${lang}.po" writes a file for a translator.`;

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

function checkOriginal(folder: Folder, game: Game, { path, strings, partial }: Wording): void {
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
  { path, terms, partial }: Wording,
  inReach: Wording['terms'],
  severity: Severity,
): void {
  const file = `${path}/glossary.yaml`;
  const ids = Object.keys(game.file.data.glossary);
  const lacking = ids.filter((id) => !inReach.has(id));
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

/** The anchors of the original's rules that a reader of this language gets as they are. */
function untranslated(game: Game, lang: string, { slug, parts }: Page): string[] {
  const shown = pageOf(game, lang, slug)?.parts;
  return [...parts.keys()].filter((anchor) => standsIn(game, lang, shown?.get(anchor)?.lang ?? ''));
}

function checkPages(
  folder: Folder,
  game: Game,
  original: Wording,
  wording: Wording,
  severity: Severity,
): void {
  for (const page of wording.pages.values()) {
    checkComponents(folder, game, page);
    for (const { checkPage } of game.aids.values())
      checkPage?.(wording.filled.get(page.slug) ?? page);
  }
  for (const source of wording === original ? [] : original.pages.values()) {
    const page = wording.pages.has(source.slug) && pageOf(game, wording.lang, source.slug);
    const file = `${wording.path}/${source.slug}.mdx`;
    const lacking = untranslated(game, wording.lang, source).map((anchor) =>
      anchor ? `#${anchor}` : 'its title',
    );
    if (page) checkSameParts(folder, game, page, source, severity);
    if (lacking.length > 0 && (page || !folder.has(file)))
      folder.report(
        { file },
        page
          ? `This page lacks ${listOf(lacking)}, so the original stands in.`
          : `This page is not translated into ${wording.lang}.`,
        `Translate ${source.file}. ${toTranslate(game, wording.lang)}`,
        severity,
      );
  }
}

/** `complete` lists the languages in which a gap is an error. */
export function checkWordings(
  folder: Folder,
  game: Game,
  languages: string[],
  complete: string[],
  standIns: string[],
): Coverage[] {
  const original = game.wordings.get(game.original);
  if (!original) {
    game.file.complain(
      ['original'],
      `There is no folder for the original language, "${game.original}".`,
      `Create games/${game.id}/${game.original}/ with its strings.yaml and pages.`,
    );
    return [];
  }
  checkOriginal(folder, game, original);
  checkJoinedStrings(folder, game, original.strings);
  const placeholders = expectedStrings([original.strings]);
  const expected = expectedStrings(
    [original, ...complete.flatMap((lang) => game.wordings.get(lang) ?? [])].map(
      ({ strings }) => strings,
    ),
  );
  const termIds = Object.keys(game.file.data.glossary);

  return languages.map((lang) => {
    const path = `games/${game.id}/${lang}`;
    const wording = game.wordings.get(lang);
    const severity = lang === game.original || complete.includes(lang) ? 'error' : 'warning';
    const translations = ownWordings(game, lang);
    // What its parent language has is no gap.
    const strings = new Map(translations.toReversed().flatMap((each) => [...each.strings]));
    const terms = new Map(translations.flatMap((each) => [...each.terms]));
    const translation = {
      lang,
      file: `${path}/strings.yaml`,
      strings,
      severity,
      partial: wording?.partial ?? true,
    } as const;
    const [done] = checkComplete(folder, translation, expected, standIns);
    if (wording) {
      const own = { ...translation, strings: wording.strings };
      checkPlaceholders(folder, own, placeholders);
      checkTerms(folder, game, wording, terms, severity);
      checkPages(folder, game, original, wording, severity);
      if (wording !== original && !original.partial) checkSpare(folder, own, expected);
    } else if (translations.length === 0)
      folder.report(
        { file: path },
        `This game is not translated into ${lang}.`,
        toTranslate(game, lang),
        severity,
      );
    return {
      lang,
      game: game.id,
      rules: new Map(
        originalPages(game).map((page) => {
          const all = page.parts.size;
          return [page.slug, [all - untranslated(game, lang, page).length, all]];
        }),
      ),
      strings: [
        done + termIds.filter((id) => terms.has(id)).length,
        expected.size + termIds.length,
      ],
    };
  });
}
