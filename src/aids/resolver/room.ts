/** Which modifiers are one tap away: in the author's order, as many as a 360 × 640 phone shows above its dock. */
import type { Translator } from '../../core/i18n/translator.ts';
import { figuresIn } from '../../core/play/combat.ts';
import { labelOf } from '../../core/play/sentences.ts';
import type { PlayRules } from '../../core/play/types.ts';
import { diceOf, stepsOf } from '../../core/tables/steps/list.ts';
import { diceIn, tablesIn } from '../../core/tables/steps/parts.ts';
import type { Dice, Input, Table } from '../../core/tables/types.ts';
import { LONG_LABEL } from '../../ui/controls/Field.tsx';
import { requiredBy } from './combat.ts';

/** In pixels, as resolver.css and dock.css lay them out. */
const ROW = 49;
const LINE = 16;
const LABELLED_ROW = ROW + LINE;
const UNDER_HEADER = 586;
const DOCK_WITHOUT_DICE = 140;
const LINE_OF_THROWS = 46;
/** Two rows of counts and one of faces, with their labels. */
const POOL_TRAY = 3 * 44 + 2 * LINE;

/** Of a label over half of the screen. */
const LETTERS_IN_A_LINE = 24;

/** A width in sixths of the screen, and a height. */
type Size = [width: number, height: number];

const MORE: Size = [2, ROW];

function heightOf(sizes: Size[]): number {
  const rows: Size[] = [];
  for (const [width, height] of sizes) {
    const last = rows.at(-1);
    if (last && last[0] + width <= 6)
      [last[0], last[1]] = [last[0] + width, Math.max(last[1], height)];
    else rows.push([width, height]);
  }
  return rows.reduce((sum, [, height]) => sum + height, 0);
}

function trayHeight({ count, min, max, digits }: Dice): number {
  const faces = max - min + 1;
  const rows = faces > 20 ? 1 : Math.ceil(faces / (faces % 5 === 0 ? 5 : 6));
  return count * (rows * 44 + (digits || faces > 20 ? LINE : 0));
}

/** A procedure shows one throw at a time, under the line of them all. */
function traysHeight(table: Table): number {
  const dice = diceOf(table);
  if (!table.procedure) return dice ? trayHeight(dice) : 0;
  const steps = tablesIn(table).flatMap(stepsOf);
  if (steps.some(({ kind }) => kind === 'pool')) return LINE_OF_THROWS + POOL_TRAY;
  return LINE_OF_THROWS + Math.min(POOL_TRAY, Math.max(0, ...diceIn(steps).map(trayHeight)));
}

/** `above` is the number of lines that stand over the resolver. */
export function commonInputs(
  t: Translator,
  table: Table,
  { settings, chain }: PlayRules,
  above = 0,
): string[] {
  const steps = chain.filter((step) => step.table === table.id);
  const figures = figuresIn(table);
  const placed = [
    ...figures,
    ...(chain.length > 1 ? steps.flatMap(({ set }) => Object.keys(set)) : []),
  ];
  const lines =
    above +
    Number(steps.length > 0 || settings.some(({ keep }) => keep)) +
    Number(steps.length > 0 && chain.length > 1);
  const marks = Math.max(
    0,
    ...table.inputs.map((input) => ('marks' in input && input.marks?.length) || 0),
  );
  const room =
    UNDER_HEADER -
    lines * ROW -
    Math.ceil(figures.length / 2) * LABELLED_ROW -
    DOCK_WITHOUT_DICE -
    marks * LABELLED_ROW -
    traysHeight(table);

  function sizeOf(input: Input): Size {
    const { length } = labelOf(t, input, table.inputs);
    if (input.type === 'flag') return [length > LONG_LABEL ? 3 : 2, ROW];
    if (input.type === 'choice') return [6, input.options.length > 3 ? LABELLED_ROW : ROW];
    return [3, LABELLED_ROW + (length > LETTERS_IN_A_LINE ? LINE : 0)];
  }
  const common: Input[] = [];
  for (const input of table.inputs) {
    const isRare = input.switch || (input.rare && !requiredBy(table).includes(input.id));
    if (placed.includes(input.id) || input.keep || isRare) continue;
    // A phone puts like with like.
    const sizes = [...common, input].map(sizeOf).sort((a, b) => b[0] - a[0] || b[1] - a[1]);
    if (heightOf([...sizes, MORE]) <= room) common.push(input);
  }
  return common.map(({ id }) => id);
}
