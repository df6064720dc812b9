/** The list in a site's folder of what the last build wrote there, and from which content. */
import { hash } from 'node:crypto';
import { join } from 'node:path';
import { addressOf } from '../../site/finish/built-site.ts';
import { Failure } from '../command.ts';
import { digestOf, look } from './swap.ts';

export const LIST = '.vademecum-site';
const FORMAT = 2;

export interface Origin {
  /** Tells one content folder from another, without publishing its path. Format 1 has none. */
  content?: string;
  games: string[];
}

export interface SiteList extends Origin {
  files: string[];
  /** Whether a file is listed, and is still as it was written. */
  wrote: (file: string, bytes: Buffer) => boolean;
}

export function formatList({ content, games }: Origin, digests: Map<string, string>): string {
  const head = [`format\t${FORMAT}`, `content\t${content}`, `games\t${games.join(' ')}`];
  const files = [...digests.keys()].sort().map((file) => `${digests.get(file)}\t${file}`);
  return `${[...head, ...files].join('\n')}\n`;
}

/** The files that a format 1 site's service worker does not list, as its build wrote them. */
const FORMS: Record<string, RegExp> = {
  '.nojekyll': /^$/,
  'robots.txt': /^Sitemap: \S+\/sitemap\.xml\r?\n$/,
  'sitemap.xml':
    /^<\?xml .*\s+<urlset .*xhtml">(\s+<url><loc>[^<]+<\/loc>(<xhtml:link [^>]+>)*<\/url>)*\s+<\/urlset>\s+$/,
};

/** A page written on Windows had both line ends, so its hash is lost once git has made them all CRLF. */
const isConvertedPage = (text: string): boolean =>
  text.includes('/_astro/') && text.includes('\r\n') && !/(?<!\r)\n/.test(text);

/** Format 1 is a plain list of names. The service worker of such a site has most files' hashes. */
function readPlainList(out: string, files: string[]): SiteList {
  const listed = new Set(files);
  // Names are listed twice where a build was killed, and then the worker may be of either site.
  const worker = listed.size === files.length ? look(out, 'sw.js').bytes?.toString() : undefined;
  const pairs = worker?.matchAll(/"([^"]*)":"([0-9a-f]{16})"/g) ?? [];
  const hashes = new Map([...pairs].map(([, address, digest]) => [address, digest]));
  return {
    games: [...new Set(files.flatMap((file) => /^[^/]+\/([^/]+)\/sheet\//.exec(file)?.[1] ?? []))],
    files: [...listed],
    wrote(file, bytes) {
      const known = hashes.get(addressOf(file));
      if (!listed.has(file)) return false;
      if (known)
        return (
          [hash('sha256', bytes).slice(0, 16), digestOf(bytes)].includes(known) ||
          isConvertedPage(bytes.toString())
        );
      return !Object.hasOwn(FORMS, file) || Boolean(FORMS[file]?.test(bytes.toString()));
    },
  };
}

export function readList(out: string): SiteList | undefined {
  const { bytes, obstacle } = look(out, LIST);
  if (obstacle) throw new Failure(`${join(out, LIST)} is not a plain file. Move it away.`);
  if (!bytes) return undefined;
  const lines = new TextDecoder()
    .decode(bytes)
    .split(/[\r\n]+/)
    .filter(Boolean);
  const rows = lines.map((line) => line.split('\t'));
  const value = (key: string): string | undefined => rows.find(([first]) => first === key)?.[1];
  if (!value('format')) return readPlainList(out, lines);
  if (Number(value('format')) !== FORMAT)
    throw new Failure(
      `${out} was built by a later Vademecum, so it was left alone. Upgrade, or give --out a new or empty folder.`,
    );
  const entries = rows.filter(([digest = '']) => /^[0-9a-f]{16}$/.test(digest));
  // After a merge in git, a file may have two lines.
  const written = new Set(entries.map((row) => row.join('\t')));
  return {
    content: value('content'),
    games: value('games')?.split(' ').filter(Boolean) ?? [],
    files: [...new Set(entries.map(([, file = '']) => file))],
    wrote: (file, found) => written.has(`${digestOf(found)}\t${file}`),
  };
}
