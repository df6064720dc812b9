import type { Axis, Values } from './types.ts';

/** The axis with the line of headers that the values pick. Read every header of an answer from it. */
export function axisFor(axis: Axis, values: Values): Axis {
  const line = axis.lines?.headers.find(([option]) => option === values[axis.lines?.input ?? '']);
  return line ? { ...axis, headers: line[1] } : axis;
}
