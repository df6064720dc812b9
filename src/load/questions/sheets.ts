/** From the bytes of a file to the sheets in it that hold questions, each with its header found. */
import type { AddendumKind } from '../../core/book/addenda.ts';
import { isMarkdown, splittings } from '../../core/importer/file/delimited.ts';
import { markdownSheet } from '../../core/importer/file/markdown.ts';
import { decodeText, isZip, refuseLarge } from '../../core/importer/read.ts';
import { ChartError, type Shown, type Spreadsheet } from '../../core/importer/types.ts';
import { columnOf, type Column } from './words.ts';

export interface QuestionSheet {
  /** A text file's has none. */
  name?: string;
  lines: Shown[][];
  /** The header's line, and what each of its cells names. */
  head: number;
  columns: (Column | AddendumKind | undefined)[];
}

const WITH_TEXT = ['answer', 'text', 'erratum', 'house-rule'];

/** Paragraphs stay, and so do dashes and quotation marks. */
const tidied = (text: string): string =>
  text
    .normalize('NFC')
    .split(/[\r\n\v\u0085\u2028\u2029]+/)
    .map((line) =>
      line
        .replace(/[\p{Cc} ]+/gu, ' ')
        .replace(/[\u200b\ufeff]/g, '')
        .trim(),
    )
    .filter(Boolean)
    .join('\n');

function withHeader(sheet: Spreadsheet, name?: string): QuestionSheet | undefined {
  const lines = sheet.map((line) =>
    line.map((cell) =>
      typeof cell === 'string' ? { text: tidied(cell) } : { ...cell, text: tidied(cell.text) },
    ),
  );
  for (const [head, line] of lines.entries()) {
    const columns = line.map(({ text }) => columnOf(text));
    if (columns.includes('rule') && columns.some((column = 'rule') => WITH_TEXT.includes(column)))
      return { name, lines, head, columns };
  }
  return undefined;
}

export async function readQuestionSheets(
  bytes: Uint8Array,
  encoding: string | undefined,
  notes: string[],
): Promise<QuestionSheet[]> {
  refuseLarge(bytes);
  const found: QuestionSheet[] = [];
  if (isZip(bytes)) {
    const { readWorkbook } = await import('../../core/importer/file/workbook.ts');
    for (const { name, hidden, sheet } of await readWorkbook(bytes)) {
      const headed = withHeader(sheet, name);
      if (headed && !hidden) found.push(headed);
      else if (sheet.flat().length > 0)
        notes.push(
          `The sheet "${name}" was left out: it ${hidden ? 'is hidden' : 'has no columns for a rule and a text'}.`,
        );
    }
  } else {
    const text = decodeText(bytes, encoding);
    const ways = isMarkdown(text)
      ? [{ sheet: markdownSheet(text), dittoed: false }]
      : splittings(text);
    for (const { sheet, dittoed } of ways) {
      const headed = !dittoed && withHeader(sheet);
      if (headed) return [headed];
    }
  }
  if (found.length > 0) return found;
  throw new ChartError(
    'No line names the columns.',
    'Put a line such as "Rule, Kind, Question, Answer, Source" above the rows. A rule and an answer or text are needed.',
  );
}
