import type { APIRoute } from 'astro';
import { languagePaths, translatorOf } from '../../ui/context.ts';
import { urlOf, withBase } from '../../ui/urls.ts';
import { logoAs } from '../layout/branding.ts';

export const getStaticPaths = languagePaths;

const iconAt = (src: string, side: number, purpose: string): object => ({
  src,
  sizes: `${side}x${side}`,
  type: 'image/png',
  purpose,
});

const OUR_ICONS = [192, 512].flatMap((side) =>
  ['any', 'maskable'].map((purpose) => iconAt(withBase(`icon-${side}.png`), side, purpose)),
);

/** One app in every language. It opens at the root, which goes on to the language last read. */
export const GET: APIRoute = async ({ params: { lang = '' } }) => {
  const t = translatorOf(lang);
  const icons = await Promise.all(
    (['icon-192.png', 'icon-512.png', 'maskable.png'] as const).flatMap(
      (use) =>
        logoAs(use)?.then(({ src, width }) =>
          iconAt(src, width, use === 'maskable.png' ? 'maskable' : 'any'),
        ) ?? [],
    ),
  );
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
    icons: icons.length > 0 ? icons : OUR_ICONS,
  });
};
