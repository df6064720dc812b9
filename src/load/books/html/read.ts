/** A book saved as a web page. Word's files come this way too, as does raw HTML in Markdown. */
import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import type { Element, ElementContent, Text } from 'hast';
import { fromHtml } from 'hast-util-from-html';
import { defaultHandlers, toMdast, type Handle, type Options } from 'hast-util-to-mdast';
import sniffEncoding from 'html-encoding-sniffer';
import type { BlockContent, Html, Root, RootContent } from 'mdast';
import { decodeUnicode } from '../../../core/files/text.ts';
import { dropExtras } from './extras.ts';
import { shapeLists } from './lists.ts';
import { applyStyles } from './look.ts';
import { gatherNotes } from './notes.ts';
import { bytesAt, gatherPictures, joinCaptions } from './pictures.ts';
import { table } from './tables.ts';
import { finish, raised } from './text.ts';
import * as tree from './tree.ts';
import { BookError, type Manuscript, type Reader, type Source } from '../manuscript.ts';

const { attribute, descendants, textOf } = tree;

const UNSEEN = /^(head|title|script|style|template|annotation|annotation-xml|xml)$/;

function prune(parent: Element): void {
  parent.children = parent.children.filter((node) => {
    delete node.position;
    if (node.type === 'element') prune(node);
    return node.type !== 'comment' && !tree.is(node, UNSEEN);
  });
}

/** An anchor goes with the block that it stands in, or else with the next text. */
function markAnchors(page: Element): void {
  let waiting: string[] = [];
  function visit(node: ElementContent, isTaken: boolean): void {
    if (node.type === 'text' && waiting.length && /\S/.test(node.value))
      [node.data, waiting] = [{ anchors: waiting } as Text['data'], []];
    if (node.type !== 'element') return;
    const isLine = /^(p|h[1-6])$/.test(node.tagName);
    if (!isTaken)
      waiting.push(...[node, ...(isLine ? descendants(node) : [])].flatMap(tree.namesOf));
    for (const child of node.children) visit(child, isTaken || isLine);
  }
  visit(page, false);
}

const link: Handle = (state, node) =>
  /^\s*(javascript:|data:|#?$)/i.test(attribute(node, 'href'))
    ? state.all(node)
    : defaultHandlers.a(state, node);

/** Broken HTML puts blocks in a line, which Markdown cannot hold. */
const paragraph: Handle = (state, node) => state.toFlow(state.all(node));

const heading: Handle = (state, node) => {
  const [first, ...rest] = state.toFlow(state.all(node));
  if (first?.type !== 'paragraph') return first && [first, ...rest];
  const children = first.children.map((one) => (one.type === 'break' ? tree.text(' ') : one));
  return [
    { ...defaultHandlers.h1(state, { ...node, children: [] }), children },
    ...rest,
  ] as RootContent[];
};

const OPTIONS: Options = {
  document: true,
  quotes: ['“”', '‘’'],
  handlers: {
    ...Object.fromEntries([1, 2, 3, 4, 5, 6].map((depth) => [`h${depth}`, heading])),
    a: link,
    p: paragraph,
    math: (state, node) => state.all(node),
    sub: raised,
    sup: raised,
    table,
    'note-call': (_, node) => ({
      type: 'footnoteReference',
      identifier: attribute(node, 'dataNote'),
    }),
    'note-text': (state, node) => ({
      type: 'footnoteDefinition',
      identifier: attribute(node, 'dataNote'),
      children: state.toFlow(state.all(node)) as BlockContent[],
    }),
  },
  nodeHandlers: {
    text: (_, { value, data }: Text & { data?: { anchors?: string[] } }) => [
      // `hName` has the library keep it in the line.
      ...(data?.anchors ?? []).map(
        (name) => ({ type: 'html', value: name, data: { hName: 'span' } }) as Html,
      ),
      { type: 'text', value },
    ],
  },
};

function convert(html: string, remarks: string[], beside?: Source['beside']): Manuscript {
  const page =
    fromHtml(html).children.find((node) => node.type === 'element') ?? tree.element('html');
  const all = descendants(page);
  const named = (tag: string) => all.filter((node) => node.tagName === tag);
  const [title] = named('head')
    .flatMap(tree.elementsIn)
    .filter((one) => one.tagName === 'title')
    .map(textOf);
  const lang = [...named('body'), page].map((node) => attribute(node, 'lang')).find(Boolean);
  const sheets = all.map((node) => {
    if (attribute(node, 'media') === 'print') return '';
    if (node.tagName === 'style') return textOf(node);
    const isSheet = node.tagName === 'link' && attribute(node, 'rel') === 'stylesheet';
    return isSheet && beside
      ? legacyHookDecode(bytesAt(attribute(node, 'href'), beside) ?? new Uint8Array())
      : '';
  });
  const isOffice = named('meta').some((node) =>
    /^(Libre|Open)Office/.test(attribute(node, 'content')),
  );
  if (isOffice && named('ol').some((list) => tree.holds(list, /^ol$/)))
    remarks.push(
      'LibreOffice saves automatic numbers such as 2.1.3 in a web page as plain lists. If the book has such numbers, save it as .docx and import that.',
    );
  prune(page);
  applyStyles(page, sheets.join(''));
  dropExtras(page, remarks);
  gatherNotes(page, remarks);
  joinCaptions(page);
  shapeLists(page);
  markAnchors(page);
  const root = toMdast({ type: 'root', children: [page] }, OPTIONS) as Root;
  const pictures = beside ? gatherPictures(root.children, beside, remarks) : new Map();
  finish(root);
  // The line that stood above the footnotes.
  const last = root.children.findLastIndex((node) => node.type !== 'footnoteDefinition');
  if (root.children[last + 1] && root.children[last]?.type === 'thematicBreak')
    root.children.splice(last, 1);
  return {
    ...(title && { title }),
    ...(lang && { lang }),
    blocks: root.children,
    pictures,
    remarks,
  };
}

/** Pictures keep the addresses that the HTML gives them. What is left out joins `remarks`. */
export const blocksOfHtml = (html: string, remarks: string[] = []): RootContent[] =>
  convert(html, remarks).blocks;

export const manuscriptOfHtml = (html: string, beside: Source['beside']): Manuscript =>
  convert(html, [], beside);

export const readHtml: Reader = ({ bytes, beside }) => {
  const stated = sniffEncoding(bytes, { defaultEncoding: 'utf-8', maxPrescanBytes: 2 ** 16 });
  const html = decodeUnicode(bytes, stated);
  if (html === undefined)
    throw new BookError(
      `This page is not text in ${stated.toUpperCase()}, and names no other encoding.`,
      'Save it as UTF-8, or name its encoding at the top, as in <meta charset="windows-1252">.',
    );
  // A browser that saves a page gives the links inside it their whole address.
  const address = /<!-- saved from url=\(\d+\)([^\s#]+)/.exec(html)?.[1];
  try {
    return manuscriptOfHtml(
      address ? html.replaceAll(`href="${address}#`, 'href="#') : html,
      beside,
    );
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw new BookError(
      'This page leaves hundreds of tags open, one inside another.',
      'Close them, or open the page in Word or LibreOffice and save it as .docx.',
    );
  }
};
