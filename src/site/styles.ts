import type { AstroGlobal } from 'astro';

type WithLocals = Pick<AstroGlobal, 'locals'>;

const sheets = new WeakMap<object, Set<string>>();

/**
 * Puts CSS, imported with `?inline`, into this page's head. All MDX pages share one route, so a
 * plain import would send every widget's CSS to every page.
 */
export function addStyles({ locals }: WithLocals, ...styles: string[]): void {
  sheets.set(locals, new Set([...(sheets.get(locals) ?? []), ...styles]));
}

export const stylesOf = ({ locals }: WithLocals): string[] => [...(sheets.get(locals) ?? [])];
