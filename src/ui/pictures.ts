/**
 * An author's pictures, drawn afresh at the sizes that they are shown in. No file is served as it
 * is, so a photograph is made small and an SVG has no script left to run.
 */
import type { default as openPicture, Sharp } from 'sharp';
import type { AidPicture } from '../core/book/aid.ts';
import type { Content } from '../core/book/model.ts';
import { ContentError } from '../core/files/faults.ts';
import { cached } from '../core/maps.ts';
import { currentContent } from './context.ts';
import { withBase } from './urls.ts';

/** Loaded only for a site that has such pictures. */
export let sharp: typeof openPicture;

export interface Picture {
  /** It changes with the picture, since browsers hold on to icons. */
  file: string;
  src: string;
  width: number;
  height: number;
  data: Uint8Array;
}

type Draw = (bytes: Uint8Array) => Sharp | Promise<Sharp>;

const drawn = new WeakMap<Content, Map<string, Promise<Picture>>>();

export function pictureOf(
  path: string | undefined,
  name: string,
  draw: Draw,
): Promise<Picture> | undefined {
  const content = currentContent();
  const source = content.files.get(path ?? '');
  if (!path || !source) return undefined;
  const known = cached(drawn, content, () => new Map<string, Promise<Picture>>());
  return cached(known, `${name} ${path}`, async () => {
    sharp = (await import('sharp')).default;
    try {
      const { data, info } = await (
        await draw(source.read())
      ).toBuffer({ resolveWithObject: true });
      const hash = new DataView(await crypto.subtle.digest('SHA-256', new Uint8Array(data)));
      const file = name.replace('.', `-${hash.getUint32(0).toString(16).padStart(8, '0')}.`);
      const { width, height } = info;
      return { file, src: withBase(`pictures/${file}`), width, height, data };
    } catch (error) {
      const found = `This picture cannot be read (${(error as Error).message.split('\n')[0]}).`;
      throw new ContentError([{ file: path, severity: 'error', found, mend: 'Save it again.' }]);
    }
  });
}

export const aidPicture = ({ path, side }: AidPicture): Promise<Picture> | undefined =>
  pictureOf(path, `at-${side}.webp`, (bytes) =>
    sharp(bytes, { autoOrient: true })
      .resize(side, side, { fit: 'inside', withoutEnlargement: !/\.svg$/i.test(path) })
      .webp(),
  );
