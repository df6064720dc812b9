import type { Table } from '../rules/types.ts';
import type { Words } from './translator.ts';

/** A table with its strings in one language. Also served at `/<lang>/<game>/<table>.json`. */
export interface TableKit {
  table: Table;
  words: Words;
  /** The address of the game's home page in that language. */
  home: string;
}
