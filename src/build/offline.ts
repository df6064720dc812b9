import { hash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { rolldown } from 'rolldown';
import { HASH_BYTES, SHARED, WORKER, type Version } from '../offline/version.ts';
import { addressOf, filesOf, type BuiltSite } from './built-site.ts';

const ENTRY = fileURLToPath(new URL('../offline/worker.ts', import.meta.url));
const NOT_FOR_OFFLINE = /(^|\/)\.|\.pdf$|^(sw\.js|sitemap\.xml|robots\.txt)$|\/404\/index\.html$/;

/** The worker checks its downloads against this, with the browser's own SHA-256. */
const hashOf = (data: string | Buffer): string => hash('sha256', data).slice(0, HASH_BYTES * 2);

function versionOf(dir: string, languages: string[]): Version {
  const parts: Version['parts'] = {};
  for (const file of filesOf(dir).filter((each) => !NOT_FOR_OFFLINE.test(each))) {
    const part = languages.find((code) => file.startsWith(`${code}/`)) ?? SHARED;
    const files = (parts[part] ??= {});
    files[addressOf(file)] = hashOf(readFileSync(join(dir, file)));
  }
  return { id: hashOf(JSON.stringify(parts)), parts };
}

/** The worker carries the list of files, so it changes exactly when they do. */
export async function writeOffline({ dir, content }: BuiltSite): Promise<void> {
  const languages = content.languages.map(({ code }) => code);
  const version = versionOf(dir, languages);
  const bundle = await rolldown({ input: ENTRY, tsconfig: false });
  const { output } = await bundle.generate({ format: 'iife', minify: true });
  await bundle.close();
  writeFileSync(join(dir, WORKER), `self.LATEST=${JSON.stringify(version)};\n${output[0].code}`);
}
