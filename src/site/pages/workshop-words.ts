/** The strings that only the log, practice and the sheet of a player's game need. */
import type { APIRoute } from 'astro';
import { translatorOf } from '../../ui/context.ts';
import { workshopPaths } from '../workshop/route.ts';

export const getStaticPaths = workshopPaths;

export const GET: APIRoute = ({ params: { lang = '' } }) =>
  Response.json(
    translatorOf(lang).pick([
      'log',
      'practice',
      'paper',
      'procedure',
      'modifierLists',
      'conditions',
      'site.unofficial',
    ]),
  );
