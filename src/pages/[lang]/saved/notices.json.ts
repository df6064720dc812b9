import type { APIRoute } from 'astro';
import { languagePaths, translatorOf } from '../../../site/context.ts';

export const getStaticPaths = languagePaths;

export const GET: APIRoute = ({ params }) =>
  Response.json(translatorOf(params.lang ?? '').pick(['storage']).strings);
