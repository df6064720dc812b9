import { readContent } from '../../load/content.ts';
import { formatFault, throwErrors } from '../../load/files/faults.ts';
import type { Content } from '../../load/model.ts';

/** Reads the content, prints its warnings and throws its errors. */
export function checkFirst(folder: string, log: (text: string) => void): Content {
  log(`Checking ${folder}…`);
  const content = readContent(folder);
  for (const fault of content.faults) if (fault.severity === 'warning') log(formatFault(fault));
  throwErrors(content.faults);
  return content;
}
