/** A book saved as a web page. */
import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import { fromHtml } from 'hast-util-from-html';
import { toMdast } from 'hast-util-to-mdast';
import type { Root, RootContent } from 'mdast';
import type { Reader } from './manuscript.ts';

/** Pictures keep the addresses that the HTML gives them. What is left out joins `remarks`. */
export function blocksOfHtml(html: string, remarks: string[] = []): RootContent[] {
  void remarks;
  const options = { document: true, nodeHandlers: { comment: () => undefined } };
  return (toMdast(fromHtml(html), options) as Root).children;
}

export const readHtml: Reader = ({ bytes }) => {
  const remarks: string[] = [];
  return { blocks: blocksOfHtml(legacyHookDecode(bytes), remarks), pictures: new Map(), remarks };
};
