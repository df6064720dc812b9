import { markdownToMdast } from 'satteri';
import type { Root } from 'mdast';
import { decodeUnicode } from '../../core/files/text.ts';
import type { Reader } from './manuscript.ts';

export const readMarkdown: Reader = ({ bytes }) => ({
  blocks: (markdownToMdast(decodeUnicode(bytes) ?? '') as Root).children.filter(
    ({ type }) => type !== 'html',
  ),
  pictures: new Map(),
  remarks: [],
});
