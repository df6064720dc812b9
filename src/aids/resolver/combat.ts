/** What each part of a resolver is handed. */
import type { Translator } from '../../core/i18n/translator.ts';
import type { Resolution } from '../../core/tables/trace.ts';
import type { Input, Table } from '../../core/tables/types.ts';
import type { Playing } from '../../ui/play/use-play.ts';

export interface Combat {
  table: Table;
  /** What the table's companions have to know to say whether they are allowed, and it does not ask. */
  extras: Input[];
  /** The address of the game's home page. */
  home: string;
  game: Playing;
  answer: Resolution;
  t: Translator;
  second?: Translator;
}

/** A table that the player may choose in place of another, such as Blitzkrieg beside combat. */
export interface Companion {
  table: Table;
  t: Translator;
}

export const requiredBy = ({ requires }: Table): string[] =>
  requires.flatMap(({ when }) => when.flat()).map(({ input }) => input);
