import type { AstroGlobal } from 'astro';
import type { Catalogue } from '../i18n/catalogue.ts';
import { generatedPages, pageOf, type Game } from '../load/model.ts';
import type { Page } from '../load/page/page.ts';
import { currentContent } from './content.ts';
import { catalogueOf } from './texts.ts';

export interface GameContext {
  lang: string;
  game: Game;
  t: Catalogue;
}

export const translatorOf = (lang: string, game?: Game, table?: string): Catalogue =>
  catalogueOf(currentContent(), lang, game, table);

/** The language and game of the page that is being rendered. */
export function gameContext({ params }: Pick<AstroGlobal, 'params'>): GameContext {
  const { lang = '' } = params;
  const game = currentContent().games.find(({ id }) => id === params.game);
  if (!game) throw new Error(`There is no game "${params.game}".`);
  return { lang, game, t: translatorOf(lang, game) };
}

export const languagePaths = (): { params: { lang: string } }[] =>
  currentContent().languages.map(({ code }) => ({ params: { lang: code } }));

/** The routes of a generated page, for each game that has it. */
export const gamePaths = (slug: string): { params: { lang: string; game: string } }[] =>
  currentContent()
    .games.filter((game) => generatedPages(game).includes(slug))
    .flatMap(({ id }) =>
      languagePaths().map(({ params }) => ({ params: { ...params, game: id } })),
    );

export interface PageEntry {
  slug: string;
  title: string;
  description?: string;
  /** Set when the words are not in the reader's language. */
  lang?: string;
  /** Set when the translation is behind. */
  original?: Page;
}

/** A game's pages in order, written ones first. */
export function pagesOf({ lang, game, t }: GameContext): PageEntry[] {
  const written = game.pages.flatMap((slug) => pageOf(game, lang, slug) ?? []);
  return [
    ...written.map(({ slug, title, description, lang: own, stale }) => ({
      slug,
      title,
      description,
      lang: own === lang ? undefined : own,
      original: stale ? pageOf(game, game.original, slug) : undefined,
    })),
    ...generatedPages(game).map((slug) => ({
      slug,
      title: t(`pages.${slug}.title`),
      description: t(`pages.${slug}.description`),
    })),
  ];
}
