import { join, resolve } from 'node:path';
import { BUNDLED } from '../load/bundled.ts';
import type { Content } from '../load/model.ts';
import { readAddress } from './address.ts';
import { browserPath } from './browser.ts';
import { buildStage } from './site/astro.ts';
import { checkFirst } from './site/check-first.ts';
import { listFiles } from './site/files.ts';
import { checkOutput, publish } from './site/output.ts';
import { makeStage } from './site/stage.ts';
import type { Temporary } from './temporary.ts';

export interface BuildOptions {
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
  const { pdf, log = () => {} } = options;
  const content = resolve(options.content ?? BUNDLED);
  const out = resolve(options.out);
  const address = readAddress(options);
  const output = { out, content, replace: options.replace, log };
  await checkOutput(output);
  if (pdf) await browserPath();
  const check = (): Content => checkFirst(content, log);

  let stage: Temporary;
  try {
    stage = makeStage(content);
  } catch (error) {
    // The check has better words for a file that cannot be read.
    check();
    throw error;
  }
  try {
    await buildStage(stage.path, check, { content, pdf, ...address }, log);
    const built = join(stage.path, 'dist');
    const pages = listFiles(built).filter((file) => file.endsWith('.html')).length;
    await publish(built, output);
    return { base: address.base, pages };
  } finally {
    stage.remove();
  }
}
