import { parse } from 'node:path';
import type { APIRoute, GetStaticPaths } from 'astro';
import type { Picture } from '../../ui/pictures.ts';
import { allPictures } from '../layout/branding.ts';

/** Each ending has a route of its own, since Astro ends any other address with a slash. */
export const getStaticPaths: GetStaticPaths = async ({ routePattern }) =>
  [...new Map((await allPictures()).map((picture) => [picture.file, picture])).values()]
    .filter(({ file }) => routePattern.endsWith(parse(file).ext))
    .map((picture) => ({ params: { name: parse(picture.file).name }, props: { ...picture } }));

export const GET: APIRoute<Picture> = ({ props: { file, data } }) =>
  new Response(new Uint8Array(data), {
    headers: { 'Content-Type': `image/${parse(file).ext.slice(1)}` },
  });
