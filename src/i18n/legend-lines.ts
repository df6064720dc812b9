import { halvesOf } from '../rules/legend.ts';
import { LOST, NO_EFFECT, type Table } from '../rules/types.ts';
import { codeLabel } from './labels.ts';
import type { Translator } from './translator.ts';

const BUILT_IN = [
  { code: NO_EFFECT, key: 'explain.noEffect' },
  { code: LOST, key: 'explain.unreadable' },
];

/** Every code that a table uses, with its meaning. */
export function legendLines(
  t: Translator,
  table: Table,
): { code: string; term: string; text: string }[] {
  const halves = table.cells.flat().flatMap((cell) => halvesOf(cell, table));
  return [
    ...table.legend.map(({ code }) => ({ code, key: `legend.${code}` })),
    ...BUILT_IN.filter(({ code }) => halves.includes(code)),
  ].map(({ code, key }) => ({
    code,
    term: codeLabel(t, code),
    text: t(key, t.has(`${key}_other`) ? { count: '#' } : {}),
  }));
}
