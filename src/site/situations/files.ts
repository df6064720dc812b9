/** The files that let the search answer a situation. */
import { fileURLToPath } from 'node:url';
import { rolldown } from 'rolldown';
import type { Content } from '../../core/book/model.ts';
import { indexFolder } from '../../core/search/files.ts';
import { SITUATION_SCRIPT, SITUATIONS_FILE } from '../../core/situation/files.ts';
import { TARGETS } from '../browsers.ts';
import { situationsOf } from './outlines.ts';

/** From the package's root, since this file also runs compiled, in lib/. */
const ENTRY = fileURLToPath(new URL('../../../src/ui/situation/situations.ts', import.meta.url));

/** Bundled apart from the pages: sharing the resolver's files would alter them, and bring Preact along. */
async function script(): Promise<string> {
  const bundle = await rolldown({
    input: ENTRY,
    tsconfig: false,
    moduleTypes: { '.css': 'text' },
    transform: { target: TARGETS, define: { 'import.meta.env': '{}' } },
    plugins: [
      {
        name: 'vademecum:inline-css',
        resolveId(id, importer) {
          return id.endsWith('?inline') ? this.resolve(id.replace('?inline', ''), importer) : null;
        },
      },
    ],
  });
  const { output } = await bundle.generate({ format: 'esm', minify: true });
  await bundle.close();
  return output[0].code;
}

export const situationFiles = async (content: Content): Promise<[string, string][]> => [
  [SITUATION_SCRIPT, await script()],
  ...content.languages.map(({ code }): [string, string] => [
    indexFolder(code) + SITUATIONS_FILE,
    JSON.stringify(situationsOf(content, code)),
  ]),
];
