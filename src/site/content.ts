import { readContent } from '../load/content.ts';
import { throwErrors } from '../load/files/faults.ts';
import type { Content } from '../load/model.ts';
import { readSnapshot } from '../load/snapshot.ts';

let content: Content | undefined;

/** The content folder of this build, read once. */
export function currentContent(): Content {
  const { VADEMECUM_SNAPSHOT: snapshot, VADEMECUM_CONTENT: folder } = process.env;
  const allowCode = Boolean(process.env.VADEMECUM_ALLOW_CODE);
  content ??= snapshot ? readSnapshot(snapshot) : readContent(folder, { allowCode });
  throwErrors(content.faults);
  return content;
}
