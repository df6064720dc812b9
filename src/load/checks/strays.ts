/** A page need not be listed to be published, so a file that was left lying about could be. */
import { parseLink, pathOf } from '../../core/book/link.ts';
import { pageOf, writtenPages, type Game, type Page } from '../../core/book/model.ts';
import type { Folder } from '../../core/files/folder.ts';
import { SLUG } from '../../core/files/forms.ts';
import { checkSlug } from '../game.ts';

const SPARE = /^[\W_]+(old|copy|bak|backup|orig)[\W\d_]*$/i;

/** The address of every page that the glossary or another page links to. */
function linkedPaths(games: Game[]): Set<string> {
  const paths = new Set<string>();
  for (const game of games) {
    const links = Object.values(game.file.data.glossary).map((href) => ({ href }));
    for (const source of [...writtenPages(game), { lang: game.original, slug: 'index', links }]) {
      const from = { lang: source.lang, game: game.id, page: source.slug };
      for (const { href } of source.links) {
        const link = parseLink(href, from);
        if (link.kind === 'site' && link.path !== pathOf(from)) paths.add(link.path);
      }
    }
  }
  return paths;
}

/** One likeness is not enough: two real pages may share a resolver, a title or a `#summary`. */
function isCopy(page: Page, of: Page): boolean {
  const isNamedAfter = page.slug.toLowerCase().includes(of.slug);
  const shared = page.headings.filter(({ id }) => of.headings.some((other) => other.id === id));
  const hasTitle = page.title === of.title;
  const hasAnchors = shared.length * 2 > page.headings.length;
  const hasResolver = page.components.some(
    ({ name, props }) => name === 'Resolver' && props.table === of.slug,
  );
  return (
    (page.slug.startsWith(of.slug) && SPARE.test(page.slug.slice(of.slug.length))) ||
    (hasTitle && (hasAnchors || hasResolver || isNamedAfter)) ||
    (hasResolver && (hasAnchors || isNamedAfter))
  );
}

function leaveOut(game: Game, slug: string): void {
  for (const { pages } of game.wordings.values()) pages.delete(slug);
  game.pages = game.pages.filter((each) => each !== slug);
}

function sortOutGame(folder: Folder, game: Game, linked: Set<string>): void {
  const { id, wordings, aids, tableIds } = game;
  const listed = [
    'index',
    ...game.file.data.pages,
    ...tableIds,
    ...[...aids.values()].flatMap(({ linksTo = [] }) => linksTo),
  ];
  const isWanted = (page: string): boolean =>
    listed.includes(page) ||
    [...wordings.keys()].some((lang) => linked.has(pathOf({ lang, game: id, page })));
  const original = wordings.get(game.original);
  const toList = (slug: string): string =>
    `${SLUG.test(slug) ? '' : 'rename it and '}list it under "pages" in game.yaml`;

  for (const slug of game.pages.filter((each) => !isWanted(each))) {
    const holders = [...wordings.values()].filter(({ pages }) => pages.has(slug));
    const wording = original?.pages.has(slug) ? original : holders[0];
    const page = wording?.pages.get(slug);
    if (!wording || !page) continue;
    // Of two unlisted pages that are alike, the one with the longer name is the copy.
    const source = [...wording.pages.values()].find(
      (other) => (isWanted(other.slug) || other.slug.length < slug.length) && isCopy(page, other),
    );
    if (source) {
      for (const { path } of holders)
        folder.report(
          { file: `${path}/${slug}.mdx` },
          `This looks like a leftover copy of ${source.slug}.mdx, so it is not published.`,
          `Delete it, or start its name with _. To publish it, ${toList(slug)}.`,
          'warning',
        );
      leaveOut(game, slug);
    } else if (wording === original && SLUG.test(slug)) {
      folder.report(
        { file: page.file },
        'This page is published, though nothing lists it or links to it.',
        `To keep it, ${toList(slug)}. To leave it out, start its name with _.`,
        'warning',
      );
    }
  }
  // Only now, since a copy is often named as no page can be: "combat (1)".
  for (const { pages } of wordings.values())
    for (const { file, slug } of pages.values())
      if (!checkSlug(folder, file, slug)) leaveOut(game, slug);
}

/** Takes leftover copies out of the games, and names each other page that nothing asks for. */
export function sortOutStrays(folder: Folder, games: Game[]): void {
  const linked = linkedPaths(games);
  const titles = new Map<string, string>();
  for (const game of games) {
    sortOutGame(folder, game, linked);
    const title = pageOf(game, game.original, 'index')?.title ?? game.id;
    if (titles.has(title))
      folder.report(
        { file: `games/${game.id}` },
        `This game has the same title as games/${titles.get(title)}, and both are published.`,
        "Give it a title of its own. To leave it out, start its folder's name with _.",
        'warning',
      );
    else titles.set(title, game.id);
  }
}
