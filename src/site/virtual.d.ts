declare module 'virtual:vademecum/pages' {
  /** Every MDX page, compiled, by its file. */
  const pages: Record<string, () => Promise<import('astro').MDXInstance<object>>>;
  export default pages;
}
