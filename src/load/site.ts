/** site.yaml, where a club gives the site its name and logo, and each game its cover. */
import { z } from 'zod';
import type { Branding } from '../core/book/model.ts';
import type { Folder } from '../core/files/folder.ts';
import { format, language, word } from '../core/files/schema.ts';
import { suggest } from '../core/files/suggest.ts';
import { readYaml } from '../core/files/yaml.ts';
import { readPicture } from './page/pictures.ts';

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
  // A path, where a page has an address: Windows writes it with backslashes, and % is only a sign.
  const pictureAt = (keys: string[], path: string): string | undefined => {
    const address = path.replaceAll('\\', '/').replaceAll('%', '%25');
    if (!URL.canParse(address))
      return readPicture(folder, file.placeOf(keys), address, { inside: '', mend: WHERE })[0]?.[1];
    return void file.complain(keys, `"${path.slice(0, 80)}" is not in the content folder.`, WHERE);
  };
  const found = Object.entries(covers).flatMap(([game, path]): [string, string][] => {
    if (!games.includes(game))
      file.complain(
        ['covers', game],
        `There is no game "${game}", so this cover is not shown.`,
        suggest(game, games),
        'warning',
      );
    const cover = games.includes(game) && pictureAt(['covers', game], path);
    return cover ? [[game, cover]] : [];
  });
  return {
    names: typeof names === 'string' ? { '': names } : names,
    logo: logo && pictureAt(['logo'], logo),
    covers: new Map(found),
  };
}
