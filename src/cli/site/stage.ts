/**
 * Astro cannot build under node_modules and only finds MDX under its own root, so it works in a
 * stage: a temporary copy of our sources and the user's content, with links to the dependencies.
 */
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { PACKAGE } from '../package.js';
import { temporaryFolder, type Temporary } from '../temporary.ts';
import { listFiles } from './files.ts';

const SOURCE_FOLDERS = ['src', 'public'];
const SOURCE_FILES = ['astro.config.mjs', 'package.json', 'tsconfig.json'];
export const SOURCES = [...SOURCE_FOLDERS, ...SOURCE_FILES];

/** Pages that the loader passes over, such as `_draft.mdx`. */
const IGNORED_PAGE = /(^|\/)[~_].*\.mdx$/;

/** Where Node looks for our dependencies, nearest first. */
export const moduleFolders = (): string[] =>
  (createRequire(join(PACKAGE, 'package.json')).resolve.paths('astro') ?? []).filter(existsSync);

/** One link for each package, so that the caches which Vite and Astro put beside them stay private. */
function linkPackages(from: string, to: string): void {
  mkdirSync(to, { recursive: true });
  for (const name of readdirSync(from)) {
    const [source, link] = [join(from, name), join(to, name)];
    if (name.startsWith('.') || !existsSync(source)) continue;
    if (name.startsWith('@')) linkPackages(source, link);
    else if (!existsSync(link)) symlinkSync(source, link, 'junction');
  }
}

/** Writes only what differs, since the dev server reloads on every write. */
function mirror(from: string, to: string, files: string[] = listFiles(from)): void {
  const wanted = new Set(files);
  for (const file of listFiles(to)) if (!wanted.has(file)) rmSync(join(to, file));
  for (const file of files) copy(join(from, file), join(to, file));
}

function copy(from: string, to: string): void {
  const bytes = readFileSync(from);
  // Decoding drops a byte-order mark, which would hide the front matter.
  const wanted = from.endsWith('.mdx') ? Buffer.from(new TextDecoder().decode(bytes)) : bytes;
  if (existsSync(to) && readFileSync(to).equals(wanted)) return;
  mkdirSync(dirname(to), { recursive: true });
  writeFileSync(to, wanted);
}

/** Brings a stage up to date with the sources and a content folder. */
export function fillStage(stage: string, content: string): void {
  for (const file of SOURCE_FILES) copy(join(PACKAGE, file), join(stage, file));
  for (const folder of SOURCE_FOLDERS) mirror(join(PACKAGE, folder), join(stage, folder));
  const games = join(content, 'games');
  const files = listFiles(games).filter((file) => !IGNORED_PAGE.test(file));
  mirror(games, join(stage, 'content/games'), files);
}

export function makeStage(content: string): Temporary {
  const stage = temporaryFolder();
  for (const folder of moduleFolders()) linkPackages(folder, join(stage.path, 'node_modules'));
  fillStage(stage.path, content);
  return stage;
}
