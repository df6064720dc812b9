/** A reading under way: the pieces that are still to be placed, and what the others have said. */
import type { Fields, Input, NumberInput } from '../tables/types.ts';
import { isSlight } from './names.ts';
import type { Piece, Situation, TableOutline, Why } from './types.ts';

export interface Draft extends Pick<Situation, 'outline' | 'facts' | 'rolled' | 'link'> {
  /** Without the fillers. */
  row: Piece[];
  used: Set<Piece>;
  refused: Map<Piece, Why>;
}

export const inputOf = ({ inputs }: TableOutline, id?: string): Input | undefined =>
  inputs.find((input) => input.id === id);

/** The figures that have no default. */
export const neededBy = ({ inputs }: TableOutline): string[] =>
  inputs.flatMap((input) => ('max' in input && input.default === undefined ? input.id : []));

export const isNamed = ({ senses }: Piece): boolean =>
  !!senses?.some(({ kind }) => kind === 'table');

export const isGiven = ({ facts }: Pick<Draft, 'facts'>, id?: string): boolean =>
  facts.some(({ fields }) => Object.keys(fields).includes(id ?? ''));

export const isFree = ({ used, refused }: Draft, piece?: Piece): piece is Piece =>
  !!piece && !used.has(piece) && !refused.has(piece);

export const isFigure = (draft: Draft, piece?: Piece): piece is Piece =>
  isFree(draft, piece) && piece.kind === 'figure' && !piece.isArticle;

export const isPlain = (draft: Draft, piece?: Piece): piece is Piece =>
  isFigure(draft, piece) && /^\d/.test(piece.text);

/** The nearest piece that says something, on one side and in the same clause. */
export function beside({ row }: Draft, piece: Piece | undefined, step: 1 | -1): Piece | undefined {
  for (let at = piece ? row.indexOf(piece) + step : -1, next; (next = row[at]); at += step) {
    if (next.kind === 'stop' || next.kind === 'and') return undefined;
    if (!isSlight(next) && next.kind !== 'colon' && next.kind !== 'left') return next;
  }
  return undefined;
}

/** The input that a name asks a figure for, if it is clear which. */
export function askedBy(draft: Draft, piece?: Piece): NumberInput | undefined {
  const asked = new Set(piece?.senses?.map(({ input, value }) => (value ? undefined : input)));
  const input = asked.size === 1 ? inputOf(draft.outline, [...asked][0]) : undefined;
  return isFree(draft, piece) && input && 'max' in input ? input : undefined;
}

export function tell(draft: Draft, pieces: Piece[], fields: Fields): void {
  draft.facts.push({ pieces, fields });
  for (const piece of pieces) draft.used.add(piece);
}

/** Whether this name, and each one after it, is followed by a figure of its own. */
function startsLabels(draft: Draft, name?: Piece): boolean {
  const figure = beside(draft, name, 1);
  const next = beside(draft, figure, 1);
  return isFigure(draft, figure) && (!askedBy(draft, next) || startsLabels(draft, next));
}

/** The name that follows has no other figure. */
export function isClaimed(draft: Draft, figure: Piece): boolean {
  const next = beside(draft, figure, 1);
  return !!askedBy(draft, next) && !startsLabels(draft, next);
}

export const isYear = ({ text }: Piece): boolean => /^\d{4}$/.test(text);
