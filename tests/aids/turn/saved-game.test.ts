import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { promptOf, replayLog } from '../../../src/aids/turn/play/play.ts';
import { rosterBranches } from '../../../src/aids/turn/play/activation.ts';
import { deedOf } from '../../../src/aids/turn/tracker/deed.ts';
import { act, readSave, redo, undo } from '../../../src/aids/turn/tracker/history.ts';
import type { Action, Save } from '../../../src/aids/turn/tracker/history.ts';
import * as saved from '../../../src/aids/turn/tracker/saved-game.ts';
import { formationName, viewOf } from '../../../src/aids/turn/tracker/view.ts';
import { captionsOf } from '../../../src/aids/turn/words/captions.ts';
import { catalogueOf } from '../../../src/core/book/catalogue.ts';
import { isTrackerSave } from '../../../src/ui/store/slots.ts';
import { bundledContent, bundledGame } from '../../support/content.ts';
import { sample } from '../../support/store.ts';
import { rules } from './support.ts';

const t = catalogueOf(bundledContent(), 'en', bundledGame('civil-war'));
const worded = { rules, captions: captionsOf(bundledContent(), bundledGame('civil-war'), t) };
const BLANK: Save = { game: saved.blankGame(rules, 2), earlier: [] };
const TURN =
  'next next initiative:0 skip next next activate:0 failed no-roll activate:0 failed activate:1 failed activate:1 failed next next next next next';

/** Choices, `field=text` and `new`, with spaces between them. */
function played(words: string, from = BLANK): Save {
  return words.split(' ').reduce((save, word) => {
    const [field, text] = word.split('=');
    if (word === 'new') return act(save, { game: saved.rematch(rules, save.game) });
    return act(save, (text === undefined ? { choice: word } : { field, text }) as Action);
  }, from);
}
const reloaded = (save: Save): Save => readSave(JSON.parse(JSON.stringify(save)));
const corps = ({ game }: Save) =>
  game.sides[0].formations.map((_, at) => formationName(viewOf(t, worded, game), 0, at));

/** What Undo says, each time that it is pressed. */
function takenBack(save: Save): string[] {
  const before = undo(save);
  if (before === save) return [];
  return [deedOf(viewOf(t, worded, before.game), before.undone!.at(-1)!), ...takenBack(before)];
}

describe('undo', () => {
  it('takes back one action at a time, last first, and names it', () => {
    const save = played(
      'next end new side:0=N side:0=North join:1 formation:1:2=Reserve leave:0:1 turns=8 next',
    );
    expect(takenBack(reloaded(save))).toEqual([
      '“Next” at F1.1',
      'changing the number of turns',
      'removing II Corps (North)',
      'renaming III Corps',
      'adding III Corps (Confederacy)',
      'renaming Union',
      'starting a new game',
      'ending the game',
      '“Next” at F1.1',
    ]);
  });

  it('counts a name that was typed and rubbed out as nothing', () => {
    expect(takenBack(played('next side:0=N side:0='))).toEqual(['“Next” at F1.1']);
  });

  it('has nothing to redo after a new action', () => {
    const save = played('join:0', undo(played('next')));
    expect(redo(save)).toBe(save);
  });

  it('goes back through every state of any game, and redo forward again, across reloads', async () => {
    const shown = ({ game }: Save) => [
      game.log,
      game.turns,
      game.sides.map((army) => [army.name, [0, 1, 2, 3].map((at) => saved.typedName(army, at))]),
    ];
    await fc.assert(
      fc.property(fc.array(fc.nat(), { maxLength: 60, size: 'max' }), (draws) => {
        const states = [BLANK];
        let last = '';
        for (const [at, draw] of draws.entries()) {
          const save = states.at(-1)!;
          const setup = saved.setupOf(rules, save.game);
          const { play } = replayLog(setup, save.game.log);
          const words = [
            ...[...promptOf(setup, play)!.branches, ...rosterBranches(setup, play)].map(
              ([choice]) => choice,
            ),
            ...['side:1', 'formation:0:0', 'turns']
              .filter((field) => !last.startsWith(field))
              .map((field) => `${field}=${100 + at}`),
            ...(save.earlier.length < 20 ? ['new'] : []),
          ];
          last = words[draw % words.length]!;
          states.push(played(last, save));
        }
        let save = states.at(-1)!;
        for (const state of states.toReversed().slice(1))
          expect(shown((save = reloaded(undo(save))))).toEqual(shown(state));
        for (const state of states.slice(1))
          expect(shown((save = reloaded(redo(save))))).toEqual(shown(state));
      }),
      { seed: 12, numRuns: 40 },
    );
  });
});

describe('a new game', () => {
  it('brings back the corps that were removed in play, under their names', () => {
    const save = played('turns=8 join:0 formation:0:2=Reserve next leave:0:0 join:0 new');
    expect(corps(save)).toEqual(['I Corps', 'II Corps', 'Reserve', 'IV Corps']);
    expect(save.game).toMatchObject({ turns: 8, log: [] });
  });

  it('leaves out those removed before play began, and renames none', () => {
    const save = played('join:0 leave:0:0 next new');
    expect(corps(save)).toEqual(['II Corps', 'III Corps']);
    expect(corps(played('join:0 next new', reloaded(save)))).toEqual([...corps(save), 'IV Corps']);
  });
});

it('lets a finished game keep its length, but not lose a turn that was played', () => {
  const fewest = (words: string) => saved.fewestTurns(rules, played(words).game);
  expect([`turns=1 ${TURN}`, TURN, `${TURN} next`].map(fewest)).toEqual([1, 1, 2]);
});

it('keeps the whole of a log that no longer replays', () => {
  const broken = played('next charge next');
  const { game, earlier } = act(broken, { game: saved.salvage(rules, broken.game) });
  expect([game.log, earlier]).toEqual([['next'], [broken.game]]);
});

describe('what is saved', () => {
  it('opens whole from format 1, and undoes into an earlier game', () => {
    const { tracker } = JSON.parse(sample('store')).games['civil-war'];
    expect(readSave(tracker)).toBe(tracker);
    const old = { ...tracker, earlier: [{ ...tracker.game, log: ['next'] }] };
    expect(takenBack(old)).toEqual(['starting a new game', '“Next” at F1.1']);
    expect(redo(undo(old))).toMatchObject(old);
  });

  it('opens without its history if that is damaged', () => {
    const save = played('next');
    const [side] = save.game.sides;
    for (const damaged of [
      { ...save, undone: 7 },
      { ...save, undone: [{ game: {} }] },
      { ...save, game: { ...save.game, edits: [{ field: 'side:x', text: '', after: 1 }] } },
      { ...save, game: { ...save.game, edits: [{ field: 'turns', text: '-1', after: 1 }] } },
      { ...save, game: { ...save.game, sides: [side, { ...side, numbers: [-1] }] } },
    ])
      expect(readSave(damaged as Save)).toEqual(save);
  });

  it('is told from anything else', () => {
    const save = undo(played('join:1 formation:1:2=Reserve next'));
    expect(isTrackerSave(JSON.parse(JSON.stringify(save)))).toBe(true);
    const [side] = save.game.sides;
    for (const change of [
      { log: [1] },
      { turns: 0 },
      { sides: [side] },
      { sides: [side, { name: '', formations: [] }] },
      { sides: [side, { ...side, joined: 'Reserve' }] },
    ])
      expect(isTrackerSave({ ...save, game: { ...save.game, ...change } })).toBe(false);
  });
});
