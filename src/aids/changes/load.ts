/** The page that lists what the last printing of a game's book changed. */
import { anchorOfGone, fatesOf } from '../../core/book/printings.ts';
import type { Aid } from '../../load/aid.ts';

export default {
  id: 'changes',
  read({ game }) {
    const anchors = fatesOf(game).flatMap(({ rule, goneIn }) =>
      goneIn ? anchorOfGone(rule.id) : [],
    );
    const isEmpty = game.printings.every(({ length }) => length < 2);
    return game.printings.length > 0 ? { page: { anchors, isEmpty } } : {};
  },
} satisfies Aid;
