import type { APIRoute } from 'astro';
import { currentContent, languagePaths } from '../../ui/context.ts';
import { playedGame } from '../saved/check.ts';

export const getStaticPaths = languagePaths;

export const GET: APIRoute = () => Response.json(currentContent().games.map(playedGame));
