/** Drafts the files that add a book to a content folder. */
import { isMap, isSeq, parseDocument, stringify } from 'yaml';
import { anchorsOf } from '../../core/book/aid.ts';
import type { Game } from '../../core/book/model.ts';
import { ContentError } from '../../core/files/faults.ts';
import { filesFrom, Folder } from '../../core/files/folder.ts';
import { reservedPages, type Aid } from '../aid.ts';
import type { BookChart } from '../books/charts.ts';
import type { Manuscript } from '../books/manuscript.ts';
import { allNodes, oneLine, textOf } from '../books/nodes.ts';
import { pagesOf } from '../books/pages.ts';
import type { Section } from '../books/sections.ts';
import { sectionsOfBook, type Book } from '../books/structure.ts';
import { namer, slugOf } from '../books/names.ts';
import { writePages, type WrittenBook } from '../books/write.ts';
import { schemaFiles, schemaLine } from '../json-schemas.ts';
import { readPage } from '../page/page.ts';
import { gameFiles, titleOf } from './table-files.ts';
import { readStarterWords } from './words.ts';

/** The site's own addresses in a game, and the ids in a page's frame. */
const SITE_NAMES =
  'index book changes main news notices resolver results toast contents footnote-label search-dialog'.split(
    ' ',
  );

/** Adds to the list in place, so that the author's comments and layout stay as they are. */
export function withPages(yaml: string, slugs: string[]): string {
  const { contents } = parseDocument(yaml);
  const pair = isMap(contents)
    ? contents.items.find(({ key }) => String(key) === 'pages')
    : undefined;
  const list = pair?.value;
  const newline = yaml.includes('\r\n') ? '\r\n' : '\n';
  const names = slugs.map((slug) => stringify(slug, { singleQuote: true }).trim());
  const insert = (at: number, text: string): string => yaml.slice(0, at) + text + yaml.slice(at);
  const lines = (indent: string): string =>
    names.map((name) => `${newline}${indent}- ${name}`).join('');
  if (slugs.length === 0) return yaml;
  if (!isSeq(list) && isMap(contents) && contents.flow)
    return insert(contents.range[0] + 1, ` pages: [${names.join(', ')}],`);
  if (!isSeq(list)) return `${yaml.trimEnd()}${newline}pages:${lines('  ')}${newline}`;
  const [start] = list.range;
  const end = list.items.at(-1)?.range[1];
  if (list.flow) return insert(end ?? start + 1, (end ? ', ' : '') + names.join(', '));
  const indent = yaml.slice(yaml.lastIndexOf('\n', start) + 1, start);
  return insert((end ?? 0) + yaml.slice(end).search(/\r?\n|$/), lines(indent));
}

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

/** Whether most of the book's rules start as something in the game's pages does. */
export function hasBook(game: Game, book: Book): boolean {
  const LENGTH = 6;
  const starts = sectionsOfBook(book)
    .map(({ blocks }) =>
      wordsOf(blocks.slice(0, 1).map(textOf).join('')).slice(0, LENGTH).join(' '),
    )
    .filter(Boolean);
  const lacking = new Set(starts);
  const all = lacking.size;
  for (const { source } of game.wordings.get(game.original)?.pages.values() ?? [])
    for (const line of source.split('\n'))
      lacking.delete(
        wordsOf(line.slice(0, 400).replace(/\]\(.*?\)|<\/?\w+>|^\d+\. /g, ''))
          .slice(0, LENGTH)
          .join(' '),
      );
  return lacking.size * 2 < all;
}

/** The book's first sentence, if it is fit for the game's card. */
function summaryOf({ blocks }: Section): string | undefined {
  const first = blocks.find((block) => block.type === 'paragraph' && textOf(block).trim());
  const [sentence] = /^.{30,200}?[.!?](?= |$)/.exec(oneLine(first ? textOf(first) : '')) ?? [];
  return sentence;
}

interface Import {
  id: string;
  lang: string;
  book: Book;
  pictures: Manuscript['pictures'];
  charts: BookChart[];
  /** The games that the folder has. */
  games: Game[];
}

export interface AddedBook extends WrittenBook {
  draft: Map<string, string | Uint8Array>;
  pictures: number;
  /** The file of each chart, and a name that the game has free for it. */
  charts: { file: string; name: string }[];
}

