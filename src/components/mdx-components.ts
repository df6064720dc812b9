/** What MDX pages may use without importing: components by their file's name, and our own HTML elements. */
const modules = import.meta.glob<{ default: unknown }>('./{mdx,prose}/*.astro', { eager: true });

export const MDX_COMPONENTS: Record<string, unknown> = Object.fromEntries(
  Object.entries(modules).map(([path, module]) => [
    path.replace(/^.*\/|\.astro$/g, ''),
    module.default,
  ]),
);
