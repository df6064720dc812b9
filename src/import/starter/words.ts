import { join } from 'node:path';
import { z } from 'zod';
import { BUNDLED } from '../../load/bundled.ts';
import { ContentError } from '../../load/files/faults.ts';
import { Folder } from '../../load/files/folder.ts';
import { readYaml } from '../../load/files/yaml.ts';
import { readLocales } from '../../load/text/locales.ts';

export const STARTER = join(BUNDLED, 'starter');

const wordsSchema = z.record(
  z.enum([
    'attack',
    'defence',
    'columnValue',
    'rowValue',
    'line',
    'shift',
    'modifier',
    'attacker',
    'defender',
    'roll',
    'odds',
    'difference',
    'percentage',
    'result',
    'undescribed',
    'reach',
    'success',
    'failure',
    'succeeds',
    'fails',
    'stayUnder',
    'staysUnder',
    'goesOver',
    'description',
    'results',
    'home',
    'edgesTitle',
    'edgesText',
    'diceTitle',
    'stepsTitle',
    'assumed',
  ]),
  z.string(),
);
export type Words = z.output<typeof wordsSchema>;

export const starterLanguages = (): string[] => new Folder(STARTER).names('import', '.yaml');

export function fallbackLanguage(): string {
  const locales = [...readLocales(new Folder(BUNDLED))];
  return locales.find(([, { fallback }]) => fallback)?.[0] ?? starterLanguages()[0] ?? '';
}

/** The language whose starter texts serve for another: itself, its parent, or the fallback. */
export const nearestStarter = (lang: string): string =>
  starterLanguages().find((each) => each === lang || lang.startsWith(`${each}-`)) ??
  fallbackLanguage();

export function readWords(lang: string): Words {
  const folder = new Folder(STARTER);
  const file = readYaml(folder, `import/${nearestStarter(lang)}.yaml`, wordsSchema, {
    allText: true,
  });
  if (!file) throw new ContentError(folder.faults);
  return file.data;
}

const folded = (text: string): string => text.toLowerCase().normalize('NFD').replace(/\p{M}/gu, '');
const chartWordsSchema = z.record(
  z.enum(['lower', 'higher', 'ditto']),
  z.string().transform((list) => folded(list).split(', ')),
);
let chartWords: z.output<typeof chartWordsSchema> | undefined;

/** Whether a chart's text has one of the words that open an end, or is a word for "ditto". */
export function says(kind: 'lower' | 'higher' | 'ditto', text: string): boolean {
  chartWords ??= readYaml(new Folder(STARTER), 'chart-words.yaml', chartWordsSchema)?.data;
  const words = chartWords?.[kind] ?? [];
  if (kind === 'ditto') return words.includes(folded(text));
  const spaced = ` ${folded(text).replace(/\P{L}+/gu, ' ')} `;
  return words.some((word) => spaced.includes(` ${word} `));
}
