/** A book in Markdown or plain text. */
import type { Definition, List, Nodes, Root, RootContent } from 'mdast';
import { markdownToMdast, type MdastNode } from 'satteri';
import { parseDocument } from 'yaml';
import { decodeUnicode } from '../../core/files/text.ts';
import { isPlainTag } from '../page/code.ts';
import { keepSigns } from '../page/signs.ts';
import { gatherPictures } from './html/pictures.ts';
import { leftOut } from './html/tree.ts';
import { BookError, type Manuscript, type Reader } from './manuscript.ts';
import { withoutHtml } from './markdown-tags.ts';
import { allNodes, isFinished, paragraph, rewrite, textOf } from './nodes.ts';

const TAG = /^\s*<(!--|\/?[a-z][a-z\d]*)/i;
const PAGE_MARK = /^<!--\W*(page\w*|p\.)?\W*\d*\W*-->$/i;

const DEEPEST = 100;
const TOO_DEEP = new RegExp(`^(?:[ \\t]{0,4}(?:>|[-*+] |\\d+[.)] )){${DEEPEST}}`, 'm');

function decode(bytes: Uint8Array): string {
  const text = decodeUnicode(bytes);
  if (text === undefined)
    throw new BookError(
      'This is not a Word, PDF or HTML file, nor text in UTF-8.',
      'If it is text, save it again as UTF-8. Otherwise save the book as .docx.',
    );
  return text.normalize('NFC').replace(/\r\n?|[\f\v\u2028\u2029]/g, '\n');
}

/** A first line of dashes may also be a rule across the page. */
function frontMatter(text: string): [fields: Record<string, unknown>, rest: string] {
  const [matter = '', yaml = ''] =
    /^\s*---[ \t]*\n(\w[^]*?)\n(?:---|\.\.\.)[ \t]*(?=\n|$)/.exec(text) ?? [];
  const document = parseDocument(yaml, { schema: 'failsafe' });
  const fields: unknown = document.errors.length === 0 && document.toJS();
  return fields && typeof fields === 'object'
    ? [{ ...fields }, text.slice(matter.length)]
    : [{}, text];
}

/** Markdown would count on from the first item, and so renumber a list that skips or starts afresh. */
function asNumbered(list: List, source: string): List[] {
  const numbers = list.children.map(({ position }) =>
    parseInt(source.slice(position?.start.offset, (position?.start.offset ?? 0) + 16)),
  );
  if (!list.ordered || new Set(numbers).size === 1) return [list];
  const starts = [...numbers.keys()].filter((at) => numbers[at] !== (numbers[at - 1] ?? NaN) + 1);
  return starts.map((at, nth) => ({
    ...list,
    start: numbers[at],
    children: list.children.slice(at, starts[nth + 1]),
  }));
}

