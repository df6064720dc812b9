import { join, resolve } from 'node:path';
import { BUNDLED } from '../load/bundled.ts';
import { formatFault, throwErrors } from '../load/files/faults.ts';
import type { Trust } from '../load/files/folder.ts';
import { readAddress } from './address.ts';
import { readAndRecord } from './authoring/records.ts';
import { browserPath } from './browser.ts';
import { buildStage } from './site/astro.ts';
import { listFiles } from './site/files.ts';
import { checkOutput, publish } from './site/output.ts';
import { makeStage } from './site/stage.ts';

export interface BuildOptions extends Trust {
  /** The content folder, or else the bundled games. */
  content?: string;
  out: string;
  base?: string;
  site?: string;
  pdf?: boolean;
  replace?: boolean;
  log?: (text: string) => void;
}

/** Builds a content folder into `out`, which is not touched until the whole site is ready. */
export async function buildSite(options: BuildOptions): Promise<{ base: string; pages: number }> {
  const { pdf, allowCode, log = () => {} } = options;
  const content = resolve(options.content ?? BUNDLED);
  const out = resolve(options.out);
  const address = readAddress(options);
  const output = { out, content, replace: options.replace, log };
  await checkOutput(output);
  if (pdf) await browserPath();
  log(`Checking ${content}…`);
  const checked = readAndRecord(content, { allowCode });
  for (const fault of checked.faults) if (fault.severity === 'warning') log(formatFault(fault));
  throwErrors(checked.faults);

  const stage = makeStage(checked);
  try {
    await buildStage(stage.path, checked, { pdf, ...address }, log);
    const built = join(stage.path, 'dist');
    const pages = listFiles(built).filter((file) => file.endsWith('.html')).length;
    await publish(built, output);
    return { base: address.base, pages };
  } finally {
    stage.remove();
  }
}
