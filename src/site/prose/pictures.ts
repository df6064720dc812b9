/** Tells img.astro what it cannot see for itself: a picture's size, and where it stands. */
import { fileURLToPath } from 'node:url';
import { imageMetadata } from 'astro/assets/utils';
import { defineHastPlugin, type HastNode } from 'satteri';
import type { Content } from '../../core/book/model.ts';
import { pageAt } from '../checked-pages.ts';

/** A tap on one of these already does something. */
const CONTROL = /^(a|summary|h\d)$/;

const nameOf = (node?: HastNode): string =>
  (node && ('tagName' in node ? node.tagName : 'name' in node && node.name)) || '';

const isAlone = (parent: HastNode): boolean =>
  'children' in parent &&
  parent.children.filter((child) => child.type !== 'text' || child.value.trim()).length === 1;

export const pictures = (
  folder: string,
  content: () => Content,
): ReturnType<typeof defineHastPlugin> =>
  defineHastPlugin({
    name: 'pictures',
    element: {
      filter: ['img'],
      async visit(node, context) {
        const { src, title } = node.properties;
        const around: HastNode[] = [];
        for (let at = context.parent(node as HastNode); at; at = context.parent(at as HastNode))
          around.push(at);

        const page = pageAt(folder, content(), context.fileURL && fileURLToPath(context.fileURL));
        const isData = String(src).startsWith('data:');
        const file = content().files.get(
          (!isData && page?.pictures.get(decodeURI(String(src)))) || '',
        );
        const bytes = file?.read() ?? Buffer.from(String(src).split(',')[1] ?? '', 'base64');
        // An SVG need not have a size.
        const size = await imageMetadata(bytes).catch(() => undefined);
        if (size) {
          context.setProperty(node, 'width', Math.ceil(size.width));
          context.setProperty(node, 'height', Math.ceil(size.height));
        }
        if (around.some((each) => CONTROL.test(nameOf(each))))
          context.setProperty(node, 'data-still', 'true');

        if (around.some((each) => nameOf(each) === 'figure')) return;
        const block = around.find((each) => nameOf(each) !== 'a' || !isAlone(each));
        if (block?.type !== 'element' || !isAlone(block) || !/^(p|li)$/.test(block.tagName)) return;
        const element = (tagName: string, children: unknown[]): HastNode =>
          ({ type: 'element', tagName, properties: {}, children }) as HastNode;
        context.setProperty(node, 'title', null);
        const caption = title ? [element('figcaption', [{ type: 'text', value: title }])] : [];
        const figure = element('figure', [...block.children, ...caption]);
        if (block.tagName === 'p') context.replaceNode(block, figure);
        else context.setField(block, 'children', [figure]);
      },
    },
  });