export function draftBook(
  { id, lang, book, pictures, charts, games }: Import,
  folder: Folder,
  bundled: Folder,
  aids: Aid[],
): AddedBook {
  const path = `games/${id}`;
  const game = games.find((each) => each.id === id);
  const { root } = book;
  const inGame = [...folder.files.keys()].filter((file) => file.startsWith(`${path}/`));
  const stemOf = (file: string): string => /([^/.]*)[^/]*$/.exec(file.toLowerCase())?.[1] ?? '';
  const taken = [
    ...SITE_NAMES,
    ...reservedPages(aids),
    ...aids.map((aid) => aid.id),
    ...inGame.filter((file) => /\.(mdx?|tsv)$/i.test(file)).map(stemOf),
  ];
  const fresh = namer([
    ...taken,
    ...(game
      ? [...game.wordings.values()].flatMap(({ pages }) =>
          [...pages.values()].flatMap((page) => anchorsOf(game, page)),
        )
      : []),
  ]);

  const sections = sectionsOfBook(book);
  const shown = new Set(
    allNodes([...sections.flatMap(({ blocks }) => blocks), ...book.footnotes.values()]).flatMap(
      (node) => (node.type === 'image' ? node.url : []),
    ),
  );
  const freshPicture = namer(
    inGame.filter((file) => file.startsWith(`${path}/pictures/`)).map(stemOf),
  );
  const draft: AddedBook['draft'] = new Map(
    [...schemaFiles(aids)].filter(([file]) => !folder.has(file)),
  );
  const names = new Map<string, string>();

  for (const [url, bytes] of [...pictures].filter(([each]) => shown.has(each))) {
    const name = `${freshPicture(slugOf(stemOf(url)) || 'picture')}.${url.split('.').pop()}`;
    draft.set(`${path}/pictures/${name}`, bytes);
    names.set(url, name);
  }

  const hasHome = folder.has(`${path}/${lang}/index.mdx`);
  const isTitleTaken = games.some(
    ({ original, wordings }) => wordings.get(original)?.pages.get('index')?.title === root.title,
  );
  const hasOpening = root.blocks.length > 0 || !!root.title;
  root.title = isTitleTaken && !hasHome ? `${root.title} (${id})` : root.title || titleOf(id);
  const pages = pagesOf(root);
  const [opening] = pages;
  if (hasHome && (!hasOpening || root.blocks.length === 0) && opening?.passages.length === 1)
    pages.shift();
  const written = writePages(pages, book, {
    fresh,
    home: hasHome ? undefined : 'index',
    pictures: names,
  });

  const settings = `${path}/game.yaml`;
  if (!game) {
    const words = readStarterWords(bundled, lang);
    const strings = { title: root.title, summary: summaryOf(root) ?? words.home };
    // In a string, braces would be a placeholder.
    const text = stringify(
      strings,
      (_, value) => (typeof value === 'string' ? value.replace(/{+/g, '{') : value),
      { singleQuote: true, lineWidth: 0 },
    );
    for (const file of gameFiles({ game: id, lang }, words)) draft.set(...file);
    draft.set(`${path}/${lang}/strings.yaml`, schemaLine('strings', 3) + text);
  }
  const slugs = [...written.pages.keys()].filter((slug) => slug !== 'index');
  draft.set(settings, withPages(String(draft.get(settings) ?? folder.text(settings)), slugs));
  for (const [slug, text] of written.pages) draft.set(`${path}/${lang}/${slug}.mdx`, text);

  const freshTable = namer([...taken, ...written.pages.keys()]);
  // The loader passes over a folder whose name starts with _.
  const tables = charts.map(({ title, text }) => {
    // The name becomes a page's title, where a number in front would be a rule's.
    const name = freshTable(slugOf(title).replace(/^[\d-]+/, '') || 'table');
    draft.set(`${path}/_charts/${name}.md`, text);
    return { file: `${path}/_charts/${name}.md`, name };
  });

  const trial = new Folder(filesFrom(draft));
  for (const slug of written.pages.keys())
    readPage(trial, { file: `${path}/${lang}/${slug}.mdx`, slug, lang });
  if (trial.faults.length > 0)
    throw new ContentError(
      trial.faults.map((fault) => ({
        ...fault,
        mend: 'Nothing was written. Simplify this part of the book, and import it again.',
      })),
    );
  return { ...written, draft, pictures: names.size, charts: tables };
}
