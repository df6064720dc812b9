/** A spreadsheet would run these as formulas, or turn them into times, dates or other numbers. */
const NOT_TAKEN_AS_TEXT =
  /^'*(\s*[=+\-@＝＋－＠]|[\t\r\n]|\s*(0\d|\d+\s*([:/.,–-]|e[+-]?)\s*\d|\d+\s*[ap]m?$|\(\d|\d+%|\d+[.,]$|[.,$€]\d))/i;

/** A cell of a CSV file that stays text. */
export const textCell = (text: string): string =>
  `"${NOT_TAKEN_AS_TEXT.test(text) ? "'" : ''}${text.replaceAll('"', '""')}"`;

/** What such a cell held, once it has been read. */
export const textOfCell = (cell: string): string =>
  NOT_TAKEN_AS_TEXT.test(cell) ? cell.replace(/^'/, '') : cell;
