import { readContent } from '../load/content.ts';
import { throwErrors } from '../load/files/faults.ts';
import type { Content } from '../load/model.ts';

let content: Content | undefined;

/** The content folder of this build, read once. */
export function currentContent(): Content {
  content ??= readContent(process.env.VADEMECUM_CONTENT);
  throwErrors(content.faults);
  return content;
}
