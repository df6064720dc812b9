import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Fields } from '../../core/tables/types.ts';
import { keptOf, useFields, type FieldState } from '../../ui/controls/use-fields.ts';
import { writeQuery } from '../../ui/query.ts';
import type { Texts } from '../../ui/store/slots.ts';
import { readSlot, savedFigures, saveFigures, subscribe } from '../../ui/store/store.ts';
import type { BudgetChart } from './chart.ts';
import { recall, remember, spentKey } from './memory.ts';

export interface BudgetState extends Omit<FieldState<Texts>, 'undo'> {
  /** Changes the side, date, months or weather, and brings up what is remembered for them. */
  move: (id: string, text: string) => void;
  newTurn: () => void;
  undo: () => void;
}

/** The fields of a budget: in the address like any widget's, and also in the store. */
export function useBudget(game: string, chart: BudgetChart): BudgetState {
  const inputs = [chart.side, chart.date, chart.phase];
  const saved = (): Texts => savedFigures(game, chart.id);

  // This runs before useFields reads the address, so a turn in progress opens like a link to it.
  useLayoutEffect(() => {
    if (location.search.length <= 1)
      writeQuery(recall(chart, saved(), keptOf(inputs, readSlot(game, 'settings'))));
  }, []);

  const state = useFields<Texts>({ game, inputs });
  const { fields, ready, replace } = state;
  const previous = useRef<Fields>();

  useLayoutEffect(() => {
    if (!ready) return;
    // Opening a link saves nothing: only a change does.
    if (previous.current) saveFigures(game, chart.id, remember(chart, previous.current, fields));
    previous.current = fields;

    // Tabs that show the saved turn keep up with each other. A link to another stays as it is.
    const latest = (): Fields => recall(chart, saved(), fields);
    const isBehind = (): boolean =>
      Object.entries(latest()).some(([id, text]) => text !== (fields[id] ?? ''));
    return isBehind() ? undefined : subscribe(() => isBehind() && replace(latest()));
  }, [ready && fields]);

  return {
    ...state,
    move(id, text) {
      const moved = { ...fields, ...(id === chart.date.id && { months: '' }), [id]: text };
      replace(recall(chart, saved(), moved, fields));
    },
    newTurn() {
      const others = chart.side.options
        .map((side) => spentKey(chart, { ...fields, [chart.side.id]: side }))
        .filter((key) => key !== spentKey(chart, fields));
      const counts = Object.fromEntries(others.map((key) => [key, saved()[key] ?? '']));
      saveFigures(game, chart.id, Object.fromEntries(others.map((key) => [key, ''])));
      replace({ ...fields, flown: '', flown2: '', [chart.phase.id]: '' }, counts);
    },
    undo() {
      const counts = state.undo();
      if (counts) saveFigures(game, chart.id, counts);
    },
  };
}
