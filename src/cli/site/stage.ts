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
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { writtenPages, type Content } from '../../load/model.ts';
import { PACKAGE } from '../package.js';
import { temporaryFolder, type Temporary } from '../temporary.ts';
import { listFiles } from './files.ts';

const SOURCE_FOLDERS = ['src', 'public'];
const SOURCE_FILES = ['astro.config.mjs', 'package.json', 'tsconfig.json'];
export const SOURCES = [...SOURCE_FOLDERS, ...SOURCE_FILES];

/** What a page's own code may import. */
const MODULE =
  /\.([cm]?[jt]sx?|astro|css|json|txt|csv|tsv|ya?ml|mdx?|svg|png|jpe?g|gif|webp|avif)$/i;
/** Pages that the loader passes over, such as `_draft.mdx`. */
const DRAFT = /\/[~_].*\.mdx$/;
const LARGEST_MODULE = 50 * 2 ** 20;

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

type Files = Map<string, () => Buffer>;

const filesIn = (folder: string, names: string[]): Files =>
  new Map(names.map((name) => [name, () => readFileSync(join(folder, name))]));

/** Writes only what differs, since the dev server reloads on every write. */
function write(folder: string, files: Files): void {
  for (const [name, read] of files) {
    const [path, bytes] = [join(folder, name), read()];
    if (existsSync(path) && readFileSync(path).equals(bytes)) continue;
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, bytes);
  }
}

function mirror(folder: string, files: Files): void {
  for (const name of listFiles(folder)) if (!files.has(name)) rmSync(join(folder, name));
  write(folder, files);
}

/** Astro runs any page that it finds, so it gets the text that passed the check and no other. */
function checkedFiles({ root, games }: Content): Files {
  const pages = games.flatMap(writtenPages);
  const modules = pages.some(({ has }) => has.code)
    ? listFiles(join(root, 'games'))
        .map((name) => `games/${name}`)
        .filter((name) => MODULE.test(name) && !DRAFT.test(name))
        .filter((name) => statSync(join(root, name)).size <= LARGEST_MODULE)
    : [];
  return new Map([
    ...filesIn(root, [...modules, ...pages.flatMap(({ pictures }) => pictures)]),
    ...pages.map(({ file, checked }) => [file, () => Buffer.from(checked)] as const),
  ]);
}

/** Brings a stage up to date with the sources, and with the content if it has no error. */
export function fillStage(stage: string, content: Content): void {
  write(stage, filesIn(PACKAGE, SOURCE_FILES));
  for (const name of SOURCE_FOLDERS)
    mirror(join(stage, name), filesIn(join(PACKAGE, name), listFiles(join(PACKAGE, name))));
  if (content.faults.every(({ severity }) => severity !== 'error'))
    mirror(join(stage, 'content'), checkedFiles(content));
}

export function makeStage(content: Content): Temporary {
  const stage = temporaryFolder();
  for (const folder of moduleFolders()) linkPackages(folder, join(stage.path, 'node_modules'));
  fillStage(stage.path, content);
  return stage;
}
