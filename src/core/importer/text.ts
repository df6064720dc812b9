/** Text does not say how its cells are parted. Each way is tried, and the one that shows a chart wins. */
import { isBand } from './axis/rolls.ts';
import { linesIn, splittings } from './file/delimited.ts';
import { listedSheet } from './file/listed.ts';
import { spacedSheet, splitAt } from './file/spaced.ts';
import { firstRowOf, lastRowOf, type Block } from './grid/find.ts';
import { cellAt, holdsFigure, rightOf } from './grid/lines.ts';
import { survey, type Survey } from './grid/survey.ts';
import { ChartError, LIMITS, type Attempt } from './types.ts';

const weightOf = ({ blocks }: Survey): number =>
  blocks.reduce(
    (sum, { body, figures }) => sum + body.flatMap(({ cells }) => cells).length * 4 ** figures,
    0,
  );

/** Spaces cannot show an empty cell, so they only split a chart whose lines are all full. */
const isFull = ({ heads, body, labels }: Block): boolean =>
  new Set([...heads, ...body].map((line) => rightOf(line, labels).length)).size === 1;

/** Figures both ways, and not only among words, as in the pieces of a sentence. */
const isSure = ({ figures, heads, body, labels }: Block): boolean =>
  figures === 2 &&
  heads.every((head) => rightOf(head, labels).length > 1) &&
  body.every(({ cells }) => cells[1]) &&
  body.filter((line) => holdsFigure(cellAt(line, labels))).length * 2 > body.length;

const isRolled = ({ body, labels }: Block): boolean =>
  body.every((line) => isBand(cellAt(line, labels).text));

/** In `1 A2,R D1,R` the commas are inside the cells: spaces find the headers that commas missed. */
function isBetter({ blocks: [spaced] }: Survey, { blocks: [delimited] }: Survey): boolean {
  if (!spaced || !delimited) return false;
  if (isSure(spaced) && !isSure(delimited)) return true;
  if (spaced.body.length < delimited.body.length || isRolled(delimited)) return false;
  const higher = firstRowOf(spaced) < firstRowOf(delimited) && isFull(spaced);
  return spaced.figures > delimited.figures || (spaced.figures === delimited.figures && higher);
}

/** A list wins over a chart that was made of its commas, or of only some of its rows. */
function outlists({ blocks: [list] }: Survey, other?: Survey): boolean {
  const [block] = other?.blocks ?? [];
  if (!list || !block) return !!list;
  const { body, figures } = block;
  if (firstRowOf(block) > lastRowOf(list) || lastRowOf(block) < firstRowOf(list))
    return figures === 0 && body.some(({ cells }) => cells.some(({ after }) => after));
  return (
    !isRolled(block) || (body.length < list.body.length && body.every(({ cells }) => !cells[2]))
  );
}

export function surveyText(text: string, attempt: Attempt): Survey | undefined {
  let delimited: Survey | undefined;
  for (const { sheet } of splittings(text)) {
    const found = survey(sheet, attempt);
    if (weightOf(found) > (delimited ? weightOf(delimited) : 0)) delimited = found;
  }
  if (delimited?.blocks.some(isSure)) return delimited;

  const lines = linesIn(text);
  let ragged: Block | undefined;
  const bySpaces = (sheet: string[][], isWide = false): Survey | undefined => {
    if (text.includes('\t') || sheet.some(({ length }) => length > LIMITS.fields)) return undefined;
    const found = survey(sheet, attempt);
    if (delimited ? !isBetter(found, delimited) : !found.blocks[0]) return undefined;
    // Wide gaps are sign enough of a look-up, which has no figures to show for itself.
    const isChart = (block: Block): boolean =>
      isFull(block) && (block.figures > 0 || (isWide && !!block.body[2]?.cells[2]));
    if (found.blocks.every(isChart)) return found;
    const hasCommas = found.blocks[0]?.heads[0]?.cells.some((cell) => /[,;]$/.test(cell.text));
    if ((delimited && !hasCommas) || found.blocks.some(isSure)) ragged ??= found.blocks[0];
    return undefined;
  };
  const [wide, close] = [bySpaces(splitAt(/\s{2,}/, lines), true), bySpaces(spacedSheet(lines))];
  const spaced = wide && close && weightOf(close) > weightOf(wide) ? close : (wide ?? close);
  const isGrid = (block: Block): boolean =>
    isSure(block) || (isRolled(block) && block.body.every(({ cells }) => cells[2]));
  const hasGrid = (spaced ?? delimited)?.blocks.some(isGrid) || (ragged && isSure(ragged));
  const { sheet, unclear } = hasGrid ? {} : listedSheet(lines);
  const listed = sheet && survey(sheet, attempt);
  if (listed && outlists(listed, spaced ?? delimited)) return listed;
  const found = spaced ?? bySpaces(splitAt(/\s+/, lines));
  const row = ragged ? firstRowOf(ragged) : delimited ? undefined : unclear;
  if (row !== undefined && !found)
    throw new ChartError(
      'Spaces seem to part the cells, but they do not show for sure where each one ends.',
      'Put a tab between the cells.',
      { text: '', row, column: 0 },
    ).asks('spaces');
  return found ?? delimited;
}
