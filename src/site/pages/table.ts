import type { APIRoute } from 'astro';
import { currentContent, gameContext, languagePaths } from '../../ui/context.ts';
import { wordedTable } from '../../ui/grid/worded-table.ts';

export const getStaticPaths = (): { params: Record<string, string> }[] =>
  languagePaths().flatMap(({ params }) =>
    currentContent().games.flatMap(({ id, tables }) =>
      tables.map((table) => ({ params: { ...params, game: id, table: table.id } })),
    ),
  );

export const GET: APIRoute = (context) => {
  const { lang, game } = gameContext(context);
  return Response.json(wordedTable(lang, game, context.params.table ?? '', ['resolver', 'status']));
};
