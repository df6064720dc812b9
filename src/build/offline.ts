import { hash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { rolldown } from 'rolldown';
import {
  BEACON,
  HASH_BYTES,
  isPage,
  SHARED,
  stampOf,
  WORKER,
  type Version,
} from '../offline/version.ts';
import { catalogueOf } from '../site/texts.ts';
import { addressOf, filesOf, type BuiltSite } from './built-site.ts';

const ENTRY = fileURLToPath(new URL('../offline/worker.ts', import.meta.url));
const NOT_FOR_OFFLINE =
  /(^|\/)\.|\.pdf$|^(sw\.js|sitemap\.xml|robots\.txt|404\.html)$|\/404\/index\.html$/;

/** The worker checks its downloads against this, with the browser's own SHA-256. */
const hashOf = (data: string | Buffer): string => hash('sha256', data).slice(0, HASH_BYTES * 2);

/** At the end of the page, so that one which was cut short has none. */
const stamped = (html: string, hash: string): string =>
  html.replace(/(<\/body>\s*<\/html>\s*)?$/, `<template id="${stampOf(hash)}"></template>$&`);

/** Lists the files, and stamps the pages. */
function versionOf(dir: string, languages: string[]): Version {
  const parts: Version['parts'] = {};
  for (const file of filesOf(dir).filter((each) => !NOT_FOR_OFFLINE.test(each))) {
    const part = languages.find((code) => file.startsWith(`${code}/`)) ?? SHARED;
    const files = (parts[part] ??= {});
    const bytes = readFileSync(join(dir, file));
    const hash = (files[addressOf(file)] = hashOf(bytes));
    if (isPage(file)) writeFileSync(join(dir, file), stamped(String(bytes), hash));
  }
  return { id: hashOf(JSON.stringify(parts)), parts };
}

/** The worker carries the list of files, so it changes exactly when they do. */
export async function writeOffline({ dir, content }: BuiltSite): Promise<void> {
  const languages = content.languages.map(({ code }) => code);
  const version = versionOf(dir, languages);
  const bundle = await rolldown({
    input: ENTRY,
    tsconfig: false,
    transform: { define: { 'import.meta.env': '{}' } },
  });
  const { output } = await bundle.generate({ format: 'iife', minify: true });
  await bundle.close();
  const words = languages.map((code) =>
    catalogueOf(content, code).pick(['offline', 'search.title']),
  );
  const data = `self.LATEST=${JSON.stringify(version)};\nself.WORDS=${JSON.stringify(words)};\n`;
  writeFileSync(join(dir, WORKER), data + output[0].code);
  writeFileSync(join(dir, BEACON), stampOf(version.id));
}
