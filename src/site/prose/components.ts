/** What MDX pages may use without importing: the aids' components, and our own HTML elements. */
import { Fragment, jsx, jsxs } from 'astro/jsx-runtime';
import bundled from 'virtual:vademecum/pages';
import { componentNames, offersOf } from '../../core/book/aid.ts';
import { isMixed, type Game, type Page } from '../../core/book/model.ts';
import { currentSite, type AidPageProps } from '../../ui/context.ts';
import a from './a.astro';
import code from './code.astro';
import { FENCE } from './dress.ts';
import img from './img.astro';
import table from './table.astro';

type Component = ReturnType<AidPageProps['componentOf']>;

const ENTRIES = import.meta.glob<Record<string, Component>>('../../aids/*/page.ts', {
  eager: true,
});

export function componentOf(aid: string, name: string): Component {
  const component = ENTRIES[`../../aids/${aid}/page.ts`]?.[name];
  if (!component) throw new Error(`aids/${aid}/page.ts does not export ${name}.`);
  return component;
}

function offered(game: Game, name: string): Component {
  const owner = (props: Record<string, unknown>): Component =>
    componentOf(
      offersOf(game, { name, props: props as Record<string, string> })[0]?.aid ?? '',
      name,
    );
  const isShared = offersOf(game, { name, props: {} }).length > 1;
  return isShared ? (props) => jsx(owner(props), props) : owner({});
}

/** A page's text, as a component that takes the set below. */
export async function textOf(page: Page): Promise<Component> {
  const module = await bundled[page.file]?.();
  if (module) return module.Content as Component;
  const { default: Text } = await currentSite().compile(page, { Fragment, jsx, jsxs });
  return ({ components }) =>
    (Text as Component)({ components: { Fragment, ...(components as object) } });
}

const namesOn = (game: Game, { has, components }: Page): string[] =>
  componentNames(game).filter((name) => has.code || components.some((use) => use.name === name));

/** Among rules in another language, it is fenced so that it can be given the reader's. */
function fenced(game: Game, page: Page, name: string): Component {
  const component = offered(game, name);
  if (!isMixed(page) || offersOf(game, { name, props: {} })[0]?.wraps) return component;
  const fence = (): unknown => jsx(Fragment, { 'set:html': FENCE });
  return (props) => jsxs(Fragment, { children: [fence(), jsx(component, props), fence()] });
}

export const mdxComponents = (game: Game, page: Page): Record<string, unknown> => ({
  ...{ a, code, img, table },
  ...Object.fromEntries(namesOn(game, page).map((name) => [name, fenced(game, page, name)])),
});
