import type { APIRoute } from 'astro';
import { languagePaths, translatorOf } from '../../ui/context.ts';
import { urlOf, withBase } from '../../ui/urls.ts';

export const getStaticPaths = languagePaths;

/** One app in every language. It opens at the root, which goes on to the language last read. */
export const GET: APIRoute = ({ params: { lang = '' } }) => {
  const t = translatorOf(lang);
  return Response.json({
    id: urlOf(),
    scope: urlOf(),
    start_url: urlOf(),
    lang,
    name: t('site.name'),
    short_name: t('site.name'),
    description: t('site.tagline'),
    display: 'standalone',
    background_color: '#f6f1e6',
    theme_color: '#fffdf7',
    icons: [192, 512].flatMap((size) =>
      ['any', 'maskable'].map((purpose) => ({
        src: withBase(`icon-${size}.png`),
        sizes: `${size}x${size}`,
        type: 'image/png',
        purpose,
      })),
    ),
  });
};
