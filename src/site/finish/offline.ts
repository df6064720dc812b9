import { hash } from 'node:crypto';
import { catalogueOf } from '../../core/book/catalogue.ts';
import {
  BEACON,
  HASH_BYTES,
  isPage,
  SHARED,
  stampOf,
  WORKER,
  type Version,
} from '../../ui/offline/version.ts';
import { bundleAlone } from '../bundle.ts';
import { addressOf, type BuiltSite, type SiteFiles } from './built-site.ts';

const NOT_FOR_OFFLINE =
  /(^|\/)\.|\.pdf$|^(sw\.js|sitemap\.xml|robots\.txt|404\.html)$|\/404\/index\.html$/;

/** The worker checks its downloads against this, with the browser's own SHA-256. */
const fileHash = (data: string | Buffer): string => hash('sha256', data).slice(0, HASH_BYTES * 2);

const FRONT = 'index.html';
const END = 100;

/** At the end of the page, so that one which was cut short has none. */
function stamped(html: Buffer, hash: string): Buffer {
  const end = html
    .subarray(-END)
    .toString('latin1')
    .replace(/(<\/body>\s*<\/html>\s*)?$/, `<template id="${stampOf(hash)}"></template>$&`);
  return Buffer.concat([html.subarray(0, -END), Buffer.from(end, 'latin1')]);
}

/** Lists the files, and stamps the pages. */
function versionOf(files: SiteFiles, languages: string[]): Version {
  const parts: Version['parts'] = {};
  for (const [file, read] of [...files].sort(([left], [right]) => (left < right ? -1 : 1))) {
    if (NOT_FOR_OFFLINE.test(file)) continue;
    const part = languages.find((code) => file.startsWith(`${code}/`)) ?? SHARED;
    const hash = ((parts[part] ??= {})[addressOf(file)] = fileHash(read()));
    if (isPage(file)) files.set(file, () => stamped(Buffer.from(read()), hash));
  }
  return { id: fileHash(JSON.stringify(parts)), parts };
}

/** The worker carries the list of files, so it changes exactly when they do. */
export async function addOffline({ files, content }: BuiltSite): Promise<void> {
  const languages = content.languages.map(({ code }) => code);
  const version = versionOf(files, languages);
  const script = await bundleAlone('ui/offline/worker.ts', 'iife');
  const words = languages.map((code) =>
    catalogueOf(content, code).pick(['offline', 'search.title']),
  );
  const data = `self.LATEST=${JSON.stringify(version)};\nself.WORDS=${JSON.stringify(words)};\n`;
  files.set(WORKER, () => data + script);
  files.set(BEACON, () => stampOf(version.id));
  // It stands in for a lost beacon, and its own hash may last through many versions.
  const front = files.get(FRONT);
  if (front) files.set(FRONT, () => stamped(Buffer.from(front()), version.id));
}
