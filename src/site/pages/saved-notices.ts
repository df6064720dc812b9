import type { APIRoute } from 'astro';
import { languagePaths, translatorOf } from '../../ui/context.ts';

export const getStaticPaths = languagePaths;

export const GET: APIRoute = ({ params: { lang = '' } }) =>
  Response.json(translatorOf(lang).pick(['storage', 'bookmarks']));
