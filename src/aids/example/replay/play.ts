/** Plays a script. The printed line is the one with no changes. */
import { activations, isRuled } from './activation.ts';
import { fight } from './combat.ts';
import {
  counterOf,
  unitOf,
  type Action,
  type Combat,
  type Counter,
  type Frame,
  type Happening,
  type Script,
  type Setting,
  type Shot,
} from './types.ts';

/** Does what the author tells of, by no rule but the tables'. */
function tell(setting: Setting, counters: Counter[], action: Action): Happening[] {
  if (action.do === 'resolve') return [fight(setting, counters, action)];
  if (action.do === 'point') return [{ kind: 'point', at: action.at, from: action.from }];
  if (!('units' in action)) return [];
  return action.units.map((unit) => {
    const counter = counterOf(counters, unit);
    if (action.do === 'move') {
      const from = counter.place;
      Object.assign(counter, { place: action.to.at(-1), removed: undefined });
      return { kind: 'move', unit, from, to: action.to };
    }
    const marker = 'marker' in action ? action.marker : undefined;
    if (action.do === 'remove') counter.removed = true;
    else if (action.do === 'withdraw') delete counter.place;
    else if (action.do === 'change') counter.figures = action.figures;
    else if (action.do === 'mark') counter.markers.push(action.marker);
    else if (marker) counter.markers.splice(counter.markers.indexOf(marker), 1);
    else {
      counter.face += action.do === 'flip' ? 1 : -1;
      delete counter.figures;
    }
    return { kind: action.do, counter: structuredClone(counter), marker };
  });
}

export const rollsOf = ({ happenings }: Pick<Frame, 'happenings'>): (Shot | Combat)[] =>
  happenings.filter((happening) => happening.kind === 'shot' || happening.kind === 'combat');

/** `allows` is asked before each action, and the story ends at one that it refuses. */
interface Watch {
  allows: (action: Action, before: Counter[]) => boolean;
  sees?: (action: Action, happened: Happening[]) => void;
}

/** The rules of activation carry on from any roll. What the author tells holds only of the printed position. */
function onPrintedLine(setting: Setting): Watch | undefined {
  const { script, changes } = setting;
  if (!script.activation || Object.keys(changes).length === 0) return undefined;
  const printed = new Map<Action, string>();
  play(
    { ...setting, changes: {} },
    { allows: (action, before) => !!printed.set(action, JSON.stringify(before)) },
  );
  return {
    allows: (action, before) =>
      isRuled(script, action) || printed.get(action) === JSON.stringify(before),
  };
}

export function play(setting: Setting, watch = onPrintedLine(setting)): Frame[] {
  const { script } = setting;
  const counters = structuredClone(script.start);
  const byRules = activations(setting, counters);
  let openStep: number | undefined;
  let leftAt: number | undefined;
  return script.steps.map(({ actions }, step) => {
    const waitsFor = openStep;
    const happenings: Happening[] = [];
    for (const action of actions) {
      if ((openStep ?? leftAt) !== undefined) break;
      if (watch?.allows(action, counters) === false) {
        leftAt = step;
        break;
      }
      const happened = isRuled(script, action) ? byRules(action) : tell(setting, counters, action);
      watch?.sees?.(action, happened);
      happenings.push(...happened);
      const [roll] = rollsOf({ happenings: happened });
      if (roll?.asks) openStep = step;
      else if (roll?.kind === 'combat' && roll.insteadOf !== undefined) leftAt = step;
    }
    return { counters: structuredClone(counters), happenings, waitsFor, leftAt };
  });
}

/** Each side's losses: one for each flip, and one for each face of a unit that is gone. */
export function lossesOf(script: Script, { counters }: Frame): Map<string, number> {
  const losses = new Map<string, number>();
  for (const { id, face, removed } of counters) {
    const { side, faces } = unitOf(script, id);
    const lost = (removed ? faces.length : face) - counterOf(script.start, id).face;
    if (side) losses.set(side, (losses.get(side) ?? 0) + lost);
  }
  return losses;
}

/** Whether a step went exactly as another did, so that what was written of one is true of both. */
export const sameFrame = (one?: Frame, other?: Frame): boolean =>
  JSON.stringify(one) === JSON.stringify(other);
