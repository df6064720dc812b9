/** Runs Astro in this process, on our sources and an author's content where they lie. */
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  realpathSync,
  symlinkSync,
} from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, sep } from 'node:path';
import type { AstroInlineConfig } from 'astro';
import type { Plugin } from 'vite';
import type { SiteOptions } from '../site/integration.ts';
import { PACKAGE } from './package.js';
import { temporaryFolder } from './temporary.ts';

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

/** Vite follows links, but Astro finds a component's script only under its root, as an author's module does our packages. */
function keepUnderRoot(links: [link: string, real: string][]): Plugin {
  const ids = links.map((paths) => paths.map((path) => `${path.replaceAll(sep, '/')}/`));
  return {
    name: 'vademecum:links',
    enforce: 'pre',
    async resolveId(source, importer, options) {
      // Most imports are between packages, and asking twice for each takes time.
      if (
        importer?.includes('/node_modules/') &&
        !ids.flat().some((ours) => importer.startsWith(ours))
      )
        return null;
      const found = await this.resolve(source, importer, options);
      const [link = '', real] = ids.find(([, each = '']) => found?.id.startsWith(each)) ?? [];
      return found && real ? { ...found, id: link + found.id.slice(real.length) } : found;
    },
  };
}

/**
 * Astro writes its caches and a bundle into its root and the current folder, and finds packages
 * from there. An installed package may be read-only and two builds may run at once, so each gets
 * a root of its own, which holds links and the two files that say what kind of project it is.
 */
export async function astroConfig(
  content: string,
  options: SiteOptions,
): Promise<AstroInlineConfig & { root: string }> {
  const root = temporaryFolder().path;
  const links = [
    [join(root, 'src'), join(PACKAGE, 'src')],
    // The workshop runs the importer, whose words lie here.
    [join(root, 'content/starter'), join(PACKAGE, 'content/starter')],
    [join(root, 'content/games'), join(content, 'games')],
  ].map(([link = '', target = '']): [string, string] => [
    link,
    existsSync(target) ? realpathSync(target) : target,
  ]);
  for (const [link, real] of links) {
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(real, link, 'junction');
  }
  for (const file of ['package.json', 'tsconfig.json'])
    copyFileSync(join(PACKAGE, file), join(root, file));
  for (const folder of moduleFolders()) linkPackages(folder, join(root, 'node_modules'));

  process.chdir(root);
  // Windows will not remove a folder that a process stands in.
  process.prependListener('exit', () => process.chdir(PACKAGE));
  // Astro would take these from a shell or a test runner as settings of the site.
  for (const name of ['BASE_URL', 'MODE', 'DEV', 'PROD', 'SSR', 'SITE', 'NODE_ENV', 'VITEST'])
    Reflect.deleteProperty(process.env, name);
  Object.assign(process.env, { ASTRO_TELEMETRY_DISABLED: '1', ASTRO_DISABLE_UPDATE_CHECK: 'true' });

  const { vademecum } = await import('../site/integration.ts');
  return {
    root,
    publicDir: join(PACKAGE, 'public'),
    configFile: false,
    logLevel: 'warn',
    integrations: [vademecum(options)],
    vite: {
      plugins: [keepUnderRoot(links)],
    },
  };
}
