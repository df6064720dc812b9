/** Drafts the files that add a book to a content folder. */
import { isMap, isSeq, parseDocument, stringify } from 'yaml';
import { anchorsOf } from '../../core/book/aid.ts';
import { pageOf, writtenPages, type Game } from '../../core/book/model.ts';
import { ContentError } from '../../core/files/faults.ts';
import type { Folder } from '../../core/files/folder.ts';
import { reservedPages, type Aid } from '../aid.ts';
import type { BookChart } from '../books/charts.ts';
import type { Manuscript } from '../books/manuscript.ts';
import { allNodes, oneLine, textOf } from '../books/nodes.ts';
import { pagesOf } from '../books/pages.ts';
import type { Section } from '../books/sections.ts';
import { sectionsOfBook, type Book } from '../books/structure.ts';
import { namer, slugOf } from '../books/names.ts';
import { writePages, type WrittenBook } from '../books/write.ts';
import { schemaLine } from '../../core/files/forms.ts';
import { schemaFiles } from '../json-schemas.ts';
import { readPage } from '../page/page.ts';
import { printingsFile, printingsText } from '../printings/record.ts';
import { asPrinted, NO_OPENING, rulesOfPages, type PagedRule } from '../printings/rules.ts';
import { gameFiles, titleOf } from './table-files.ts';
import { readStarterWords } from './words.ts';

/** The site's own addresses in a game, and the ids in a page's frame. */
export const SITE_NAMES =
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

export interface Import {
  id: string;
  lang: string;
  /** The name of its printing. */
  label?: string;
  /** A new printing may lack many of the last one's rules. */
  replace?: boolean;
  book: Book;
  pictures: Manuscript['pictures'];
  /** The games that the folder has. */
  games: Game[];
}

type Draft = Map<string, string | Uint8Array>;

export interface DraftedPages extends WrittenBook {
  /** It has the pictures that the game lacks. */
  draft: Draft;
  pictures: number;
  rules: PagedRule[];
  hasOpening: boolean;
}

export interface AddedBook extends DraftedPages {
  /** The file of each chart, and a name that the game has free for it. */
  charts: { file: string; name: string }[];
}

const stemOf = (file: string): string => /([^/.]*)[^/]*$/.exec(file.toLowerCase())?.[1] ?? '';
const filesIn = (folder: Folder, path: string): string[] =>
  [...folder.files.keys()].filter((file) => file.startsWith(`${path}/`));

/** No new page or rule may have these names. */
export const takenNames = (folder: Folder, id: string, aids: Aid[]): string[] => [
  ...SITE_NAMES,
  ...reservedPages(aids),
  ...aids.map((aid) => aid.id),
  ...filesIn(folder, `games/${id}`)
    .filter((file) => /\.(mdx?|tsv)$/i.test(file))
    .map(stemOf),
];

/** A picture that the game has already, as from another printing, keeps its file. */
function draftPictures(
  { id, book, pictures }: Import,
  folder: Folder,
  draft: Draft,
): Map<string, string> {
  const path = `games/${id}/pictures`;
  const shown = new Set(
    allNodes([
      ...sectionsOfBook(book).flatMap(({ blocks }) => blocks),
      ...book.footnotes.values(),
    ]).flatMap((node) => (node.type === 'image' ? node.url : [])),
  );
  const there = filesIn(folder, path);
  const fresh = namer(there.map(stemOf));
  const names = new Map<string, string>();
  for (const [url, bytes] of [...pictures].filter(([each]) => shown.has(each))) {
    const same = there.find((file) => {
      const entry = folder.files.get(file);
      return (
        /^[\w./-]+$/.test(file) &&
        entry?.size === bytes.length &&
        Buffer.from(bytes).equals(entry.read())
      );
    });
    const file =
      same ?? `${path}/${fresh(slugOf(stemOf(url)) || 'picture')}.${url.split('.').pop()}`;
    if (!same) draft.set(file, bytes);
    names.set(url, file.slice(path.length + 1));
  }
  return names;
}

