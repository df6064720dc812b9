import type { Complain } from '../files/faults.ts';

type Figure = string | number | undefined | readonly (string | number)[];

const shown = (figure: Figure): string =>
  (Array.isArray(figure) ? figure.join(', ') : String(figure ?? '')) || 'none';

/** Complains of each figure that the rules give otherwise than the example says. */
export function compareExpected<Name extends string>(
  complain: Complain,
  expected: Partial<Record<Name, Figure>>,
  found: Record<Name, Figure>,
): void {
  for (const name of Object.keys(found) as Name[]) {
    const [wanted, given] = [shown(expected[name]), shown(found[name])];
    if (wanted === given) continue;
    complain(
      [name],
      `The example expects ${name}: ${wanted}, but the rules give ${given}.`,
      'Work it through on the printed chart, then mend the example or the table.',
    );
  }
}
