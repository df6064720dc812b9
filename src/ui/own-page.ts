/** What the workshop hands to an aid's workshop.tsx, whose default export draws that aid for a player's own game. */
import type { Words } from '../core/i18n/translator.ts';
import type { PlayRules } from '../core/play/types.ts';
import type { Note } from '../core/tables/types.ts';
import type { WordedTable } from './grid/worded-table.ts';
import type { Store } from './store/open-store.ts';

export interface OwnPage {
  /** A page's address is this, its name and a slash. */
  home: string;
  rules: PlayRules;
  /** Each has all of the page's words under its own. A resolver is handed one. */
  tables: WordedTable[];
  notes: Note[];
  words: Words;
  /** Where play is kept while the game is only on loan from a link. */
  store?: Store;
}
