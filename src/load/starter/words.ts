/** The bundled folder's starter/: what `new` and `import` write, in each language that it has. */
import { z } from 'zod';
import { STARTER_WORDS, type StarterWords } from '../../core/importer/plan/axes.ts';
import { ContentError } from '../../core/files/faults.ts';
import { Folder } from '../../core/files/folder.ts';
import { readYaml } from '../../core/files/yaml.ts';
import { bundledLocales } from '../text/locales.ts';

const wordsSchema = z.record(z.enum(STARTER_WORDS), z.string());

const starterLanguages = (bundled: Folder): string[] => bundled.names('starter/import', '.yaml');

export const fallbackLanguage = (bundled: Folder): string =>
  [...bundledLocales(bundled)].find(([, { fallback }]) => fallback)?.[0] ?? '';

/** The language whose starter texts serve for another: itself, its parent, or the fallback. */
export const nearestStarter = (bundled: Folder, lang: string): string =>
  starterLanguages(bundled).find((each) => each === lang || lang.startsWith(`${each}-`)) ??
  fallbackLanguage(bundled);

export function readStarterWords(bundled: Folder, lang: string): StarterWords {
  const path = `starter/import/${nearestStarter(bundled, lang)}.yaml`;
  const file = readYaml(bundled, path, wordsSchema, { allText: true });
  if (!file) throw new ContentError(bundled.faults);
  return file.data;
}

/** What an import writes in place of each result's meaning, in every starter language. */
export const readStandIns = (bundled: Folder): string[] =>
  starterLanguages(bundled).map((lang) => readStarterWords(bundled, lang).undescribed);
