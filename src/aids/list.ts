import type { Aid } from '../load/aid.ts';

/** Every aid. They are read in this order, and their pages are listed in it. */
export const AIDS: Aid[] = [
  await import('./resolver/load.ts'),
  await import('./table/load.ts'),
  await import('./notes/load.ts'),
  await import('./charts/load.ts'),
  await import('./turn/load.ts'),
  await import('./example/load.ts'),
  await import('./bomber-budget/load.ts'),
  await import('./practice/load.ts'),
  await import('./log/load.ts'),
  await import('./glossary/load.ts'),
  await import('./changes/load.ts'),
  await import('./sheet/load.ts'),
  await import('./book/load.ts'),
].map((entry) => entry.default);
