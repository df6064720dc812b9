/** The combats that have been resolved in a game. */
import type { Aid } from '../../load/aid.ts';

export default {
  id: 'log',
  read: ({ game }) => (game.tables.length > 0 ? { page: {} } : {}),
} satisfies Aid;
