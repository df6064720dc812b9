/** The `vademecum` library: pure, so it runs in a browser too. */
export { chances } from './chances.ts';
export { resolve } from './resolve.ts';
export type * from './trace.ts';
export type * from './types.ts';
