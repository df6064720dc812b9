/** The dice as the query holds them: `6`, `4,2`, or `,2` while the first is still to come. */
export type Slots = (number | undefined)[];

/** Whatever is not a whole number becomes NaN, which the resolver refuses. */
export const parseSlots = (text = ''): Slots =>
  text
    .trim()
    .split(/\s*,\s*|[\s+]+/, 20)
    .map((face) => (face === '' ? undefined : /^\d{1,3}$/.test(face) ? Number(face) : NaN));

export const formatSlots = (slots: Slots): string =>
  Array.from(slots, (face) => (Number.isInteger(face) ? face : ''))
    .join(',')
    .replace(/,+$/, '');

/** The dice up to the first that is missing. */
export function thrown(slots: Slots): number[] {
  const gap = slots.indexOf(undefined);
  return slots.slice(0, gap < 0 ? undefined : gap).map(Number);
}
