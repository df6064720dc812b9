/** What the readers of styled files share: a cell becomes plain text that means the same, or a doubt. */
import { cellName } from '../../files/faults.ts';
import {
  ChartError,
  COPY_OUT,
  LIMITS,
  type Doubt,
  type Shown,
  type Spreadsheet,
} from '../types.ts';

export interface Look {
  strikethrough?: boolean;
  vertAlign?: 'superscript' | 'subscript';
}

export interface Run extends Look {
  text: string;
}

const SMALL = {
  superscript: '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻᴬᴮᴰᴱᴳᴴᴵᴶᴷᴸᴹᴺᴼᴾᴿᵀᵁⱽᵂ',
  subscript: '₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ',
};
/** A raised mark at the end of a text. */
export const RAISED = new RegExp(` ?[${SMALL.superscript}][${SMALL.superscript}, ]*$`);

/** Signs such as * and † read the same on the line. */
const smallForm = (sign: string, place: keyof typeof SMALL): string | undefined =>
  [...SMALL[place]].find((small) => small.normalize('NFKC').replace('−', '-') === sign) ??
  (/[\p{L}\d]/u.test(sign) ? undefined : sign);

export function joinRuns(all: Run[]): Shown {
  const inked = all.filter(({ text }) => text.trim());
  const struck = inked.find(({ strikethrough }) => strikethrough);
  const runs = inked.every(({ strikethrough }) => strikethrough)
    ? all
    : all.filter((run) => !run.strikethrough || !run.text.trim());
  // A cell that is raised as a whole is only set high.
  const level = inked.every(({ vertAlign }) => vertAlign === inked[0]?.vertAlign);
  const signs = runs.flatMap(({ text, vertAlign }) =>
    vertAlign && !level ? [...text].map((sign) => smallForm(sign, vertAlign)) : text,
  );
  const text = signs.join('');
  if (struck)
    return {
      text,
      doubt: [`"${struck.text}" is struck out.`, 'Delete what is struck out, or clear the line.'],
    };
  if (!signs.includes(undefined)) return { text };
  return {
    text,
    doubt: [
      `"${all.map((run) => run.text).join('')}" has a raised or lowered letter that plain text cannot hold.`,
      'Put it on the line, in brackets, or delete it.',
    ],
  };
}

export const PICTURE: Shown = {
  text: '',
  doubt: ['A picture or a text box lies here.', 'Type its result in the cell.'],
};

/** It has a text, so that its cell is not taken for an empty one. */
export const NO_VALUE: Shown = {
  text: '…',
  doubt: [
    'This formula has no saved value.',
    'Open the workbook in a spreadsheet, which works it out, and save it again.',
  ],
};

export const unseenInk = (text: string): Doubt => [
  `"${text}" has the colour of its background, so the sheet does not show it.`,
  'Delete it, or give it another colour.',
];

export const hiddenLine = (kind: 'row' | 'column', at: number): Doubt => [
  `${kind === 'row' ? `Row ${at + 1}` : `Column ${cellName(0, at).slice(0, -1)}`} is hidden.`,
  'Unhide what belongs to the chart, and delete the rest.',
];

/** A date that is shown as `04-06` was typed as `4-6`. */
export function dateAsShown(text: string): string | undefined {
  const [, first, mark, second] = /^0?(\d+)([-/])0?(\d+)$/.exec(text) ?? [];
  return first && `${first}${mark}${second}`;
}

export type Merge = Record<'startRow' | 'startCol' | 'endRow' | 'endCol', number>;

/** A merged cell holds its value in every cell that it covers, unless it is a title on its own line. */
export function fillMerged(sheet: Shown[][], merges: Merge[], width: number): void {
  for (const { startRow, startCol, endRow, endCol } of merges) {
    const line = sheet[startRow] ?? [];
    const first = line[startCol];
    if (!first?.text || !line.some(({ text }, column) => text && column !== startCol)) continue;
    for (const covered of sheet.slice(startRow, endRow + 1))
      for (let column = startCol; column <= endCol && column < width; column++)
        covered[column] = first;
  }
}

export interface NamedSheet {
  name: string;
  hidden: boolean;
  sheet: Spreadsheet;
}

export function refuseSheet(index: number): void {
  if (index >= LIMITS.sheets)
    throw new ChartError(`The workbook has over ${LIMITS.sheets} sheets.`, COPY_OUT);
}

export function refuseOversized(name: string, height: number, width: number): void {
  if (height > LIMITS.lines || width > LIMITS.fields)
    throw new ChartError(
      `The sheet "${name}" has cells beyond ${LIMITS.lines} rows or ${LIMITS.fields} columns.`,
      COPY_OUT,
    );
}
