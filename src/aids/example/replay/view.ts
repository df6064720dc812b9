/**
 * A step as plain data, ready to draw. The build works out the printed line, so the rules reach
 * the browser only when the reader asks "what if".
 */
import type { Translator } from '../../../core/i18n/translator.ts';
import type { Note } from '../../../core/tables/types.ts';
import type { Setting } from './shot.ts';
import type { Counter, Unit } from './types.ts';

/** What every part of a replay draws on. */
export interface Scene extends Setting {
  /** The example's id. */
  id: string;
  t: Translator;
  /** The notes that the example may show. */
  notes: Note[];
}

export const unitName = ({ t, id }: Scene, unit: string): string =>
  t(`examples.${id}.units.${unit}`);

export const sideName = ({ t, id }: Scene, side: string): string =>
  t(`examples.${id}.sides.${side}.name`);

export const stepAnchor = (step: string): string => `step-${step}`;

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
