/** A procedure's result may be put together from words, numbers and other tables' answers. Importing this words it so. */
import { composing, splitCell } from '../legend.ts';
import { isGrid } from '../steps/list.ts';
import { legendOf } from '../steps/parts.ts';
import { codeLabel, withNumbers } from './labels.ts';

/** Stands between the answers of different tables, and between sentences. */
const PLUS = ' + ';

const isWord = (text: string): boolean => /\p{Ll}{2}/u.test(text);

composing.glue = (parts) =>
  parts.some(({ orders }) => orders) ? PLUS : parts.some(({ text }) => isWord(text)) ? ' ' : '';

composing.label = function label(t, table, half): string {
  const isNamed = (code: string): boolean => t.has(`names.${code}`);
  if (isNamed(half)) return codeLabel(t, half);
  if (half.includes(PLUS))
    return half
      .split(PLUS)
      .map((each) => label(t, table, each))
      .join(PLUS);
  const parts = splitCell(half, { legend: legendOf(table) }) ?? [];
  if (!parts.some(({ entry }) => isNamed(entry.code))) return codeLabel(t, half);
  return parts
    .map(({ entry: { code }, text, numbers }) =>
      isNamed(code) ? withNumbers(t(`names.${code}`, { count: numbers[0] }), numbers) : text,
    )
    .join(' ');
};

// Nought of something is no order, unless the author has words for it.
composing.isSaid = (t, { count, numbers, say, code }) =>
  count !== 0 || !!numbers || t.has(`${say ? `orders.${say}` : `legend.${code}`}_zero`);

// With several grids, or one that is only a step on the way, a lone header would mislead.
composing.hasColumn = ({ steps }, { kind, columns }, isAwaited) =>
  columns.source.kind !== 'roll' && (isAwaited || (kind === 'read' && !steps.filter(isGrid)[1]));
