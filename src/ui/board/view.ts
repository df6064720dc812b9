/** A board as plain data, ready to draw. A counter is 46 units wide. */
import type { Dice } from '../../core/tables/types.ts';

export type Point = [x: number, y: number];
export type Box = [x: number, y: number, width: number, height: number];

/** What stays the same from step to step. */
export interface Ground {
  box: Box;
  /** The address of the author's own. */
  picture?: string;
  /** From the bottom up. */
  layers: [kind: string, path: string][];
  numbers: [...Point, text: string][];
  names: [...Point, text: string][];
  /** What stands in the middle of a counter, by name: our own markup, or a picture's address. */
  art: Record<string, { markup?: string; picture?: string }>;
  caption?: string;
  /** The text equivalent. */
  words: string[];
}

export interface PieceView {
  id: string;
  place: string;
  at: Point;
  name: string;
  /** Its side, in a few letters. */
  tag?: string;
  art: string;
  /** Which side it is on, counted from 0. */
  team?: number;
  colour: string;
  ink: string;
  figures?: string;
  /** A defence that stands alone, in place of the figures. */
  plate?: string;
  markers: string[];
  /** If it is drawn smaller. */
  scale?: number;
  /** Another counter hides its top. */
  isUnder?: boolean;
  isReduced?: boolean;
  isPinned?: boolean;
  isPointed?: boolean;
  /** It leaves the board in this step. */
  isGone?: boolean;
}

export interface LineView {
  from: Point;
  to: Point;
  range?: number;
  state: 'aimed' | 'rolled' | 'barred' | 'points';
}

export interface BoardView {
  /** The part that is shown, if not the whole. */
  box?: Box;
  /** Of a board that is too large for a phone: the part where the step takes place. */
  near?: Box;
  /** From the bottom of each stack up. */
  pieces: PieceView[];
  lines: LineView[];
  tracks: Point[][];
  /** The outlines of the places that a firer reaches, and of those that are pointed at. */
  reach: string;
  pointed: string;
  /** The text equivalent. */
  words: string[];
  losses?: string;
}

/** One shot or combat. */
export interface RollView {
  id?: string;
  changeable: boolean;
  title: string;
  verdict: string;
  result?: string;
  facts: string;
  /** What the result has each side do. */
  orders?: string;
  reasons: string[];
  /** A die with symbols has the name of its face. */
  dice: { dice: Dice; face: number; name?: string }[];
  state?: 'barred' | 'asking';
  badDice?: boolean;
}