function parse(typed: string): RootContent[] {
  const treeOf = (text: string) =>
    markdownToMdast(text, { features: { frontmatter: false } }) as Root;
  if (TOO_DEEP.test(typed))
    throw new BookError(
      `The book nests over ${DEEPEST} levels deep.`,
      'Flatten its lists and quotations.',
    );
  const first = treeOf(typed);
  const source = keepSigns(typed, allNodes([first]) as MdastNode[]);
  const { children } = source === typed ? first : treeOf(source);
  const typedAs = ({ position }: Nodes): string =>
    source.slice(position?.start.offset, position?.end.offset);
  const nodes = allNodes(children);
  const definitions = new Map<string, Definition>();
  for (const node of nodes.toReversed())
    if (node.type === 'definition') definitions.set(node.identifier, node);
  const used = new Set(nodes.flatMap((node) => ('referenceType' in node ? node.identifier : [])));

  return rewrite(children, (node): Nodes | Nodes[] => {
    switch (node.type) {
      case 'linkReference':
      case 'imageReference': {
        const { url = '', title } = definitions.get(node.identifier) ?? {};
        return node.type === 'linkReference'
          ? { type: 'link', url, children: node.children }
          : { type: 'image', url, title, alt: node.alt };
      }
      case 'definition':
        return used.has(node.identifier) ? [] : paragraph(typedAs(node));
      case 'list':
        return asNumbered(node, source);
      case 'code':
        // Authors indent sub-rules without meaning code.
        return /^\s*(```|~~~)/.test(typedAs(node)) ||
          /[^\s.)\]] {3,}\S|[|+]-|-[|+]/.test(node.value)
          ? node
          : parse(node.value.replace(/^[ \t]+/gm, ''));
      case 'html': {
        const [, name = ''] = TAG.exec(node.value) ?? [];
        const tag = name.replace('/', '').toLowerCase();
        return isPlainTag(tag) || /^(!--|style|script|picture|source|main|iframe)$/.test(tag)
          ? node
          : { type: 'text', value: node.value };
      }
      case 'heading': {
        const last = node.children.at(-1);
        const [braces, id = ''] =
          /\s*{#([^\s{}]+)[^{}]*}$|\s*{(?:-|\.[\w-]+)}$/.exec(textOf(node)) ?? [];
        if (!braces || last?.type !== 'text') return node;
        const words = { ...last, value: last.value.slice(0, -braces.length) };
        return { ...node, children: node.children.with(-1, words), data: { anchors: [id] } };
      }
      default:
        return node;
    }
  });
}

/** Joins the halves of a paragraph that a comment, such as the mark of a page, has parted. */
function acrossMarks(blocks: RootContent[]): RootContent[] {
  const joined: RootContent[] = [];
  let isMarked = false;
  for (const block of blocks) {
    const last = joined.at(-1);
    if (block.type === 'html' && PAGE_MARK.test(block.value.trim())) {
      isMarked = true;
      continue;
    }
    const text = isMarked && last ? textOf(last) : '';
    if (
      last?.type === 'paragraph' &&
      block.type === 'paragraph' &&
      text.length > 60 &&
      !isFinished(text)
    )
      last.children.push({ type: 'text', value: '\n' }, ...block.children);
    else joined.push(block);
    isMarked = false;
  }
  return joined;
}

async function fromMarkdown(
  text: string,
  beside: Parameters<Reader>[0]['beside'],
): Promise<Manuscript> {
  const [{ title, lang, language = lang, ...others }, body] = frontMatter(text);
  const remarks: string[] = [];
  const fields = Object.entries(others).map(([key, value]) => `${key}: ${String(value)}`);
  if (fields.length > 0) remarks.push(leftOut('these lines of the front matter', fields));

  // Some converters write "\1." for an item's number, and a heading may lack its space.
  const mended = body
    .replace(/^\\(\d+)\.(?= )/gm, '$1.')
    .replace(/^(#{1,6})(?:\u00a0|(?<=##)(?=[\p{L}\d]))/gmu, '$1 ');
  let blocks = acrossMarks(parse(mended));
  const html = allNodes(blocks).flatMap((node) => (node.type === 'html' ? node.value : []));
  const comments = html
    .flatMap((each) => each.match(/<!--[^]*?-->/g) ?? [])
    .filter((each) => !PAGE_MARK.test(each));
  if (comments.length > 0) remarks.push(leftOut('comments', comments));
  if (html.length > 0) {
    const { blocksOfHtml } = await import('./html/read.ts');
    blocks = withoutHtml(blocks, (each) => blocksOfHtml(each, remarks));
  } else blocks = withoutHtml(blocks, () => []);
  return {
    ...(typeof title === 'string' && { title }),
    ...(typeof language === 'string' && { lang: language }),
    blocks,
    pictures: gatherPictures(blocks, beside, remarks),
    remarks,
  };
}

export const readMarkdown: Reader = ({ bytes, beside }) => fromMarkdown(decode(bytes), beside);

/** Before a rule's number, as in "- 1a) The…", but not the minus of "- 1.5 hexes". */
const BULLET = /^[ \t]*[-*•] +(?=[A-Z]?\d\w*\) |\[?\d+\.\d\S* \p{Lu})/gmu;

/** Plain text has no marks, so a star in it is a star. It may yet be Markdown under another name. */
export const readText: Reader = ({ bytes, beside }) => {
  const text = decode(bytes);
  if ((text.match(/^#{1,6} \S|^(={4,}|-{4,})$|\*\*\S[^*\n]*\*\*/gm)?.length ?? 0) > 1)
    return fromMarkdown(text, beside);
  const isWrapped = !/^.{140}/m.test(text);
  const blocks = text
    .replace(BULLET, '\n')
    .split(isWrapped ? /\n\s*\n/ : '\n')
    .filter((each) => each.trim())
    .map((each) => paragraph(each.trim()));
  return { blocks, pictures: new Map(), remarks: [] };
};
