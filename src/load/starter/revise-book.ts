/** Drafts the files that bring a game's book to a new printing, or add a translation of it. */
import type { Content, Game } from '../../core/book/model.ts';
import type { Numbering } from '../../core/book/numbers.ts';
import { throwErrors } from '../../core/files/faults.ts';
import type { Folder } from '../../core/files/folder.ts';
import type { Aid } from '../aid.ts';
import { readContent, unreadIn } from '../content.ts';
import type { Job, Outcome } from '../printings/job.ts';
import { draftPrinting } from '../printings/reprint.ts';
import { draftTranslation } from '../printings/translation.ts';
import {
  draftPages,
  SITE_NAMES,
  takenNames,
  titleStrings,
  type DraftedPages,
  type Import,
} from './add-book.ts';
import { readStarterWords } from './words.ts';

interface Setting {
  folder: Folder;
  content: Content;
  game: Game;
  bundled: Folder;
  aids: Aid[];
}

export function reviseBook(
  source: Import,
  numbering: Numbering,
  { folder, content, game, bundled, aids }: Setting,
): Outcome & Pick<Job, 'draft'> & Pick<DraftedPages, 'pictures' | 'lostLinks'> {
  const { id, lang, label, replace, book } = source;
  // A page that cannot be read would be taken for one that is not there.
  throwErrors(unreadIn(folder, content, [...game.wordings.values()]));
  const { draft, rules, pictures, lostLinks } = draftPages(source, folder, SITE_NAMES);
  const reread = (some: Folder): Content => readContent(some, bundled, aids);
  const job: Job = {
    folder,
    content,
    game,
    lang,
    label,
    replace,
    incoming: { rules, numbering },
    draft,
    reread,
  };
  const strings = `games/${id}/${lang}/strings.yaml`;
  if (!game.wordings.get(lang)?.strings.has('title') && !folder.has(strings)) {
    draft.set(strings, titleStrings(book, readStarterWords(bundled, lang).home));
    // The site now has the language, with its words for numbers.
    job.content = reread(folder.with(draft));
  }
  const outcome =
    lang === game.original
      ? draftPrinting(job, takenNames(folder, id, aids))
      : draftTranslation(job);
  return { ...outcome, draft, pictures, lostLinks };
}
