/** One damaged picture would stop the whole build, so each is tried before it is kept. */
import { listOf } from '../../core/files/faults.ts';
import { LARGEST_MB } from '../page/pictures.ts';
import type { Manuscript } from './manuscript.ts';

export async function dropUnusablePictures({ pictures, remarks }: Manuscript): Promise<void> {
  if (pictures.size === 0) return;
  const { default: sharp } = await import('sharp');
  const isSound = async (bytes: Uint8Array): Promise<boolean> =>
    bytes.length <= LARGEST_MB * 2 ** 20 &&
    (await sharp(bytes)
      .resize(8, 8)
      .raw()
      .toBuffer()
      .then(Boolean, () => false));
  const verdicts = await Promise.all([...pictures.values()].map(isSound));
  const unusable = [...pictures.keys()].filter((_, at) => !verdicts[at]);
  for (const name of unusable) pictures.delete(name);
  if (unusable.length > 0)
    remarks.push(
      `Left out pictures that are damaged or over ${LARGEST_MB} MB: ${listOf(unusable)}.`,
    );
}
