/** One game's kind of step: sides take turns, and a unit that moves may be fired at. */
import { hexDistance } from '../board/shapes.ts';
import { checkReach, findDefence, rollShot } from './shot.ts';
import {
  counterOf,
  unitOf,
  type Action,
  type ActionOf,
  type Counter,
  type Happening,
  type Script,
  type Setting,
  type Shot,
} from './types.ts';

export const PINNED = 'pinned';
export const isPinned = ({ markers }: Counter): boolean => markers.includes(PINNED);

export const ACTIVATION_STEPS = ['activate', 'aim', 'fire', 'settle'];

export const isRuled = ({ activation }: Script, action: Action): boolean =>
  !!activation && (action.do === 'move' || ACTIVATION_STEPS.includes(action.do));

interface Turn {
  counters: Counter[];
  active?: string;
  /** The units that have just entered a hex, and those that have fired at them there. */
  entered: string[];
  reacted: string[];
  /** The active units that have used their shot. */
  fired: string[];
  held: Map<string, Shot>;
}

function activate(turn: Turn, side: string): Happening {
  const unpinned = turn.counters.some(isPinned);
  for (const counter of turn.counters)
    counter.markers = counter.markers.filter((marker) => marker !== PINNED);
  Object.assign(turn, { active: side, entered: [], reacted: [], fired: [] });
  return { kind: 'activate', side, unpinned };
}

function move(script: Script, turn: Turn, unit: string, to: string): Happening {
  const counter = counterOf(turn.counters, unit);
  const from = counter.place ?? '';
  if (counter.removed) return { kind: 'stay', unit, why: 'eliminated' };
  if (unitOf(script, unit).side !== turn.active) return { kind: 'stay', unit, why: 'inactive' };
  if (isPinned(counter)) return { kind: 'stay', unit, why: 'pinned' };
  if (turn.fired.includes(unit)) return { kind: 'stay', unit, why: 'fired' };
  if (hexDistance(script.layout, from, to) !== 1) return { kind: 'stay', unit, why: 'too-far' };
  counter.place = to;
  turn.entered.push(unit);
  return { kind: 'move', unit, from, to: [to] };
}

function obstacleTo(turn: Turn, { unit, at, opportunity }: Shot): Shot['obstacle'] {
  if (counterOf(turn.counters, unit).removed) return 'firer-gone';
  if (counterOf(turn.counters, at).removed) return 'target-gone';
  if (!opportunity) return turn.fired.includes(unit) ? 'has-fired' : undefined;
  return turn.entered.includes(at) && !turn.reacted.includes(unit) ? undefined : 'no-new-hex';
}

function declare(setting: Setting, turn: Turn, unit: string, at: string): Shot {
  const { place: from = '' } = counterOf(turn.counters, unit);
  const { place: to = '', face } = counterOf(turn.counters, at);
  const shot: Shot = {
    ...{ kind: 'shot', unit, at, from, to, spent: face > 0, effects: [] },
    range: hexDistance(setting.script.layout, from, to),
    opportunity: unitOf(setting.script, unit).side !== turn.active,
  };
  const obstacle = obstacleTo(turn, shot);
  if (obstacle) return { ...shot, obstacle };
  return { ...shot, ...findDefence(setting, at, shot.spent), ...checkReach(setting, shot) };
}

function applyEffects(turn: Turn, shot: Shot): Shot {
  const target = counterOf(turn.counters, shot.at);
  if (shot.effects.includes('pinned') && !isPinned(target)) target.markers.push(PINNED);
  if (shot.effects.includes('spent')) target.face = 1;
  if (shot.effects.includes('eliminated')) target.removed = true;
  return shot;
}

function fire(setting: Setting, turn: Turn, action: ActionOf<'fire'>): Shot {
  let shot: Shot = { ...declare(setting, turn, action.unit, action.at), id: action.id };
  if (!shot.obstacle && !shot.asks) {
    shot = rollShot(setting, shot, action);
    (shot.opportunity ? turn.reacted : turn.fired).push(shot.unit);
  }
  if (!action.hold) return applyEffects(turn, shot);
  turn.held.set(action.id, shot);
  return shot.effects.length > 0 ? { ...shot, heldAs: action.hold } : shot;
}

function settle(turn: Turn, shot: Shot): Happening {
  const { unit, at, obstacle } = shot;
  if (!obstacle) return applyEffects(turn, shot);
  return { kind: 'unfired', unit, obstacle, target: structuredClone(counterOf(turn.counters, at)) };
}

/** Gives the function that takes these counters through an action that `isRuled`. */
export function activations(
  setting: Setting,
  counters: Counter[],
): (action: Action) => Happening[] {
  const turn: Turn = { counters, entered: [], reacted: [], fired: [], held: new Map() };
  return (action) => {
    switch (action.do) {
      case 'activate':
        return [activate(turn, action.side)];
      case 'move':
        Object.assign(turn, { entered: [], reacted: [] });
        return action.to.flatMap((to) =>
          action.units.map((unit) => move(setting.script, turn, unit, to)),
        );
      case 'aim':
        return [declare(setting, turn, action.unit, action.at)];
      case 'fire':
        return [fire(setting, turn, action)];
      case 'settle':
        return [settle(turn, turn.held.get(action.shot) as Shot)];
      default:
        return [];
    }
  };
}
