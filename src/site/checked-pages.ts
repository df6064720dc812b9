/** Astro runs whatever page it compiles, so it gets the text that passed the check and never the file. */
import { join, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { evaluate, type EvaluateOptions, type MdxCompileOptions } from 'satteri';
import type { Plugin } from 'vite';
import {
  pageOf,
  writtenPages,
  type Content,
  type Page,
  type SiteState,
} from '../core/book/model.ts';

const PAGES = 'virtual:vademecum/pages';

/** The page that lies at a path, under the content folder. */
export function pageAt(folder: string, { games }: Content, path = ''): Page | undefined {
  const [, id, lang = '', slug = ''] =
    /^.games.([^/\\]+).([^/\\]+).(.+)\.mdx$/.exec(path.slice(folder.length)) ?? [];
  const game = games.find((each) => each.id === id);
  return game && pageOf(game, lang, slug);
}

/** These go through components of ours, so they stay out of the HTML that is made ahead. */
export const OWN_ELEMENTS = ['a', 'code', 'img', 'table'];

/** Only the bundler can follow a page's imports and prepare its pictures. */
const needsBundler = ({ has, pictures }: Page): boolean => !!has.code || pictures.size > 0;

/** Any other is compiled as Astro would, but when it is drawn. A bundle would hold the whole book in memory. */
export const compiler =
  (folder: string, options: MdxCompileOptions): SiteState['compile'] =>
  async ({ file, checked }, runtime) =>
    evaluate(checked.slice(checked.indexOf('\n---') + '\n---'.length), {
      ...options,
      ...(runtime as EvaluateOptions),
      fileURL: pathToFileURL(join(folder, file)),
      elementAttributeNameCase: 'html',
      optimizeStatic: { component: 'Fragment', prop: 'set:html', ignoreElements: OWN_ELEMENTS },
    });

export function checkedPages(folder: string, content: () => Content): Plugin {
  const top = `${folder.replaceAll(sep, '/')}/`;
  const pageOfId = (id = ''): Page | undefined =>
    id.startsWith(top) ? pageAt(folder, content(), id) : undefined;
  return {
    name: 'vademecum:pages',
    enforce: 'pre',
    resolveId: {
      order: 'pre',
      handler(source, importer = '') {
        if (source === PAGES) return `\0${PAGES}`;
        if (importer === `\0${PAGES}`) return source;

        const picture = pageOfId(importer)?.pictures.get(source);
        return picture && top + picture;
      },
    },
    load: {
      filter: { id: [/\.mdx$/, new RegExp(PAGES)] },
      handler(id) {
        if (id !== `\0${PAGES}`) return pageOfId(id)?.checked;
        const pages = content().games.flatMap(writtenPages).filter(needsBundler);
        const path = ({ file }: Page): string => JSON.stringify(top + file);
        const imports = pages.map((page, at) =>
          page.has.code ? '' : `import { Content as page${at} } from ${path(page)};\n`,
        );
        // A page's own code runs only when that page is drawn, so that an error names it.
        const loaders = pages.map((page, at) => {
          const module = page.has.code ? `import(${path(page)})` : `({ Content: page${at} })`;
          return `${JSON.stringify(page.file)}: () => ${module}`;
        });
        return `${imports.join('')}export default { ${loaders.join()} };`;
      },
    },
  };
}
