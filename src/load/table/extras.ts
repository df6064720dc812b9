/** The parts of a descriptor that stand round the grid: requirements, specials, follow-ups, the view. */
import { parseBand } from '../../rules/header.ts';
import type { Table } from '../../rules/types.ts';
import { compileCondition } from './conditions.ts';
import { compileSettings } from './inputs.ts';
import type { TableSource } from './schema.ts';
import { findInput, inside, NUMERIC, type Scope } from './scope.ts';

const MOST_NEEDS = 30;

function compileNeeds(
  { needs, values }: NonNullable<TableSource['view']>,
  scope: Scope,
): Table['needs'] {
  findInput(scope, needs, NUMERIC);
  const { min = NaN, max = NaN } = parseBand(values) ?? {};
  if (max - min < MOST_NEEDS)
    return { input: needs, values: Array.from({ length: max - min + 1 }, (_, at) => min + at) };
  scope.complain(
    ['values'],
    `"${values}" is not a range of up to ${MOST_NEEDS} values.`,
    'Write it as 1..6.',
  );
  return undefined;
}

export function compileExtras(
  data: TableSource,
  beforeRoll: Scope,
  afterRoll: Scope,
  result: (text: string, ...at: PropertyKey[]) => string,
): Pick<Table, 'needs' | 'requires' | 'specials' | 'followUps'> {
  return {
    ...(data.view && { needs: compileNeeds(data.view, inside(beforeRoll, 'view')) }),
    requires: data.requires.map(({ id, when }, at) => ({
      id,
      when: compileCondition(when, inside(beforeRoll, 'requires', at)),
    })),
    specials: data.specials.map((special, at) => {
      const here = inside(afterRoll, 'specials', at);
      if (!special.result === !special.also)
        here.complain(
          [],
          `"${special.id}" needs one outcome.`,
          'Give it either "result" or "also".',
        );
      return {
        id: special.id,
        when: compileCondition(special.when, here),
        ...(special.result && { result: result(special.result, 'specials', at) }),
        ...(special.also && { also: result(special.also, 'specials', at) }),
      };
    }),
    followUps: data.followUps.map(({ id, change, set = {} }, at) => {
      const here = inside(beforeRoll, 'followUps', at);
      for (const input of Object.keys(change)) findInput(here, input, NUMERIC);
      return { id, change, set: compileSettings(set, inside(here, 'set')) };
    }),
  };
}
