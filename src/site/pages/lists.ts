/** What a game's pages fetch rather than each carry: its chapters, and the numbers of its rules. */
import type { APIRoute } from 'astro';
import { splitName } from '../../core/book/parts.ts';
import type { NumberList } from '../../core/book/places.ts';
import { fatesOf, placeOfFate } from '../../core/book/printings.ts';
import { bookOf } from '../../core/book/rules.ts';
import { currentContent, gameContext, languagePaths } from '../../ui/context.ts';
import { chaptersOf } from '../reading/chapters.ts';
import type { ListedChapter } from '../reading/contents.ts';

export const getStaticPaths = (): { params: Record<string, string> }[] =>
  languagePaths().flatMap(({ params: { lang } }) =>
    currentContent().games.flatMap(({ id: game }) =>
      ['numbers', ...(chaptersOf(gameContext({ params: { lang, game } })) ? ['chapters'] : [])].map(
        (list) => ({ params: { lang, game, list } }),
      ),
    ),
  );

export const GET: APIRoute = (request) => {
  const context = gameContext(request);
  const { game, lang } = context;
  const { pages } = bookOf(currentContent(), game, lang);
  if (request.params.list === 'chapters')
    return Response.json(
      chaptersOf(context)?.chapters.map(({ slug, title, lang, isBehind }): ListedChapter => ({
        path: `${slug}/`,
        title,
        lang,
        badge: isBehind ? context.t('marks.behind') : undefined,
        hasRules: (pages.get(slug)?.size ?? 0) > 1,
      })),
    );
  const former = Map.groupBy(
    fatesOf(game).map((fate) => [...splitName(placeOfFate(game, fate)), fate] as const),
    ([slug]) => slug,
  );
  const numbers = [...new Set([...pages.keys(), ...former.keys()])].map((slug): NumberList[0] => {
    const path = slug === 'index' ? '' : `${slug}/`;
    const listed = [...(pages.get(slug)?.values() ?? [])].map(
      ({ anchor, number, part }): NumberList[0][1][0] =>
        part ? [anchor, number, part] : number ? [anchor, number] : [anchor],
    );
    const moved = former
      .get(slug)
      ?.flatMap(([, anchor, { ids, goneIn }]) =>
        ids.map((id): [string, string, boolean] => [id, anchor, !!goneIn]),
      );
    return moved ? [path, listed, moved] : [path, listed];
  });
  return Response.json(numbers);
};
