import { readFileSync, writeFileSync } from 'node:fs';
import { po } from 'gettext-parser';
import { vademecum } from './command.ts';

/** Exports a game as PO, with helpers that stand for a translator's program. */
export async function exported(
  folder,
  lang: string,
  { game = 'two-rivers', name = `${lang}.po` } = {},
) {
  const file = `${folder.root}/${name}`;
  const run = (...args: string[]) => vademecum(...args, '--lang', lang, '--content', folder.root);
  const { code, err } = await run(
    'export-texts',
    game || '--interface',
    '--out',
    file,
    '--replace',
  );
  if (code !== 0) throw new Error(err);
  const data = po.parse(readFileSync(file));
  const messages = Object.values(data.translations)
    .flatMap((each) => Object.values(each))
    .filter(({ msgid }) => msgid);
  const get = (id: string) => messages.find(({ msgctxt }) => msgctxt === id);
  return {
    file,
    data,
    messages,
    get,
    fuzzy: messages
      .filter(({ comments }) => comments?.flag?.includes('fuzzy'))
      .map(({ msgctxt }) => msgctxt),
    /** Translates entries, takes their marks off, saves the file and imports it. */
    bring(texts: Record<string, string | string[]> = {}, ...flags: string[]) {
      for (const [id, text] of Object.entries(texts)) {
        get(id).msgstr = [text].flat();
        delete get(id).comments.flag;
      }
      writeFileSync(file, po.compile(data, { foldLength: 40, sort: true, eol: '\r\n' }));
      return run('import-texts', file, ...(game ? ['--into', game] : ['--interface']), ...flags);
    },
  };
}
