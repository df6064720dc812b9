/** What a game's pages fetch rather than each carry: its chapters, and the numbers of its rules. */
import type { APIRoute } from 'astro';
import { bookOf, pathOfRule } from '../../core/book/rules.ts';
import { currentContent, gameContext, languagePaths } from '../../ui/context.ts';
import { chaptersOf } from '../reading/chapters.ts';
import type { ListedChapter } from '../reading/contents.ts';
import type { NumberList } from '../reading/find-rule.ts';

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
  const { pages } = bookOf(currentContent(), context.game, context.lang);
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
  const numbers: NumberList = [...pages.values()].flatMap((rules) => {
    const top = rules.get('');
    const listed = [...rules.values()].map(({ anchor, number, part }): NumberList[0][1][0] =>
      part ? [anchor, number, part] : number ? [anchor, number] : [anchor],
    );
    return top ? [[pathOfRule(top), listed]] : [];
  });
  return Response.json(numbers);
};
