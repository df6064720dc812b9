import type { APIRoute } from 'astro';
import { currentContent } from '../../../site/content.ts';
import { languagePaths } from '../../../site/context.ts';
import type { Rules } from '../../../store/check.ts';

export const getStaticPaths = languagePaths;

/** What a backup is replayed against. */
export const GET: APIRoute = () =>
  Response.json(
    currentContent().games.map(({ id, tables, charts, sequence }): Rules => ({
      id,
      tables,
      charts,
      phases: sequence?.phases,
    })),
  );
