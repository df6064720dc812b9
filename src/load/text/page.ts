import { posix } from 'node:path';
import type { MdastNode } from 'satteri';
import { z } from 'zod';
import type { Folder } from '../files/folder.ts';
import { readYaml } from '../files/yaml.ts';
import { SLUG } from '../schema.ts';
import { parseMdx, walk } from './mdx.ts';

export { MDX_FEATURES } from './mdx.ts';

export const frontMatterSchema = z.strictObject({
  title: z.string().min(1),
  description: z.string().optional().describe('One sentence, for cards and search engines.'),
});

export interface ComponentUse {
  name: string;
  props: Record<string, string>;
  line?: number;
}

/** The outline of one MDX file. */
export interface Page extends z.output<typeof frontMatterSchema> {
  slug: string;
  lang: string;
  file: string;
  source: string;
  headings: { id: string; text: string; depth: number; line?: number }[];
  links: { href: string; line?: number }[];
  components: ComponentUse[];
  /** A translation whose original has changed since it was marked as current. */
  stale: boolean;
}

const textOf = (node: MdastNode): string =>
  'children' in node
    ? node.children.map(textOf).join('')
    : 'value' in node
      ? String(node.value)
      : '';

export function readPage(
  folder: Folder,
  file: string,
  slug: string,
  lang: string,
): Page | undefined {
  const source = folder.text(file);
  if (source !== undefined && /^\s+---\s*[\r\n]/.test(source))
    return void folder.report(
      { file, line: 1 },
      'There is space before the opening ---.',
      'Delete it.',
    );
  const tree = source === undefined ? undefined : parseMdx(folder, file, source);
  if (source === undefined || !tree) return undefined;
  const nodes = [...walk(tree)];
  const matter = nodes.find((node) => node.type === 'yaml');
  const part = { source: matter ? textOf(matter) : '', firstLine: 2 };
  if (!matter)
    folder.report(
      { file, line: 1 },
      'This page does not start with its title.',
      'Start it with three lines: ---, then title: and the title, then --- again.',
    );
  const front = (matter &&
    readYaml(folder, file, frontMatterSchema, { allText: true, part })?.data) ?? { title: slug };
  const page: Page = {
    ...front,
    slug,
    lang,
    file,
    source,
    headings: [],
    links: [],
    components: [],
    stale: false,
  };

  for (const node of nodes) {
    const line = node.position?.start.line;
    if (node.type === 'heading') {
      const id =
        (node.data as { hProperties?: { id?: string } } | undefined)?.hProperties?.id ?? '';
      const text = textOf(node);
      if (node.depth === 1)
        folder.report(
          { file, line },
          `"${text}" is a top heading, and the title already is one.`,
          'Start it with ##.',
        );
      if (SLUG.test(id)) page.headings.push({ id, text, depth: node.depth, line });
      else
        folder.report(
          { file, line },
          `The heading "${text}" has no usable anchor.`,
          'End it with one such as {#river-crossing}, the same in every language.',
        );
    } else if (node.type === 'image') {
      const local = !/^([a-z]+:|\/)/i.test(node.url);
      if (local && !folder.has(posix.join(posix.dirname(file), node.url.replaceAll('%20', ' '))))
        folder.report(
          { file, line },
          `There is no picture "${node.url}".`,
          'Give its path from this page.',
        );
    } else if (node.type === 'link' || node.type === 'definition') {
      page.links.push({ href: node.url, line });
    } else if (
      (node.type === 'mdxJsxFlowElement' || node.type === 'mdxJsxTextElement') &&
      node.name
    ) {
      const props = Object.fromEntries(
        node.attributes.flatMap((prop) =>
          'name' in prop && typeof prop.value === 'string' ? [[prop.name, prop.value]] : [],
        ),
      );
      if (/^[A-Z]/.test(node.name)) page.components.push({ name: node.name, props, line });
      else if (node.name === 'a' && props.href) page.links.push({ href: props.href, line });
    }
  }
  return page;
}
