/** What adding a translation and updating to a printing have in common. */
import type { Content, Game } from '../../core/book/model.ts';
import type { Numbering } from '../../core/book/numbers.ts';
import type { PartSource } from '../../core/book/parts.ts';
import { ContentError } from '../../core/files/faults.ts';
import type { Folder } from '../../core/files/folder.ts';
import { likeBefore } from '../../core/files/text.ts';
import { freshFaults } from '../content.ts';
import { pageText } from '../page/parts.ts';
import type { PagedRule } from './rules.ts';

export interface Job {
  folder: Folder;
  content: Content;
  game: Game;
  lang: string;
  label?: string;
  /** The book may lack many of the game's rules. */
  replace?: boolean;
  /** The book that is coming in, under ids of its own. */
  incoming: { rules: PagedRule[]; numbering: Numbering };
  /** A file with no text is removed. */
  draft: Map<string, string | Uint8Array | undefined>;
  /** Reads the folder as it is with the draft. */
  reread: (folder: Folder) => Content;
}

/** The lines of a report: a summary, and lists of what the author should look at. */
export interface Outcome {
  summary: string;
  lists: [lead: string, items: string[]][];
}

export const refusal = ({ game }: Job, found: string, mend: string): Error =>
  new ContentError([
    { file: `games/${game.id}`, severity: 'error', found, mend: `Nothing was written. ${mend}` },
  ]);

export function put({ folder, draft }: Job, file: string, text: string): void {
  const before = folder.has(file) ? folder.text(file) : undefined;
  draft.set(file, likeBefore(before, text));
}

/** The loader passes over a file whose name starts with _. */
export const ASIDE = '_set-aside.md';

/** Nothing that loses its place is lost. */
export function setAside(job: Job, lang: string, why: string, parts: PartSource[]): void {
  if (parts.length === 0) return;
  const file = `games/${job.game.id}/${lang}/${ASIDE}`;
  const before = job.draft.get(file) ?? (job.folder.has(file) ? job.folder.text(file) : '');
  const text = `# ${why}\n\n${pageText(parts)}`;
  if (!String(before).includes(text)) put(job, file, `${before && `${String(before)}\n`}${text}`);
}

/** The game as it is with the draft, unless that has an error which the folder had not. */
export function gameAfter({ folder, content, game, draft, reread }: Job): Game {
  const after = reread(folder.with(draft));
  freshFaults(content, after);
  return after.games.find(({ id }) => id === game.id) as Game;
}
