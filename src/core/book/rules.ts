/** A game's rules in one language, as a tree. Pages, contents, search and print all take them from here. */
import type { Translator } from '../i18n/translator.ts';
import { cached, groupBy } from '../maps.ts';
import { addendaOf, type Addendum } from './addenda.ts';
import { offersOf, type Passage } from './aid.ts';
import { catalogueOf } from './catalogue.ts';
import { citer, type Citation, type Cite } from './citations.ts';
import { parseLink, pathOf } from './link.ts';
import { pagesIn, type Content, type Game, type Page } from './model.ts';
import { holdsNumber, isCompound, labelOf, type Label, type Numbering } from './numbers.ts';

export interface Rule extends Label {
  page: Page;
  /** Its id. Empty for the page itself, whose heading is its title. */
  anchor: string;
  /** As in Markdown, with 1 for the page. */
  depth: number;
  heading: string;
  /** Not the reader's, if it is not translated. */
  lang: string;
  /** Plain, and without sub-rules: a line for each block or row, with tabs between cells. */
  text: string;
  parent?: Rule;
  /** The numbers in its own lists. */
  items?: string[];
  /** Its errata, house rules and questions, in that order. */
  addenda: Addendum[];
}

export interface Book {
  /** In reading order. */
  rules: Rule[];
  isNumbered: boolean;
  /** By slug, then by anchor. */
  pages: Map<string, Map<string, Rule>>;
  /** Finds the references in a text of this language. */
  citeIn: (lang: string) => Cite<Rule>;
  /** The rules that refer to a numbered one. */
  citersOf: (rule: Rule) => Rule[];
  /** The others with its number, such as its chart or its correction at the back of the book. */
  namesakesOf: (rule: Rule) => Rule[];
}

/** From the game's home, as in `combat/#odds`. */
export const pathOfRule = ({ page: { slug }, anchor }: Pick<Rule, 'page' | 'anchor'>): string =>
  (slug === 'index' ? '' : `${slug}/`) + (anchor && `#${anchor}`);

/** As an author's files name it: `combat#odds`, or `combat` for the page. */
export const idOfRule = ({ page, anchor }: Rule): string => page.slug + (anchor && `#${anchor}`);

/** The anchors of a range's ends, as a link's `data-range` takes them, if they are on one page. */
export const anchorsOfRange = (range: Citation<Rule>['range']): string | undefined =>
  range && range[0].page === range[1].page ? `${range[0].anchor} ${range[1].anchor}` : undefined;

export function rulesOf(content: Content, game: Game, lang: string, page: Page): Rule[] {
  const wordsOf = (table?: string): Translator => catalogueOf(content, lang, game, table);
  const written = page.components.flatMap((use) => {
    const [spec] = offersOf(game, use);
    const passages = spec?.passages?.(spec.value, wordsOf(), wordsOf) ?? [];
    return passages.map((passage) => ({ ...passage, line: use.line }));
  });
  const passages: (Passage & { line?: number })[] = [
    { heading: { id: '', text: page.title, depth: 1 }, line: 0 },
    ...page.headings.map((heading) => ({ heading, line: heading.line })),
    ...page.texts,
    ...written,
  ];
  const rules: Rule[] = [];
  for (const { heading, text } of passages.sort((a, b) => (a.line ?? 0) - (b.line ?? 0))) {
    if (heading) {
      const { id: anchor, text: title, depth } = heading;
      let parent = rules.at(-1);
      while (parent && parent.depth >= depth) parent = parent.parent;
      const own = page.parts.get(anchor)?.lang ?? page.lang;
      const label = labelOf(
        anchor || page.slug !== 'index' ? title : '',
        numberingIn(content, own),
      );
      // A language may have a word for "Article" that no locale knows.
      const first =
        !label.number &&
        own !== game.original &&
        bookOf(content, game, game.original).pages.get(page.slug)?.get(anchor)?.number;
      if (first && holdsNumber(title, first)) label.number = first;
      rules.push({
        ...label,
        page,
        anchor,
        depth,
        heading: title,
        lang: own,
        text: '',
        parent,
        items: page.parts
          .get(anchor)
          ?.blocks.flatMap(({ source }) => source.match(/^\d+(?=[.)] )/gm) ?? []),
        addenda: [],
      });
    }
    const rule = rules.at(-1);
    if (rule && text) rule.text += (rule.text && '\n') + text;
  }
  return rules;
}

