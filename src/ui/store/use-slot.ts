import { useLayoutEffect, useState } from 'preact/hooks';
import { EMPTY, type Slot, type Slots } from './slots.ts';
import { readSlot, subscribe, updateSlot } from './store.ts';

/** Follows something in the store. It is undefined on the server and in the first render, so that both agree. */
export function useStored<Value>(read: () => Value, keys: unknown[] = []): Value | undefined {
  const [value, setValue] = useState<Value>();
  useLayoutEffect(() => {
    const follow = (): void => setValue(read);
    follow();
    return subscribe(follow);
  }, keys);
  return value;
}

/** A slot of a game, its updater, and whether the store has been read yet. Until then the slot is empty. */
export function useSlot<Name extends Slot>(
  game: string,
  slot: Name,
): [Slots[Name], (change: (old: Slots[Name]) => Slots[Name]) => void, boolean] {
  const found = useStored(() => ({ value: readSlot(game, slot) }), [game, slot]);
  return [found?.value ?? EMPTY[slot], (change) => updateSlot(game, slot, change), !!found];
}
