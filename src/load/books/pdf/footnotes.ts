/** A footnote is at the foot of a column, and starts with a mark that is raised in the text. */
import { isRaised, lineOf, split } from './page.ts';
import type { Line, Span } from './page.ts';

export interface Footnote {
  id: string;
  lines: Line[];
}

const MARK = /^(?:\d{1,3}(?!\d|\.\d)|[*†‡§]+)/;

/** Takes them out of a page's columns, and ties each to its mark. */
export function takeFootnotes(
  columns: Line[][],
  inTables: Line[],
  body: number,
  page: number,
): Footnote[] {
  const marks = new Map<string, Span>();
  for (const line of [...columns.flat(), ...inTables])
    for (const span of line.spans.slice(1))
      if (isRaised(span, line)) marks.set(span.text.trim(), span);
  const markOf = ({ spans: [first] }: Line): string => {
    const mark = MARK.exec(first?.text ?? '')?.[0] ?? '';
    return marks.has(mark) ? mark : '';
  };
  return columns.flatMap((lines) => {
    const start = lines.findIndex((line, at) => {
      const isApart = line.top - (lines[at - 1]?.bottom ?? 0) > body * 0.4;
      const isSmall = lines.slice(at).every(({ size }) => size < body * 0.95);
      const [first] = line.spans;
      const isBare = first?.text.trim() === markOf(line) && isApart && lines.length - at < 12;
      return markOf(line) && (isSmall || isBare);
    });
    if (start < 0) return [];
    return split(lines.splice(start), (line) => markOf(line) !== '').map(([first, ...rest]) => {
      const mark = markOf(first);
      const id = `${page}-${[...marks.keys()].indexOf(mark) + 1}`;
      Object.assign(marks.get(mark) ?? {}, { note: id });
      const spans = first.spans
        .map((span, at) =>
          at ? span : { ...span, text: span.text.slice(mark.length).replace(/^[.)]?\s*/, '') },
        )
        .filter(({ text }) => text);
      return { id, lines: [lineOf(spans), ...rest] };
    });
  });
}
