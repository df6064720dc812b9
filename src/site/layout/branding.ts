/** The logo and the covers, at the sizes that they are shown in. */
import type { Sharp } from 'sharp';
import { currentContent } from '../../ui/context.ts';
import { aidPicture, pictureOf, sharp, type Picture } from '../../ui/pictures.ts';

/** The cards of the two themes. */
const [LIGHT, DARK] = ['#fffdf7', '#22201c'];

const within = (bytes: Uint8Array, width: number, height: number): Sharp =>
  sharp(bytes, { autoOrient: true }).resize(Math.round(width), Math.round(height), {
    fit: 'inside',
  });

/** A logo with no ground of its own gets one that it shows on, in either theme. */
async function groundOf(bytes: Uint8Array): Promise<string> {
  const dot = sharp(bytes).resize(1, 1, { fit: 'fill' }).toColourspace('srgb').ensureAlpha();
  const [red = 0, green = 0, blue = 0, alpha = 0] = await dot.raw().toBuffer();
  if (alpha > 250) return '#fff';
  return 0.2 * red + 0.7 * green + 0.1 * blue > 215 ? DARK : LIGHT;
}

const logo = (width: number, height: number) => async (bytes: Uint8Array) =>
  within(bytes, width, height)
    .flatten({ background: await groundOf(bytes) })
    .webp({ quality: 90 });

/** A square, of whose side the logo takes this share. */
const icon = (side: number, share: number) => async (bytes: Uint8Array) => {
  const background = await groundOf(bytes);
  const input = await within(bytes, side * share, side * share)
    .png()
    .toBuffer();
  return sharp({ create: { width: side, height: side, channels: 3, background } })
    .composite([{ input }])
    .png({ palette: true, effort: 1 });
};

const LOGOS = {
  'header.webp': logo(160, 64),
  'welcome.webp': logo(560, 224),
  'favicon.png': icon(64, 1),
  'icon-192.png': icon(192, 0.86),
  'icon-512.png': icon(512, 0.86),
  // A phone may cut away all but a circle, of four fifths of the side.
  'maskable.png': icon(512, 0.8 / Math.SQRT2),
};

/** Its size on a page, with so many dots to a pixel. */
export const sizeOf = ({ width, height }: Picture, dots: number): object => ({
  width: Math.ceil(width / dots),
  height: Math.ceil(height / dots),
});

export const logoAs = (use: keyof typeof LOGOS): Promise<Picture> | undefined =>
  pictureOf(currentContent().branding.logo, use, LOGOS[use]);

export const coverOf = (game: string): Promise<Picture> | undefined =>
  pictureOf(currentContent().branding.covers.get(game), `cover-${game}.webp`, (bytes) =>
    within(bytes, 264, 360).webp(),
  );

export const allPictures = (): Promise<Picture[]> =>
  Promise.all([
    ...Object.keys(LOGOS).flatMap((use) => logoAs(use as keyof typeof LOGOS) ?? []),
    ...currentContent().games.flatMap(({ id }) => coverOf(id) ?? []),
    ...currentContent()
      .games.flatMap(({ aids }) => [...aids.values()].flatMap(({ pictures = [] }) => pictures))
      .flatMap((picture) => aidPicture(picture) ?? []),
  ]);
