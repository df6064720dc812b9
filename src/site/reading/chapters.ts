/** A long game's pages are chapters, which the contents fold, and a few tools beside them. */
import { bookOf, type Book } from '../../core/book/rules.ts';
import { cached } from '../../core/maps.ts';
import { currentContent, pagesOf, type GameContext, type PageEntry } from '../../ui/context.ts';

/** More would not fit a phone's menu. */
const MOST_PAGES = 10;

export interface Chapters {
  chapters: PageEntry[];
  tools: PageEntry[];
}

const known = new WeakMap<Book, Chapters | undefined>();

/** Nothing for a game whose few pages are better listed as they are. */
export function chaptersOf(context: GameContext): Chapters | undefined {
  const { game, lang, t } = context;
  return cached(known, bookOf(currentContent(), game, lang), ({ pages }) => {
    const isNumbered = (slug: string): boolean => !!pages.get(slug)?.get('')?.number;
    if (game.pages.length <= MOST_PAGES && !game.pages.some(isNumbered)) return undefined;
    const all = pagesOf(context);
    const isTable = (slug: string): boolean => game.tableIds.includes(slug);
    return {
      chapters: all.filter(({ slug }) => pages.has(slug) && (isNumbered(slug) || !isTable(slug))),
      // A chapter that holds a resolver is both.
      tools: all
        .filter(({ slug }) => isTable(slug) || !pages.has(slug))
        .map((page) =>
          isNumbered(page.slug)
            ? { ...page, title: t(`tables.${page.slug}.name`), lang: undefined }
            : page,
        ),
    };
  });
}
