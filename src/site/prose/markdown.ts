/** Where Markdown's usual output would differ from what the author wrote. */
import { fileURLToPath } from 'node:url';
import { defineMdastPlugin, type MdxJsxFlowElement, type MdxJsxTextElement } from 'satteri';
import type { Content } from '../../core/book/model.ts';
import { pageAt } from '../checked-pages.ts';

/** MDX draws a typed tag as it is. Made afresh, a link or a table goes through our components. */
function asMarkdown<Tag extends MdxJsxFlowElement | MdxJsxTextElement>(node: Tag): Tag | undefined {
  const { type, name, attributes, children } = node;
  return name === 'a' || name === 'table'
    ? ({ type, name, attributes, children } as Tag)
    : undefined;
}

export const asTyped = (
  folder: string,
  content: () => Content,
): ReturnType<typeof defineMdastPlugin> =>
  defineMdastPlugin({
    name: 'prose',
    options: { position: true },
    mdxJsxFlowElement: asMarkdown,
    mdxJsxTextElement: asMarkdown,

    /** Rules 1, 2 and 5 keep their numbers. One number all the way down is the usual way to count. */
    list({ ordered, start, children }, context) {
      const typed = children.map(({ position }) => {
        const offset = position?.start.offset ?? 0;
        return parseInt(context.source.slice(offset, offset + 12));
      });
      if (!ordered || new Set(typed).size === 1) return;
      if (typed.every((value, at) => value === (start ?? 1) + at)) return;
      children.forEach((item, at) =>
        context.setField(item, 'data', { hProperties: { value: typed[at] } }),
      );
    },

    /** At an address of its own, an SVG is a page that can run scripts. Inside <img> it cannot. */
    image(node, context) {
      if (URL.canParse(node.url) || !/\.svg$/i.test(decodeURI(node.url))) return;
      const page = pageAt(folder, content(), context.fileURL && fileURLToPath(context.fileURL));
      const file = content().files.get(page?.pictures.get(decodeURI(node.url)) ?? '');
      if (!file) return;
      const picture = Buffer.from(file.read()).toString('base64');
      context.setField(node, 'url', `data:image/svg+xml;base64,${picture}`);
    },
  });
