/** A result that a step gives or adds, with the values that it names filled in. */
import type { ResultStep } from './kinds.ts';
import type { Mechanic } from './mechanic.ts';

export default {
  perform(step, told, { table, trace, cause }) {
    told.result = step.result.replace(/{(.+?)}/g, (typed, name: string) =>
      String(told.values[name] ?? typed),
    );
    const skips = table.steps.slice(told.step).some((later) => !('result' in later));
    if (step.kind === 'result' && skips && !cause && !trace.throws[0]) trace.automatic = true;
    return { [step.kind]: told.result };
  },

  explain({ id, kind, when }, { result = '' }, { t, result: label }) {
    if (id) return [t(`specials.${id}`)];
    return when || kind === 'also' ? [t(`steps.${kind}`, { result: label(result) })] : [];
  },
} satisfies Mechanic<ResultStep>;
