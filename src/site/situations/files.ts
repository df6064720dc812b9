/** The files that let the search answer a situation. */
import type { Content } from '../../core/book/model.ts';
import { indexFolder } from '../../core/search/files.ts';
import { SITUATION_SCRIPT, SITUATIONS_FILE } from '../../core/situation/files.ts';
import { stepsOf } from '../../core/tables/steps/list.ts';
import { bundleAlone } from '../bundle.ts';
import { situationsOf } from './outlines.ts';

/** The files of the kinds of step that the site's tables have. */
const mechanicsIn = ({ games }: Content): string[] =>
  games
    .flatMap(({ tables }) => tables.flatMap(stepsOf))
    .map(({ kind }) => (kind === 'also' ? 'result' : kind));

export const situationFiles = async (content: Content): Promise<[string, string][]> => [
  // Sharing the resolver's files would alter them, and bring Preact along.
  [
    SITUATION_SCRIPT,
    await bundleAlone('ui/situation/situations.ts', 'esm', (late) =>
      mechanicsIn(content).some((name) => late.endsWith(`/${name}.ts`)),
    ),
  ],
  ...content.languages.map(({ code }): [string, string] => [
    indexFolder(code) + SITUATIONS_FILE,
    JSON.stringify(situationsOf(content, code)),
  ]),
];
