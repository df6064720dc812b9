/** All the charts of a sheet, which may stand side by side, and the text round each. */
import { cellName } from '../../files/faults.ts';
import { readAxis } from '../axis/axis.ts';
import { areFigures } from '../axis/line.ts';
import { isBand, joinedUp, widthOf } from '../axis/rolls.ts';
import { isHeading } from '../beside/list.ts';
import { ChartError, UNNAMED, type Attempt, type Cell, type Spreadsheet } from '../types.ts';
import { namesDice } from '../words.ts';
import { findBlocks, firstRowOf, isListed, lastRowOf, type Block } from './find.ts';
import {
  cellAt,
  holdsFigure,
  isProse,
  keepRange,
  linesOf,
  rightOf,
  runsOf,
  textOf,
  type FileLine,
} from './lines.ts';
import { reshape } from './reshape.ts';

/** The columns of a sheet that belong together. */
interface Panel {
  lines: FileLine[];
  blocks: Block[];
  /** What was done to the lines. */
  notes: string[];
}

export interface Survey {
  sheet: Spreadsheet;
  /** From left to right. One that has no chart holds a key or a list of modifiers. */
  panels: Panel[];
  blocks: Block[];
}

/** Rolls that join up, each with a result or with a name and its effect, need no line of headers. */
function headless(lines: FileLine[]): Block[] {
  const fits = ({ cells: [roll, ...rest] }: FileLine): boolean =>
    !!roll && isBand(roll.text) && rest.length > 0 && rest.length <= UNNAMED.length;
  return runsOf(lines, fits).flatMap((body): Block[] => {
    const [{ row, cells }] = body;
    const labels = cells[0]?.column ?? 0;
    const rolls = body.map((line) => cellAt(line, labels).text);
    const effects = body.flatMap(({ cells }) => cells.slice(2));
    const above = lines[lines.indexOf(body[0]) - 1];
    const title = above ? textOf(above) : '';
    const bands = rolls.length > 1 && fits(body[0]) ? joinedUp(rolls) : undefined;
    // A gap in a list that is surely rolled is named later.
    const isRolled = bands
      ? widthOf(bands) > 3 || namesDice(title)
      : rolls.length > (namesDice(title) ? 2 : 3);
    if (
      !isRolled ||
      rolls.some((roll) => roll.startsWith('+')) ||
      (effects[0] && !effects.some(isProse))
    )
      return [];
    const names = [namesDice(title) ? title : '', ...UNNAMED.slice(0, effects[0] ? 2 : 1)];
    const head = names
      .map((text, at) => ({ text, row, column: labels + at }))
      .filter(({ text }) => text);
    return [
      {
        labels,
        heads: [{ row, length: labels + names.length, cells: head, doubted: [] }],
        body,
        figures: 1,
      },
    ];
  });
}

function panelOf(printed: FileLine[], { options }: Attempt): Panel {
  const notes: string[] = [];
  const lines = reshape(printed, { options, notes });
  const blocks = findBlocks(lines);
  const lists = blocks[0]?.figures ? [] : headless(lines);
  // Under a look-up, lines that count up from 1 are its footnotes.
  const areNotes = ({ heads: [head], body, labels }: Block): boolean =>
    !(head && cellAt(head, labels).text) &&
    body.every((line, at) => cellAt(line, labels).text === String(at + 1)) &&
    blocks.some((block) => lastRowOf(block) < (body[0]?.row ?? 0));
  return { lines, notes, blocks: lists.length > 0 && !lists.every(areNotes) ? lists : blocks };
}

const figuresOf = ({ blocks }: Pick<Panel, 'blocks'>): number => blocks[0]?.figures ?? -1;

function isOneAxis(headers: Cell[]): boolean {
  try {
    return !!readAxis(headers, 'columns', { options: {}, notes: [] });
  } catch (error) {
    if (error instanceof ChartError) return false;
    throw error;
  }
}

