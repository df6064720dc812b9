import type { Coverage, Language } from '../core/book/model.ts';
import { numberingOf } from '../core/book/numbers.ts';
import { Folder } from '../core/files/folder.ts';
import { flatten } from '../core/i18n/strings.ts';
import { checkComplete, checkPlaceholders, expectedStrings } from './checks/strings.ts';
import { bundledLocales, readLocales } from './text/locales.ts';

const SITE_NAME = 'site.name';

function ownName(code: string): string {
  const name = new Intl.DisplayNames([code], { type: 'language' }).of(code) ?? code;
  return name.charAt(0).toLocaleUpperCase(code) + name.slice(1);
}

/** The site has the languages of its games and locales. The bundled locales are the base of each. */
export function readLanguages(
  folder: Folder,
  bundled: Folder | undefined,
  standIns: string[],
  ofGames: string[],
  complete: string[],
  siteNames: Record<string, string>,
): { languages: Language[]; coverage: Coverage[] } {
  const own = readLocales(folder);
  const base = bundled === undefined ? own : bundledLocales(bundled);
  const fallback =
    [...own, ...base].find(([, locale]) => locale.fallback)?.[0] ?? [...base.keys()][0] ?? '';
  const reference = [...base.values()].find((locale) => locale.fallback) ?? [...base.values()][0];
  const placeholders = expectedStrings(reference ? [reference.strings] : []);
  const expected = expectedStrings([...base.values()].map(({ strings }) => strings));
  const mend =
    bundled && `Until then they show in ${fallback}. The originals are in ${bundled.root}/locales.`;
  const coverage: Coverage[] = [];
  const anyName = siteNames[fallback] ?? Object.values(siteNames)[0];
  const anyWords = [...base.values()].flatMap(({ numbering }) => numbering ?? []);

  const languages = [...new Set([...ofGames, ...own.keys()])].sort().map((code) => {
    const [general = code] = code.split('-');
    const layers = [base.get(general), own.get(general), base.get(code), own.get(code)].filter(
      (layer) => layer !== undefined,
    );
    const translation = {
      lang: code,
      file: `locales/${code}.yaml`,
      severity: complete.includes(code) ? 'error' : 'warning',
    } as const;
    checkPlaceholders(
      folder,
      { ...translation, strings: own.get(code)?.strings ?? new Map() },
      placeholders,
    );
    const strings = new Map(layers.flatMap((layer) => [...layer.strings]));
    coverage.push({
      lang: code,
      rules: new Map(),
      strings: checkComplete(
        folder,
        { ...translation, strings, partial: own.get(code)?.partial },
        expected,
        standIns,
        mend,
      ),
    });
    const stated = layers.flatMap(({ numbering }) => numbering ?? []);
    const all = flatten(
      [reference, base.get(fallback), own.get(fallback), ...layers].map((layer) => layer?.strings),
    );
    // A locale may name the site, but one that was copied to be translated has only our name.
    const [ours, named] = [[reference], [own.get(general), own.get(code)]].map(
      (locales) => flatten(locales.map((locale) => locale?.strings))[SITE_NAME],
    );
    const siteName = siteNames[code] ?? siteNames[general] ?? anyName;
    if (siteName && (named ?? ours) === ours) all[SITE_NAME] = siteName;
    const numberWords = stated.length > 0 ? stated : anyWords;
    return {
      code,
      name: own.get(code)?.name ?? base.get(code)?.name ?? ownName(code),
      search: layers.findLast(({ search }) => search)?.search,
      numbering: numberingOf(...numberWords),
      numberWords,
      hasNumberWords: strings.has('marks.numbers.2'),
      strings: all,
    };
  });
  return { languages, coverage };
}
