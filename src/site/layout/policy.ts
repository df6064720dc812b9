import { createHash } from 'node:crypto';
import { writtenPages, type Game } from '../../core/book/model.ts';

const hashOf = (text: string): string =>
  `'sha256-${createHash('sha256').update(text).digest('base64')}'`;

const INLINE = "'unsafe-inline'";

/**
 * The Content-Security-Policy of a page with this one inline script and this one inline style.
 * It is the same through a game, since a page shows parts of others.
 */
export function policyFor(script: string, styles: string, game?: Game): string {
  const pages = game ? writtenPages(game) : [];
  const hasCode = pages.some(({ has }) => has.code);
  const hasStyle = hasCode || pages.some(({ has }) => has.style);
  // The dev server shows a fault with styles of its own, and waits for a restart in a worker.
  const { DEV } = import.meta.env;
  return [
    "default-src 'self'",
    "img-src 'self' data:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    // Pagefind is WebAssembly.
    `script-src 'self' 'wasm-unsafe-eval' ${hasCode ? INLINE : hashOf(script)}`,
    `style-src 'self' ${hasCode || DEV ? INLINE : hashOf(styles)}`,
    ...(hasStyle ? [`style-src-attr ${INLINE}`] : []),
    ...(DEV ? ["worker-src 'self' blob:"] : []),
  ].join(';');
}
