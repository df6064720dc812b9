import { resolve } from 'node:path';
import { formatFault, throwErrors } from '../core/files/faults.ts';
import type { Trust } from '../core/files/folder.ts';
import type { SiteFiles } from '../site/finish/built-site.ts';
import { readAddress } from './address.ts';
import { astroConfig } from './astro.ts';
import { browserPath } from './browser.ts';
import { Failure } from './failure.js';
import { checkOutput, publish } from './output/output.ts';
import { readAndRecord } from './output/records.ts';

const PULSE_S = 20;

interface BuildOptions extends Trust {
  content: string;
  out: string;
  base?: string;
  site?: string;
  pdf?: boolean;
  replace?: boolean;
  log: (text: string) => void;
}

/** Builds a content folder into `out`, which is not touched until the whole site is ready. */
export async function buildSite(options: BuildOptions): Promise<{ base: string; pages: number }> {
  const { pdf, allowCode, log, content } = options;

  const out = resolve(options.out);
  const address = readAddress(options);
  const output = { out, content, replace: options.replace, log };
  await checkOutput(output);
  if (pdf) await browserPath();
  log(`Checking ${content}…`);
  const checked = readAndRecord(content, { allowCode });
  for (const fault of checked.faults) if (fault.severity === 'warning') log(formatFault(fault));
  throwErrors(checked.faults);

  log('Building the pages…');
  let files: SiteFiles = new Map();
  const config = await astroConfig(content, {
    deliver: (site) => (files = site.files),
    read: () => checked,
    printPdfs: pdf ? (await import('./pdfs.ts')).printPdfs : undefined,
    log,
  });
  let seconds = 0;
  const pulse = setInterval(
    () => log(`Still building (${(seconds += PULSE_S)} s)…`),
    PULSE_S * 1000,
  );
  try {
    await (await import('astro')).build({ ...config, ...address });
  } catch (cause) {
    // A bug's report needs its stack.
    if (cause instanceof TypeError) throw cause;
    throw new Failure(`The build failed: ${(cause as Error).message}`);
  } finally {
    clearInterval(pulse);
  }

  await publish(files, output);
  return {
    base: address.base,
    pages: [...files.keys()].filter((file) => file.endsWith('.html')).length,
  };
}
