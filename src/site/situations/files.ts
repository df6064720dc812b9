/** The files that let the search answer a situation. */
import type { Content } from '../../core/book/model.ts';
import { indexFolder } from '../../core/search/files.ts';
import { SITUATION_SCRIPT, SITUATIONS_FILE } from '../../core/situation/files.ts';
import { bundleAlone } from '../bundle.ts';
import { situationsOf } from './outlines.ts';

export const situationFiles = async (content: Content): Promise<[string, string][]> => [
  // Sharing the resolver's files would alter them, and bring Preact along.
  [SITUATION_SCRIPT, await bundleAlone('ui/situation/situations.ts', 'esm')],
  ...content.languages.map(({ code }): [string, string] => [
    indexFolder(code) + SITUATIONS_FILE,
    JSON.stringify(situationsOf(content, code)),
  ]),
];
