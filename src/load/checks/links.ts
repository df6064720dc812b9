import { anchorsOf } from '../../core/book/aid.ts';
import { parseLink, pathOf, type Address } from '../../core/book/link.ts';
import { pageOf, slugsOf, type Game } from '../../core/book/model.ts';
import type { Place } from '../../core/files/faults.ts';
import type { Folder } from '../../core/files/folder.ts';
import { suggest } from '../../core/files/suggest.ts';
import { isCodeAddress } from '../page/code.ts';

/** Every address of the site, with its anchors. */
function siteMap(
  folder: Folder,
  games: Game[],
  languages: string[],
): Map<string, string[] | undefined> {
  const map = new Map<string, string[] | undefined>([['/', []]]);
  for (const lang of languages) {
    for (const page of ['', 'search/', 'saved/']) map.set(`/${lang}/${page}`, []);
    for (const game of games) {
      for (const slug of slugsOf(game)) {
        const page = pageOf(game, lang, slug);
        const generated = game.aids.get(slug)?.page?.anchors ?? [];
        // A page too faulty to read has been reported already.
        const unread = !page && folder.has(`games/${game.id}/${game.original}/${slug}.mdx`);
        map.set(
          pathOf({ lang, game: game.id, page: slug }),
          unread ? undefined : page ? anchorsOf(game, page) : generated,
        );
      }
    }
  }
  return map;
}

export function checkLinks(folder: Folder, games: Game[], languages: string[]): void {
  const map = siteMap(folder, games, languages);

  function check(href: string, game: Game, from: Address, place: Place): void {
    const link = parseLink(href, from);
    const terms = Object.keys(game.file.data.glossary);
    if (link.kind === 'term') {
      if (terms.includes(link.id)) check(`glossary#${link.id}`, game, from, place);
      else folder.report(place, `The glossary has no term "${link.id}".`, suggest(link.id, terms));
    }
    if (link.kind !== 'site') return;
    const anchors = map.get(link.path);
    const anchor = link.hash.slice(1);
    if (!map.has(link.path)) {
      folder.report(
        place,
        `The link "${href}" leads to no page.`,
        suggest(href.replace(/[?#].*/, ''), ['index', ...game.pages]),
      );
    } else if (anchor && anchors && !anchors.includes(anchor)) {
      folder.report(
        place,
        `The link "${href}" leads to no anchor on ${link.path}.`,
        suggest(anchor, anchors),
      );
    }
  }

  for (const game of games) {
    for (const [lang, { pages }] of game.wordings) {
      for (const { slug, file, links } of pages.values()) {
        for (const { href, line } of links)
          check(href, game, { lang, game: game.id, page: slug }, { file, line });
      }
    }
    for (const [id, href] of Object.entries(game.file.data.glossary)) {
      if (isCodeAddress(href))
        game.file.complain(
          ['glossary', id],
          `The link "${href.slice(0, 40)}" would run as code.`,
          'Give the page#anchor of its rule.',
        );
      check(
        href,
        game,
        { lang: game.original, game: game.id, page: 'index' },
        game.file.placeOf(['glossary', id]),
      );
    }
  }
}
