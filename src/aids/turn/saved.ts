import type { Misfit, SavedAid } from '../../ui/store/saved-aid.ts';
import type { TrackerSave } from '../../ui/store/slots.ts';
import { MOST_FORMATIONS } from './play/formations.ts';
import { lastTurnOf, promptOf, replayLog, turnOf } from './play/play.ts';
import type { TurnRules } from './play/types.ts';
import { setupOf } from './tracker/saved-game.ts';

function* trackerMisfits(rules: TurnRules, { game, earlier }: TrackerSave): Generator<Misfit> {
  const games = [...earlier, game];
  for (const [at, each] of games.entries()) {
    const most = Math.max(...each.sides.map(({ formations }) => formations.length));
    if (most > MOST_FORMATIONS) return yield { kind: 'armies', text: String(most) };
    const { played } = replayLog(setupOf(rules, each), each.log);
    // The tracker itself keeps a log that stopped replaying, and goes on from its sound part.
    const next = games[at + 1]?.log;
    const salvaged = next && each.log.slice(0, played).every((move, n) => move === next[n]);
    const text = each.log[played];
    if (text !== undefined && !salvaged) yield { kind: 'move', text, where: played + 1 };
  }
}

export default {
  misfits: (rules, { tracker }) => (tracker ? trackerMisfits(rules, tracker) : []),
  position(rules, t, game) {
    const setup = setupOf(rules, game);
    const { play } = replayLog(setup, game.log);
    const turns = lastTurnOf(setup, play);
    const prompt = promptOf(setup, play);
    return [
      t(turns ? 'saved.turnOf' : 'saved.turn', { turn: turnOf(setup, play), turns }),
      prompt ? (prompt.step.number ?? '') : t('saved.over'),
    ];
  },
} satisfies SavedAid<TurnRules>;
