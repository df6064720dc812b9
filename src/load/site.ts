/** site.yaml, where a club gives the site its name and logo, and each game its cover. */
import { z } from 'zod';
import type { Branding } from '../core/book/model.ts';
import { under } from '../core/files/faults.ts';
import type { Folder } from '../core/files/folder.ts';
import { format, language, word } from '../core/files/schema.ts';
import { suggest } from '../core/files/suggest.ts';
import { readYaml } from '../core/files/yaml.ts';
import { pictureAt } from './page/pictures.ts';

const FILE = 'site.yaml';
const WHERE = `Put the picture beside ${FILE} or inside games/, and give its path from ${FILE}.`;
const LONGEST_NAME = 80;

const name = z
  .string()
  .trim()
  .min(1, 'Write the name')
  .max(LONGEST_NAME, `Keep the name to ${LONGEST_NAME} letters`);
const text = word.pipe(name);
const picture = z.string().min(1, 'Give the path of a picture, as in "logo.png"');

export const siteSchema = z.strictObject({
  format,
  name: z
    .union([text, z.record(language, text)])
    .optional()
    .describe('The name of the site, or one for each language.'),
  logo: picture.optional().describe('A picture beside this file or inside games/.'),
  covers: z
    .record(z.string(), picture)
    .default({})
    .describe("A picture for each game, by the name of the game's folder."),
});

export function readSite(folder: Folder, games: string[]): Branding {
  const file = folder.has(FILE) ? readYaml(folder, FILE, siteSchema) : undefined;
  if (!file) return { names: {}, covers: new Map() };
  const { name: names = {}, logo, covers } = file.data;
  const find = (keys: string[], path: string): string | undefined =>
    pictureAt(folder, path, { from: '.', inside: '', mend: WHERE }, under(file.complain, ...keys));
  const found = Object.entries(covers).flatMap(([game, path]): [string, string][] => {
    if (!games.includes(game))
      file.complain(
        ['covers', game],
        `There is no game "${game}", so this cover is not shown.`,
        suggest(game, games),
        'warning',
      );
    const cover = games.includes(game) && find(['covers', game], path);
    return cover ? [[game, cover]] : [];
  });
  return {
    names: typeof names === 'string' ? { '': names } : names,
    logo: logo && find(['logo'], logo),
    covers: new Map(found),
  };
}
