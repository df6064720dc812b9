import type { APIRoute } from 'astro';
import { currentContent } from '../../../site/content.ts';
import { gameContext, languagePaths } from '../../../site/context.ts';
import { kitOf } from '../../../site/kit.ts';

export const getStaticPaths = (): { params: Record<string, string> }[] =>
  languagePaths().flatMap(({ params }) =>
    currentContent().games.flatMap(({ id, tables }) =>
      tables.map((table) => ({ params: { ...params, game: id, table: table.id } })),
    ),
  );

export const GET: APIRoute = (context) => {
  const { lang, game } = gameContext(context);
  return Response.json(kitOf(lang, game, context.params.table ?? ''));
};
