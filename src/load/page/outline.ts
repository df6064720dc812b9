/** Goes through a page's syntax tree: what it holds, what would run, and what would not be shown. */
import { posix } from 'node:path';
import type { MdastNode, MdxJsxFlowElement, MdxJsxTextElement } from 'satteri';
import type { Outline } from '../../core/book/model.ts';
import type { Folder } from '../../core/files/folder.ts';
import { SLUG } from '../../core/files/forms.ts';
import { isCodeAddress, isCodeAttribute, isPlainTag, literalOf } from './code.ts';
import { ESCAPE, plainText } from './mdx.ts';
import { isElsewhere, onOtherSite, readPicture } from './pictures.ts';
import { textsOf } from './texts.ts';

const STATEMENT =
  /^(import\s*(['"]|[\w{*][^]*?\bfrom\s*['"])|export\s+(const|let|var|default|function|async|class|[{*]))/;

const quoted = (text: string): string => `"${text.trim().split('\n', 1)[0]?.slice(0, 40)}"`;

export function outlineOf(folder: Folder, file: string, nodes: MdastNode[]): Outline {
  const outline: Outline = {
    headings: [],
    texts: textsOf(nodes),
    links: [],
    components: [],
    pictures: new Map(),
    declarations: '',
    has: {},
  };
  const definitions = new Map<string, string>();
  const [cited, footnotes] = [new Set<string>(), new Set<string>()];
  const shown = new Set<string>();
  const where = {
    from: posix.dirname(file),
    inside: 'games/',
    mend: 'Give its path from this page, and keep it inside games/.',
  };
  for (const node of nodes) {
    if (node.type === 'definition' && !definitions.has(node.identifier))
      definitions.set(node.identifier, node.url);
    if (node.type === 'footnoteReference') cited.add(node.identifier);
    if (node.type === 'imageReference') shown.add(node.identifier);
  }

  let line: number | undefined;
  const fault = (found: string, mend: string): void => folder.report({ file, line }, found, mend);
  function code(found: string, mend = 'Remove it.'): void {
    outline.has.code = true;
    folder.distrust({ file, line }, found, mend);
  }

  function link(href: string): void {
    if (isCodeAddress(href)) code(`The link ${quoted(href)} would run as code.`);
    else if (/^(file|[a-z]):/i.test(href))
      fault(`The link ${quoted(href)} leads to a file on your computer.`, 'Link to a web address.');
    else outline.links.push({ href, line });
  }

  function attribute(tag: string, name: string, value: string): void {
    if (isCodeAttribute(name)) code(`The attribute ${name} of <${tag}> is code.`);
    else if (name === 'style') outline.has.style = true;
    else if (/^[A-Z]/.test(tag)) return;
    else if (/^(xlink:?)?href$/i.test(name) && tag === 'a') link(value);
    else if (/^(src|srcset|href|xlink:?href|background|poster|data)$/i.test(name)) {
      if (value.split(/,\s+/).some(isElsewhere)) fault(...onOtherSite(value));
      else if (tag === 'img' && !value.startsWith('data:image/'))
        fault(`<img> cannot show ${quoted(value)}.`, 'Write ![what it shows](map.png).');
      else if (tag !== 'img' && isCodeAddress(value)) code(`${quoted(value)} would run as code.`);
    }
  }

  function element({ name, attributes, children }: MdxJsxFlowElement | MdxJsxTextElement): void {
    const tag = name ?? '';
    const isComponent = /^[A-Z]\w*$/.test(tag) && tag.toLowerCase() !== 'script';
    if (tag && !isComponent && !isPlainTag(tag))
      return code(`<${tag}> is not a tag for text, and could run code.`, `Remove it. ${ESCAPE}`);
    const props: Record<string, string> = {};
    for (const each of attributes) {
      if (each.type === 'mdxJsxExpressionAttribute') {
        code(`${quoted(`{${each.value}}`)} would run as code.`);
        continue;
      }
      const { name: key, value } = each;
      const literal = value && typeof value === 'object' ? literalOf(value.value) : (value ?? '');
      // An object may pass for an element anywhere but in a style.
      if (literal === undefined || (literal && typeof literal === 'object' && key !== 'style'))
        code(`The attribute ${key} of <${tag}> would run as code.`, `Write it as ${key}="text".`);
      else attribute(tag, key, (props[key] = String(literal)));
    }
    if (isComponent)
      outline.components.push({ name: tag, props, wraps: children.length > 0, line });
  }

  function heading(node: Extract<MdastNode, { type: 'heading' }>): void {
    const { hProperties = {} } = (node.data ?? {}) as { hProperties?: { id?: string } };
    const { id = '', ...others } = hProperties;
    const text = plainText(node);
    if (node.depth === 1)
      fault(`"${text}" is a top heading, and the title already is one.`, 'Start it with ##.');
    if (!SLUG.test(id))
      return fault(
        `The heading "${text}" has no usable anchor.`,
        'End it with one such as {#river-crossing}, the same in every language.',
      );
    outline.headings.push({ id, text, depth: node.depth, line });
    if (Object.keys(others).some((key) => key !== 'className'))
      fault(`The braces after "${text}" hold more than its anchor.`, `Leave only {#${id}}.`);
  }

  function visit(node: MdastNode): void {
    switch (node.type) {
      case 'heading':
        return heading(node);
      case 'mdxJsxFlowElement':
      case 'mdxJsxTextElement':
        return element(node);
      case 'mdxjsEsm':
        outline.declarations += `${node.value}\n`;
        return STATEMENT.test(node.value)
          ? code(`${quoted(node.value)} is code.`)
          : fault(
              `A paragraph that starts with "${node.value.slice(0, 6)}" is code in MDX.`,
              'Start it with a capital letter, or another word.',
            );
      case 'mdxFlowExpression':
      case 'mdxTextExpression': {
        const [value, typed] = [literalOf(node.value), quoted(`{${node.value}}`)];
        if (value === undefined || (value && typeof value === 'object'))
          return code(`${typed} would run as code.`, ESCAPE);
        if (
          typeof value === 'string' ||
          (typeof value === 'number' && `${value}` === node.value.trim())
        )
          return;
        return fault(`${typed} would not show as it is typed.`, ESCAPE);
      }
      case 'definition':
        return shown.has(node.identifier) && !isCodeAddress(node.url) ? undefined : link(node.url);
      case 'link':
        return link(node.url);
      case 'image':
        for (const found of readPicture(folder, node.url, where, fault))
          outline.pictures.set(...found);
        return;
      case 'imageReference': {
        const url = definitions.get(node.identifier) ?? '';
        return isElsewhere(url)
          ? fault(...onOtherSite(url))
          : fault('A picture cannot be given by reference.', `Write ![${node.alt}](${url}).`);
      }
      case 'footnoteDefinition':
        if (footnotes.has(node.identifier))
          fault(`The footnote [^${node.label}] is written twice.`, 'Give each a name of its own.');
        else if (!cited.has(node.identifier))
          fault(
            `Nothing refers to the footnote [^${node.label}], so it would not be shown.`,
            `Put [^${node.label}] in the text, or delete the footnote.`,
          );
        return void footnotes.add(node.identifier);
      case 'code':
        if (node.meta)
          fault(`"${node.lang} ${node.meta}" would not be shown.`, 'Put it on a line of its own.');
        return;
      case 'table':
        outline.has.style ||= node.align?.some(Boolean);
        for (const row of node.children) {
          const spare = row.children.slice(node.align?.length).map(plainText).join(' ').trim();
          line = row.position?.start.line;
          if (spare)
            fault(
              `This row has more cells than its table's header, so ${quoted(spare)} would not be shown.`,
              'Add a column to the header and to the line under it, or write a | in a cell as \\|.',
            );
        }
    }
  }

  for (const node of nodes) {
    line = node.position?.start.line;
    visit(node);
  }
  return outline;
}
