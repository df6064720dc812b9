/** A page's pictures: their captions, and their bytes. Nothing is ever fetched. */
import type { Element } from 'hast';
import type { Image, Parents, RootContent } from 'mdast';
import { unescape } from 'node:querystring';
import * as tree from './tree.ts';
import type { Manuscript, Source } from '../manuscript.ts';
import { slugOf } from '../names.ts';

const { attribute, descendants, textOf } = tree;

/** How each kind that browsers show starts. */
const KINDS = Object.entries({
  png: /^\x89PNG/,
  jpg: /^\xff\xd8/,
  gif: /^GIF8/,
  webp: /^RIFF....WEBP/s,
  avif: /^....ftypavi/s,
  svg: /^(?!.*<html)[^<]{0,9}(<[?!].*)?<svg[\s>]/is,
});

const isCaption = (node: Element) =>
  node.tagName === 'figcaption' || /caption/i.test(attribute(node, 'className'));

/** A caption next to one picture becomes that picture's title. Any other stays as text. */
export function joinCaptions(page: Element): void {
  for (const parent of [page, ...descendants(page)]) {
    const row = parent.children.filter((node) => !tree.isBlank(node));
    for (const [at, caption] of row.entries()) {
      if (caption.type !== 'element' || !isCaption(caption)) continue;
      if (tree.holds(caption, /^(img|note-call|table)$/)) continue;
      const picture = [row[at - 1], row[at + 1]]
        .flatMap((near) => (near?.type === 'element' && !textOf(near) ? [near] : []))
        .map((near) => [near, ...descendants(near)].filter((one) => one.tagName === 'img'))
        .find((all) => all.length === 1 && !all[0]?.properties.dataCaptioned)?.[0];
      if (!picture) continue;
      Object.assign(picture.properties, { title: textOf(caption), dataCaptioned: true });
      tree.erase(caption);
    }
  }
}

export function bytesAt(address: string, beside: Source['beside']): Uint8Array | undefined {
  const [head, base64] = /^data:[^,]*?(;base64)?,/i.exec(address) ?? [];
  if (head) return Buffer.from(unescape(address.slice(head.length)), base64 ? 'base64' : 'utf8');
  if (/^([a-z][a-z\d+.-]*:|\/\/|$)/i.test(address)) return undefined;
  return beside(unescape(address.replace(/[?#].*/s, '')).replaceAll('\\', '/'));
}

/** Gives each picture a file name of its own. One that cannot be shown gives way to its words. */
export function gatherPictures(
  blocks: RootContent[],
  beside: Source['beside'],
  remarks: string[],
): Manuscript['pictures'] {
  const pictures: Manuscript['pictures'] = new Map();
  const names = new Map<string, string | undefined>();
  const missing: string[] = [];
  const unshown: string[] = [];

  function keep(address: string): string | undefined {
    const label = address.startsWith('data:') ? 'picture' : unescape(address);
    const bytes = bytesAt(address, beside);
    const start = Buffer.from(bytes?.subarray(0, 2000) ?? []).toString('latin1');
    const kind = KINDS.find(([, signature]) => signature.test(start))?.[0];
    if (!bytes || !kind) return void (bytes ? unshown : missing).push(label);
    const stem = slugOf(/([^/\\]*?)(\.\w+)?([?#].*)?$/.exec(label)?.[1] ?? '') || 'picture';
    let name = `${stem}.${kind}`;
    for (let n = pictures.size + 1; pictures.has(name); n++) name = `${stem}-${n}.${kind}`;
    pictures.set(name, bytes);
    return name;
  }

  function placed(image: Image): RootContent {
    if (!names.has(image.url)) names.set(image.url, keep(image.url));
    const url = names.get(image.url);
    const words = [...new Set([image.alt, image.title])].filter(Boolean);
    return url ? { ...image, url } : { type: 'text', value: words.join(' – ') };
  }

  function visit(nodes: RootContent[]): void {
    for (const [at, node] of nodes.entries())
      if (node.type === 'image') nodes[at] = placed(node);
      else if ('children' in node) visit((node as Parents).children);
  }

  visit(blocks);
  if (missing.length)
    remarks.push(tree.leftOut('pictures that are neither in the file nor beside it', missing));
  if (unshown.length)
    remarks.push(
      tree.leftOut('pictures of a kind that browsers cannot show (save them as PNG)', unshown),
    );
  return pictures;
}
