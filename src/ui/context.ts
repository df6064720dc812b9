/** What a component can ask about the page that is being drawn. */
import type { AstroGlobal } from 'astro';
import { catalogueOf, type Catalogue } from '../core/book/catalogue.ts';
import {
  generatedPages,
  pageOf,
  type Content,
  type Game,
  type SiteState,
} from '../core/book/model.ts';

/** Set by the integration. Pages are drawn in its process, but from a bundle with modules of its own. */
export const currentSite = (): SiteState => globalThis.vademecumSite();

export const currentContent = (): Content => currentSite().content;

/** What an aid's page is given, to draw a component of another aid or a part of a rule. */
export interface AidPageProps {
  componentOf: (aid: string, name: string) => (props: Record<string, unknown>) => unknown;
  /** The HTML of the star that bookmarks a rule, and of the addenda on those of some ids. */
  star: string;
  addendaOn: (ids: string[]) => string;
}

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

export interface PageEntry {
  slug: string;
  title: string;
  description?: string;
  /** Set when the words are not in the reader's language. */
  lang?: string;
  /** Its title and opening are behind their original. */
  isBehind?: boolean;
}

/** A game's pages in order, written ones first. */
export function pagesOf({ lang, game, t }: GameContext): PageEntry[] {
  const written = game.pages.flatMap((slug) => pageOf(game, lang, slug) ?? []);
  return [
    ...written.map(({ slug, title, description, lang: own, parts }) => ({
      slug,
      title,
      description,
      lang: own === lang ? undefined : own,
      isBehind: !!parts.get('')?.behind,
    })),
    ...generatedPages(game)
      .filter((slug) => !game.aids.get(slug)?.page?.isEmpty)
      .map((slug) => ({
        slug,
        title: t(`pages.${slug}.title`),
        description: t(`pages.${slug}.description`),
      })),
  ];
}

export type WithLocals = Pick<AstroGlobal, 'locals'>;

const sheets = new WeakMap<object, Set<string>>();

/**
 * Puts CSS, imported with `?inline`, into this page's head. All MDX pages share one route, so a
 * plain import would send every widget's CSS to every page.
 */
export function addStyles({ locals }: WithLocals, ...styles: string[]): void {
  sheets.set(locals, new Set([...(sheets.get(locals) ?? []), ...styles]));
}

export const stylesOf = ({ locals }: WithLocals): string[] => [...(sheets.get(locals) ?? [])];
