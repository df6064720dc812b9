import { existsSync, readdirSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { AIDS } from '../../aids/list.ts';
import { STARTER_GAME, starterFiles } from '../../load/starter/new-folder.ts';
import type { Draft } from '../../load/starter/table-files.ts';
import { fallbackLanguage, nearestStarter } from '../../load/starter/words.ts';
import { defineCommand, Failure } from '../command.ts';
import { openBundled } from '../disk.ts';
import { checkLanguageTag } from '../import-options.ts';
import { addFiles } from '../output/add-files.ts';

export default defineCommand({
  summary: 'Start a content folder, with an invented game to edit.',
  usage: 'new DIR [--lang TAG]',
  details: 'DIR may hold other files, such as your spreadsheets. Nothing in it is replaced.',
  positionals: [1, 1],
  options: {
    lang: {
      type: 'string',
      multiple: true,
      value: 'TAG',
      help: 'The language to write in. Repeat it to add translations.',
    },
  },
  async run({ values, positionals: [folder = ''] }, { print }) {
    const root = resolve(folder);
    const bundled = openBundled();
    const languages = [...new Set(values.lang ?? [fallbackLanguage(bundled)])].map(
      checkLanguageTag,
    );
    if (existsSync(root) && !statSync(root).isDirectory())
      throw new Failure(`${folder} is a file. Name a folder.`);
    const games = join(root, 'games');
    const refusal = ([file = 'games']: string[] = []): Failure =>
      new Failure(
        file.startsWith('games')
          ? `${folder} already holds games, so nothing was written. Add one with "vademecum import-book FILE --into GAME" or "vademecum import FILE --into GAME/TABLE".`
          : `${join(folder, file)} exists, so nothing was written. Name a new folder.`,
      );
    const draft = (): Draft => {
      if (existsSync(games) && readdirSync(games).some((id) => id !== STARTER_GAME))
        throw refusal();
      const files = starterFiles(languages, bundled, AIDS);
      // A club may have named its site first.
      if (statSync(join(root, 'site.yaml'), { throwIfNoEntry: false })?.size)
        files.delete('site.yaml');
      return files;
    };
    await addFiles(root, draft, refusal);
    print(`Started ${root} with the invented game "${STARTER_GAME}".`);
    for (const lang of languages.filter((each) => !each.startsWith(nearestStarter(bundled, each))))
      print(
        `There is no starter in ${lang}, so its files are in ${nearestStarter(bundled, lang)}: translate them.`,
      );
    print(
      '\nIn that folder, try:\n  vademecum dev\n  vademecum import-book rules.docx --into my-game\n  vademecum import chart.xlsx --into my-game/combat\n  vademecum check',
    );
    return 0;
  },
});
