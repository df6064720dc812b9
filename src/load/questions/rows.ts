/** Reads each row of a sheet as a question, an erratum or a house rule, or says why it cannot. */
import { ADDENDUM_KINDS, type AddendumKind } from '../../core/book/addenda.ts';
import type { Numbering } from '../../core/book/numbers.ts';
import type { Rule } from '../../core/book/rules.ts';
import { cellName, listOf, type Fault } from '../../core/files/faults.ts';
import { suggest } from '../../core/files/suggest.ts';
import type { Doubt, Shown } from '../../core/importer/types.ts';
import { ruleFinder } from './rule-finder.ts';
import type { QuestionSheet } from './sheets.ts';
import { columnOf, kindOf, kindsIn } from './words.ts';

export interface Row {
  /** As in `Errata!A4`. */
  cell: string;
  id: string;
  rule: Rule;
  kind: AddendumKind;
  title: string;
  text: string;
  source: string;
}

/** One file as it is read. */
export interface SheetReading {
  file: string;
  rules: Rule[];
  numbering: Numbering;
  /** Of the rows that name none. */
  kind?: AddendumKind;
  faults: Fault[];
  notes: string[];
}

/** What a sheet's name, its title rows or its file's name says that all its rows are. */
function kindOfSheet(
  { name = '', lines, head, columns }: QuestionSheet,
  file: string,
): AddendumKind | undefined {
  const titles = lines.slice(0, head).flatMap((line) => line.map(({ text }) => text));
  const [kind, other] =
    [name, titles.join(' / '), file.replace(/.*[\\/]/, '')]
      .map(kindsIn)
      .find(({ length }) => length > 0) ?? [];
  // A list of errata is often filed under "questions".
  const isPlain = !other && (kind !== 'question' || columns.includes('answer'));
  return isPlain && !columns.includes('kind') ? kind : undefined;
}

export function rowsOf(sheet: QuestionSheet, reading: SheetReading): Row[] {
  const { name, lines, head, columns } = sheet;
  const { file, faults, notes } = reading;
  const header = lines[head] ?? [];
  const ruleAt = columns.indexOf('rule');
  const named = lines.map((line) => line[ruleAt]?.text ?? '');
  const find = ruleFinder(reading.rules, reading.numbering, named);
  const ofSheet = reading.kind ?? kindOfSheet(sheet, file);
  const cellAt = (row: number, column: number): string =>
    (name ? `${name}!` : '') + cellName(row, column);
  const unread = new Set<number>();
  const skipped = {
    'have no answer or text': [] as string[],
    'hold a heading alone': [] as string[],
  };

  function read(line: Shown[], row: number): Row | undefined {
    const refuse = (column: number, [found, mend]: Doubt): undefined =>
      void faults.push({ file, cell: cellAt(row, column), severity: 'error', found, mend });
    const textOf = (...wanted: typeof columns): string[] =>
      wanted.flatMap((each) =>
        line.flatMap(({ text }, at) => (text && columns[at] === each ? text : [])),
      );
    const filled = [...line.keys()].filter((at) => line[at]?.text);
    const isHeader = filled.every((at) => columns[at] === columnOf(line[at]?.text ?? ''));
    if (filled.length === 0 || (isHeader && columns[filled[0] ?? 0] && named[row])) return;

    const spilt = filled.find((at) => at >= header.length);
    if (!name && spilt !== undefined)
      return refuse(spilt, [
        'This row has more cells than the header.',
        'Put quotes round a text that holds a comma or a semicolon, or name the column.',
      ]);
    const isRead = (at: number): boolean =>
      !!columns[at] && (columns[at] !== 'rule' || at === ruleAt);
    for (const at of filled) if (!isRead(at)) unread.add(at);
    for (const [at, { doubt }] of line.entries()) if (doubt && isRead(at)) return refuse(at, doubt);

    const [typedKind = ''] = textOf('kind');
    const [ofColumn, other] = ADDENDUM_KINDS.filter(
      (kind) => kind !== 'question' && textOf(kind).length > 0,
    );
    let title = textOf('title', 'question').join(': ');
    let text = textOf('answer', 'text', 'erratum', 'house-rule').join('\n');
    const isAsked = textOf('question').length > 0 && !columns.includes('kind');
    const kind = typedKind
      ? kindOf(typedKind)
      : (ofColumn ?? reading.kind ?? (isAsked || title.endsWith('?') ? 'question' : ofSheet));
    if (typedKind && !kind && (title || text))
      refuse(columns.indexOf('kind'), [
        `There is no kind "${typedKind}".`,
        suggest(typedKind, ADDENDUM_KINDS),
      ]);
    if (!text && kind && kind !== 'question') [title, text] = ['', title];
    if (!text) {
      const why = filled.length > 1 ? 'have no answer or text' : 'hold a heading alone';
      return void skipped[why].push(cellAt(row, filled[0] ?? 0));
    }
    if (other || (!kind && !typedKind))
      refuse(columns.includes('kind') ? columns.indexOf('kind') : ruleAt, [
        'It is not plain whether this row is a question, an erratum or a house rule.',
        other
          ? 'Give each its own row.'
          : 'Say so in a "Kind" column, or give --kind question, erratum or house-rule.',
      ]);

    const found = find(line[ruleAt] ?? { text: '' });
    if ('doubt' in found) return refuse(ruleAt, found.doubt);
    const cell = cellAt(row, ruleAt);
    if (found.note) notes.push(`${cell}: ${found.note}`);
    title = title.replaceAll('\n', ' ');
    const [id = '', source] = [textOf('id')[0], textOf('source').join(', ').replaceAll('\n', ' ')];
    return kind && { cell, id, rule: found.rule, kind, title, text, source };
  }

  const rows = lines.flatMap((line, row) => (row > head && read(line, row)) || []);
  for (const at of unread)
    notes.push(`The column "${header[at]?.text ?? ''}" (${cellAt(head, at)}) was left out.`);
  for (const [why, cells] of Object.entries(skipped))
    if (cells.length > 0) notes.push(`Rows that ${why} were left out: ${listOf(cells, 20)}.`);
  return rows;
}
