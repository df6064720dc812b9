/** A game's doubts, rulings and gaps in full: one by one, or all of a standing. */
import { passageOfNote } from '../../core/book/aid.ts';
import { idsOf } from '../../core/book/model.ts';
import { standing } from '../../core/files/schema.ts';
import type { Note } from '../../core/tables/types.ts';
import type { Aid } from '../../load/aid.ts';

export default {
  id: 'notes',
  read({ game: { notes } }) {
    const allThatAre = (kind: string): Note[] => notes.filter((note) => note.standing === kind);
    return {
      components: {
        Note: {
          prop: { name: 'id', choices: idsOf(notes) },
          notes: (id) => [{ notes: notes.filter((note) => note.id === id) }],
          passages: (id, t) =>
            notes.flatMap((note) => (note.id === id ? { text: passageOfNote(t, note) } : [])),
        },
        Notes: {
          prop: { name: 'standing', choices: standing.options },
          anchors: (kind) => idsOf(allThatAre(kind)),
          notes: (kind) => allThatAre(kind).map((note) => ({ anchor: note.id, notes: [note] })),
          passages: (kind, t) =>
            allThatAre(kind).map(({ id }) => ({
              heading: { id, text: t(`notes.${id}.title`), depth: 3 },
              text: `${t(`standing.${kind}`)}: ${t(`notes.${id}.text`)}`,
            })),
          showsNotesAs: 'home',
          isComment: true,
        },
      },
    };
  },
} satisfies Aid;
