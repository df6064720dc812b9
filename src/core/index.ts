/** The `vademecum` library: pure, so it runs in a browser too. */
import './tables/steps/all.ts';

export { chances } from './tables/chances.ts';
export { resolve } from './tables/resolve.ts';
export type { Chance, Resolution, Status, Trace } from './tables/trace.ts';
export type { RawInputs, Table } from './tables/types.ts';
