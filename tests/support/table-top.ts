/** A browser with no pages: tabs that open screens as the widgets do, over one real store. */
import { inputsOf } from '../../src/aids/bomber-budget/turn.ts';
import { refitFor } from '../../src/core/play/refit.ts';
import { rulesOf } from '../../src/core/play/rules.ts';
import { takeSeat } from '../../src/ui/play/seat.ts';
import { tabMemory } from '../../src/ui/play/tab-memory.ts';
import { bundledGame, chartsOf } from './content.ts';
import { browserWith, storageOver } from './store.ts';

function screenOf(game, page: string) {
  const rules = rulesOf(game);
  if (page === 'bombers') return { ...rules, place: page, inputs: inputsOf(rules.budget) };
  if (page === 'movement') {
    const { number, choice, follows } = chartsOf(game.id, 'charts')[0];
    return { ...rules, place: page, inputs: [number, choice], follows: { weather: follows } };
  }
  const table = game.tables.find((each) => each.id === page);
  return {
    ...rules,
    place: page,
    inputs: table.inputs,
    table,
    refit: table.procedure && refitFor(table),
  };
}

export function tableTop(which: string | object, saved?: string) {
  const game = typeof which === 'string' ? bundledGame(which) : which;
  const browser = browserWith(saved);
  function newTab() {
    const items = new Map<string, string>();
    const session = storageOver(
      () => items,
      (key, value) => items.set(key, value),
    );
    let leave = () => {};
    /** Each opening is a new page, which knows only what is in storage. */
    return function open(page: string, query = '', isOwn = false) {
      leave();
      const [store, memory] = [browser.tab(), tabMemory(() => session, '')];
      const seat = takeSeat(screenOf(game, page), store, memory, query, isOwn);
      const view = () => (store.update(), seat.view());
      leave = () => (view(), memory.leave());
      return {
        ...seat,
        view,
        set(fields: Record<string, unknown>) {
          for (const [id, text] of Object.entries(fields))
            seat.act({ kind: 'edit', id, text: String(text) });
        },
        tap: (face: number, at = 0, rolled = false) =>
          seat.act({ kind: 'throw', at, faces: [face], rolled }),
        next: (followUp?: string) => seat.act({ kind: 'next', followUp }),
      };
    };
  }
  const slots = () => browser.tab().games()[game.id] ?? {};
  const log = () => slots().log ?? [];
  return { newTab, open: newTab(), slots, log, results: () => log().map(({ result }) => result) };
}
