/** Random combats to work out on the printed table, with the reasons for each answer. */
import type { Aid } from '../../load/aid.ts';

export default {
  id: 'practice',
  read: ({ game }) => (game.tables.length > 0 ? { page: {} } : {}),
} satisfies Aid;