/** Where something else may start: past an empty column, at another die, or at a list's heading. */
function cutsIn({ lines, blocks: [block] }: Panel): number[] {
  const wide = block ? [...block.heads, ...block.body] : lines.filter(({ cells }) => cells[1]);
  const used = [...new Set(wide.flatMap(({ cells }) => cells.map(({ column }) => column)))].sort(
    (left, right) => left - right,
  );
  const headers = block?.heads[0]?.cells ?? [];
  const opens = (column: number): boolean => {
    const { text = '' } = headers.find((cell) => cell.column === column) ?? {};
    const before = headers.filter((cell) => cell.column < column).slice(1);
    const after = headers.filter((cell) => cell.column > column);
    if (isHeading('modifiers', text) || isHeading('key', text)) return areFigures(before);
    // A wide chart may repeat its die in the middle, and then its headers go on.
    return (
      namesDice(text) &&
      before.length > 0 &&
      after.length > 0 &&
      !isOneAxis([...before, ...after.filter((cell) => !namesDice(cell.text))])
    );
  };
  return used
    .filter((column, at) => at > 0 && (column > (used[at - 1] ?? 0) + 1 || opens(column)))
    .slice(0, 6);
}

/** Whether it has headers of its own both ways, and is not the rest of the chart beside it. */
function isChart({ blocks: [block] }: Panel): boolean {
  const [head] = block?.heads ?? [];
  if (!block || !head || holdsFigure(cellAt(head, block.labels))) return false;
  const rolls = block.body.map((line) => cellAt(line, block.labels).text);
  return (
    !block.body.every(isListed) && (areFigures(rightOf(head, block.labels)) || !!joinedUp(rolls))
  );
}

function isAside({ lines }: Panel, { blocks: [block] }: Panel, onRight: boolean): boolean {
  const [head] = block?.heads ?? [];
  if (!block || !head) return false;
  const top = lines.find(({ row }) => row === head.row);
  const headed = lines.some(
    (line) => isHeading('modifiers', textOf(line)) || isHeading('key', textOf(line)),
  );
  if (!onRight || !areFigures(rightOf(head, block.labels)))
    return lines.some(isListed) && (headed || !top || isListed(top));
  const isWide = lines.some(({ cells }) => cells.length > 1);
  return !top?.cells.some(holdsFigure) && (isWide || headed || lines.some(isListed));
}

function panelsOf(lines: FileLine[], attempt: Attempt, depth = 0): Panel[] {
  const whole = panelOf(lines, attempt);
  for (const cut of depth < 4 ? cutsIn(whole) : []) {
    const [leftLines = [], rightLines = []] = [false, true].map((isRight) =>
      lines.flatMap((line) => {
        const own = ({ column }: { column: number }): boolean => column >= cut === isRight;
        const cells = line.cells.filter(own);
        return cells[0] ? { ...line, cells, doubted: line.doubted.filter(own) } : [];
      }),
    );
    const [left, right] = [panelOf(leftLines, attempt), panelOf(rightLines, attempt)];
    if (isChart(right) && (isChart(left) || isAside(left, right, false)))
      return [
        { ...left, blocks: isChart(left) ? left.blocks : [] },
        ...panelsOf(rightLines, attempt, depth + 1),
      ];
    if (isChart(left) && isAside(right, left, true))
      return [left, { lines: rightLines, blocks: [], notes: [] }];
  }
  return [whole];
}

export function survey(sheet: Spreadsheet, attempt: Attempt): Survey {
  const panels = panelsOf(linesOf(keepRange(sheet, attempt.options.range)), attempt);
  return {
    sheet,
    panels,
    blocks: panels
      .flatMap(({ blocks }) => blocks)
      .sort((left, right) => right.figures - left.figures),
  };
}

/** The `--range` of each chart, which takes in the key and the modifiers under it, and its title. */
export function rangesOf({ panels }: Survey): { range: string; name: string }[] {
  const charted = panels.filter((panel) => figuresOf(panel) >= 0);
  return charted.flatMap(({ lines, blocks }) =>
    blocks.slice(0, 40).map((block, at) => {
      const [top, next] = [firstRowOf(block), blocks[at + 1]];
      const under = lines.filter(
        ({ row }) => row > lastRowOf(block) && (!next || row < firstRowOf(next)),
      );
      const bottom = under.slice(0, 30).findLast(isListed)?.row ?? lastRowOf(block);
      const columns = lines.flatMap(({ cells }) => [
        cells[0]?.column ?? 0,
        cells.at(-1)?.column ?? 0,
      ]);
      const range =
        charted.length > 1
          ? `${cellName(top, Math.min(...columns))}:${cellName(bottom, Math.max(...columns))}`
          : `${top + 1}:${bottom + 1}`;
      const title = lines.findLast(({ row }) => row < top);
      const name =
        title && !title.cells[1] && !isListed(title) ? textOf(title).replace(/^#+ /, '') : '';
      return { range, name: name.length <= 50 ? name : '' };
    }),
  );
}
