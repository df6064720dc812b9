import { existsSync, readdirSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { STARTER_GAME, startFolder } from '../../import/new-folder.ts';
import { fallbackLanguage, nearestStarter } from '../../import/starter/words.ts';
import { checkLanguageTag } from '../authoring/import-options.ts';
import { defineCommand, Failure } from '../command.ts';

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
  run({ values, positionals: [folder = ''] }, { print }) {
    const root = resolve(folder);
    const languages = [...new Set(values.lang ?? [fallbackLanguage()])].map(checkLanguageTag);
    if (existsSync(root) && !statSync(root).isDirectory())
      throw new Failure(`${folder} is a file. Name a folder.`);
    if (existsSync(root) && readdirSync(root).includes('games'))
      throw new Failure(
        `${folder} already holds games, so nothing was written. Add one with "vademecum import FILE --into GAME/TABLE".`,
      );
    startFolder(root, languages);
    print(`Started ${root} with the invented game "${STARTER_GAME}".`);
    for (const lang of languages.filter((each) => !each.startsWith(nearestStarter(each))))
      print(
        `There is no starter in ${lang}, so its files are in ${nearestStarter(lang)}: translate them.`,
      );
    print(
      '\nIn that folder, try:\n  vademecum dev\n  vademecum import chart.xlsx --into my-game/combat\n  vademecum check',
    );
    return 0;
  },
});