export const numberingIn = ({ languages }: Content, lang: string): Numbering =>
  (languages.find(({ code }) => code === lang) ?? (languages[0] as (typeof languages)[0]))
    .numbering;

/** A range takes in what lies between its ends, if they are on one page. */
function between([first, last]: [Rule, Rule], { pages }: Book): Rule[] {
  if (first.page !== last.page) return [first, last];
  const rules = [...(pages.get(first.page.slug)?.values() ?? [])];
  return rules
    .slice(rules.indexOf(first), rules.indexOf(last) + 1)
    .filter(({ depth }) => depth <= Math.max(first.depth, last.depth));
}

function findCiters(book: Book, game: Game): Map<Rule, Set<Rule>> {
  const citers = new Map<Rule, Set<Rule>>();
  const add = (cited: Rule | undefined, by: Rule | undefined): void => {
    if (cited?.number && by && cited !== by) cached(citers, cited, () => new Set<Rule>()).add(by);
  };
  for (const rule of book.rules) {
    const { page } = rule;
    for (const line of rule.text.split('\n'))
      for (const cell of line.split('\t'))
        for (const { rule: cited, range } of book.citeIn(rule.lang)(cell, cell !== line, rule))
          for (const each of range ? between(range, book) : [cited]) add(each, rule);
    if (rule.anchor) continue;
    const from = { lang: page.lang, game: game.id, page: page.slug };
    const home = pathOf({ ...from, page: 'index' });
    for (const { href, line = 0 } of page.links) {
      const link = parseLink(href, from);
      if (link.kind !== 'site' || link.query || !link.path.startsWith(home)) continue;
      const above = page.headings.findLast((heading) => (heading.line ?? 0) <= line);
      add(
        book.pages.get(link.path.slice(home.length, -1) || 'index')?.get(link.hash.slice(1)),
        book.pages.get(page.slug)?.get(above?.id ?? ''),
      );
    }
  }
  return citers;
}

/** A book that numbers each chapter afresh has more, and would list them all under each. */
const MOST_NAMESAKES = 5;

function makeBook(content: Content, game: Game, lang: string): Book {
  const rules = pagesIn(game, lang).flatMap((page) => rulesOf(content, game, lang, page));
  const byNumber = groupBy(
    rules.filter(({ number }) => isCompound(number)),
    ({ number }) => number,
  );
  const cites = new Map<string, Cite<Rule>>();
  let citers: Map<Rule, Set<Rule>> | undefined;
  const book: Book = {
    rules,
    isNumbered: rules.some(({ number }) => number),
    pages: new Map(
      [...groupBy(rules, ({ page }) => page.slug)].map(([slug, own]) => [
        slug,
        new Map(own.map((rule) => [rule.anchor, rule])),
      ]),
    ),
    citeIn: (code) => cached(cites, code, () => citer(rules, numberingIn(content, code))),
    namesakesOf(rule) {
      const all = byNumber.get(rule.number) ?? [];
      return all.length > MOST_NAMESAKES ? [] : all.filter((other) => other !== rule);
    },
    citersOf: (rule) => [...((citers ??= findCiters(book, game)).get(rule) ?? [])],
  };
  for (const addendum of addendaOf(game, lang)) {
    const [slug = '', anchor = ''] = addendum.rule.split('#');
    book.pages.get(slug)?.get(anchor)?.addenda.push(addendum);
  }
  return book;
}

/** The original stands in for each rule that is not translated. */
export const bookOf = (content: Content, game: Game, lang: string): Book =>
  cached(content.books, `${lang}/${game.id}`, () => makeBook(content, game, lang));
