/**
 * A step as plain data, ready to draw. The build works out the printed line, so the rules reach
 * the browser only when the reader asks "what if".
 */
import type { Counter, Unit } from '../../rules/replay/types.ts';
import type { Note } from '../../rules/types.ts';

export interface PieceView extends Counter {
  name: string;
  tag: string;
  symbol: Unit['symbol'];
  team: number;
  /** Missing when the figure is lost. */
  defence?: number;
}

export interface LineView {
  from: string;
  to: string;
  range: number;
  state: 'aimed' | 'rolled' | 'barred';
}

export interface MapView {
  /** From the bottom of each stack up. */
  pieces: PieceView[];
  lines: LineView[];
  tracks: { from: string; to: string }[];
  reach: string[];
  /** The text equivalent. */
  words: string[];
  losses: string;
}

export interface ShotView {
  id?: string;
  changeable: boolean;
  title: string;
  verdict: string;
  result?: string;
  facts: string;
  reason: string;
  faces: number[];
  state?: 'barred' | 'asking';
  badDice?: boolean;
}

export interface StepView {
  map: MapView;
  /** Shots, and a sentence for anything else that happens. */
  entries: (ShotView | string)[];
  notes: Note[];
  /** The step is not as printed, so its narration no longer holds. */
  differs?: boolean;
  waitsFor?: number;
}