/** The book as pages that have passed the loader. Without `hasHome`, the first is `index`. */
export function draftPages(
  source: Import,
  folder: Folder,
  taken: string[],
  hasHome = false,
): DraftedPages {
  const { id, lang, book, games } = source;
  const { root } = book;
  const isTitleTaken = games.some(
    (game) => game.id !== id && pageOf(game, lang, 'index')?.title === root.title,
  );
  root.title = isTitleTaken && !hasHome ? `${root.title} (${id})` : root.title || titleOf(id);
  const draft: Draft = new Map();
  const pictures = draftPictures(source, folder, draft);
  const pages = pagesOf(root);
  const hasOpening = !hasHome || root.blocks.length > 0 || pages[0]?.passages.length !== 1;
  if (!hasOpening) pages.shift();
  const written = writePages(pages, book, {
    fresh: namer(taken),
    home: hasHome ? undefined : 'index',
    pictures,
  });

  const trial = folder.with(draft);
  const read = [...written.pages].flatMap(
    ([slug, text]) =>
      readPage(trial, { file: `games/${id}/${lang}/${slug}.mdx`, slug, lang }, text) ?? [],
  );
  if (trial.faults.length > 0)
    throw new ContentError(
      trial.faults.map((fault) => ({
        ...fault,
        mend: 'Nothing was written. Simplify this part of the book, and import it again.',
      })),
    );
  const made = new Set(read.flatMap(({ slug }, at) => (pages[at]?.head ? [] : slug)));
  return {
    ...written,
    draft,
    pictures: pictures.size,
    rules: rulesOfPages(read, made),
    hasOpening,
  };
}

/** The strings that name a game in a language. */
export function titleStrings({ root }: Book, summary: string): string {
  // In a string, braces would be a placeholder.
  const text = stringify(
    { title: root.title, summary: summaryOf(root) ?? summary },
    (_, value) => (typeof value === 'string' ? value.replace(/{+/g, '{') : value),
    { singleQuote: true, lineWidth: 0 },
  );
  return schemaLine('strings', 3) + text;
}

export function draftBook(
  source: Import,
  charts: BookChart[],
  folder: Folder,
  bundled: Folder,
  aids: Aid[],
): AddedBook {
  const { id, lang, label, book, games } = source;
  const path = `games/${id}`;
  const game = games.find((each) => each.id === id);
  const taken = takenNames(folder, id, aids);
  const anchors = game ? writtenPages(game).flatMap((page) => anchorsOf(game, page)) : [];
  const written = draftPages(
    source,
    folder,
    [...taken, ...anchors],
    folder.has(`${path}/${lang}/index.mdx`),
  );
  const { draft } = written;
  for (const [file, text] of schemaFiles(aids)) if (!folder.has(file)) draft.set(file, text);

  const settings = `${path}/game.yaml`;
  if (!game) {
    const words = readStarterWords(bundled, lang);
    for (const file of gameFiles({ game: id, lang }, words)) draft.set(...file);
    draft.set(`${path}/${lang}/strings.yaml`, titleStrings(book, words.home));
  }
  const slugs = [...written.pages.keys()].filter((slug) => slug !== 'index');
  draft.set(settings, withPages(String(draft.get(settings) ?? folder.text(settings)), slugs));
  for (const [slug, text] of written.pages) draft.set(`${path}/${lang}/${slug}.mdx`, text);
  const rules = [...(written.hasOpening ? [] : [NO_OPENING]), ...written.rules.map(asPrinted)];
  draft.set(printingsFile(id), printingsText([...(game?.printings ?? []), [{ label, rules }]]));

  const freshTable = namer([...taken, ...written.pages.keys()]);
  // The loader passes over a folder whose name starts with _.
  const tables = charts.map(({ title, text }) => {
    // The name becomes a page's title, where a number in front would be a rule's.
    const name = freshTable(slugOf(title).replace(/^[\d-]+/, '') || 'table');
    draft.set(`${path}/_charts/${name}.md`, text);
    return { file: `${path}/_charts/${name}.md`, name };
  });
  return { ...written, charts: tables };
}
