/** All of a game's written pages as one book, for paper. */
import type { Aid } from '../../load/aid.ts';

export default {
  id: 'book',
  read: () => ({ page: { isBook: true } }),
} satisfies Aid;
