declare module 'virtual:vademecum/pages' {
  /** The MDX pages that need the bundler, compiled, by its file. */
  const pages: Record<string, () => Promise<import('astro').MDXInstance<object>>>;
  export default pages;
}
