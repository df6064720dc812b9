/** The page of a game's terms. */
import type { Aid } from '../../load/aid.ts';

export default {
  id: 'glossary',
  read({ game }) {
    const anchors = Object.keys(game.file.data.glossary);
    return anchors.length > 0 ? { page: { anchors } } : {};
  },
} satisfies Aid;
