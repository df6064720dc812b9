/**
 * What paging takes: plain elements, from wherever they come. A block's class says how it may lie.
 *
 * - `opening` stays with what follows, and `lead-in` on its side.
 * - `text` goes in columns. Any other runs across the side while there is room, and `wide` always does.
 * - `with-key` holds a `.figure` and its `.key-lists`, which part unless they fit side by side.
 * - `notes` holds `li[data-note]`. Each prints at the foot of every side whose `data-notes` name it.
 */
export interface Part {
  /** Its title, as plain text. */
  name: string;
  blocks: HTMLElement[];
  newSide?: boolean;
}

export interface Sheet {
  /** The masthead, and then the sections. */
  parts: Part[];
  colophon: HTMLElement;
  /** The line over a section that goes on overleaf. */
  resumed: (name: string) => string;
  paper: string;
  /** Large print takes as many sides as it needs. */
  isLarge?: boolean;
  isBilingual?: boolean;
}

/** One way to set a sheet. */
export interface Setting {
  /** In points. */
  size: number;
  landscape: boolean;
  columns: number;
  /** All that a column is wide enough for goes into one. */
  packed: boolean;
}

/** A PDF rounds sizes down, and would then have type under what is stated. */
export const fontSizeOf = (points: number): string => `${points + 0.05}pt`;

export const paperOf = ({ paper }: Sheet, { landscape }: Setting): string =>
  landscape ? `${paper}-landscape` : paper;

export const copyOf = <Kind extends Node>(node: Kind): Kind => node.cloneNode(true) as Kind;
