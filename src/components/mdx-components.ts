import Passed from './Passed.astro';

/** What MDX pages may use without importing: components by their file's name, and our own HTML elements. */
const modules = import.meta.glob<{ default: unknown }>('./{mdx,prose}/*.astro', { eager: true });

export const MDX_COMPONENTS: Record<string, unknown> = Object.fromEntries(
  Object.entries(modules).map(([path, module]) => [
    path.replace(/^.*\/|\.astro$/g, ''),
    module.default,
  ]),
);

/** For an original beside its translation: the words and links, without a second copy of each widget. */
export const PROSE_ONLY: Record<string, unknown> = Object.fromEntries(
  Object.entries(MDX_COMPONENTS)
    .filter(([name]) => !/^h\d$/.test(name))
    .map(([name, component]) => [name, /^[A-Z]/.test(name) ? Passed : component]),
);
