/** Plays a script by the rules. The printed line is the one with no changes. */
import { hexDistance } from './hex.ts';
import { checkReach, findDefence, rollShot, unitOf, type Setting } from './shot.ts';
import type { Action, Counter, Fire, Frame, Happening, Script, Shot } from './types.ts';

interface Board {
  counters: Counter[];
  active?: string;
  /** The units that have just entered a hex, and those that have fired at them there. */
  entered: string[];
  reacted: string[];
  /** The active units that have used their shot. */
  fired: string[];
  held: Map<string, Shot>;
}

const counterOf = ({ counters }: Board, id: string): Counter =>
  counters.find((counter) => counter.id === id) as Counter;

function activate(board: Board, side: string): Happening {
  const unpinned = board.counters.some(({ pinned }) => pinned);
  for (const counter of board.counters) counter.pinned = false;
  Object.assign(board, { active: side, entered: [], reacted: [], fired: [] });
  return { kind: 'activate', side, unpinned };
}

function move(script: Script, board: Board, unit: string, to: string): Happening {
  const counter = counterOf(board, unit);
  const from = counter.hex;
  if (counter.eliminated) return { kind: 'stay', unit, why: 'eliminated' };
  if (unitOf(script, unit).side !== board.active) return { kind: 'stay', unit, why: 'inactive' };
  if (counter.pinned) return { kind: 'stay', unit, why: 'pinned' };
  if (board.fired.includes(unit)) return { kind: 'stay', unit, why: 'fired' };
  if (hexDistance(from, to) !== 1) return { kind: 'stay', unit, why: 'too-far' };
  counter.hex = to;
  board.entered.push(unit);
  return { kind: 'move', unit, from, to };
}

function obstacleTo(board: Board, { unit, at, opportunity }: Shot): Shot['obstacle'] {
  if (counterOf(board, unit).eliminated) return 'firer-gone';
  if (counterOf(board, at).eliminated) return 'target-gone';
  if (!opportunity) return board.fired.includes(unit) ? 'has-fired' : undefined;
  return board.entered.includes(at) && !board.reacted.includes(unit) ? undefined : 'no-new-hex';
}

function declare(setting: Setting, board: Board, unit: string, at: string): Shot {
  const from = counterOf(board, unit).hex;
  const { hex: to, spent } = counterOf(board, at);
  const shot: Shot = {
    ...{ kind: 'shot', unit, at, from, to, spent, effects: [] },
    range: hexDistance(from, to),
    opportunity: unitOf(setting.script, unit).side !== board.active,
  };
  const obstacle = obstacleTo(board, shot);
  if (obstacle) return { ...shot, obstacle };
  return { ...shot, ...findDefence(setting, at, spent), ...checkReach(setting, shot) };
}

function applyEffects(board: Board, shot: Shot): Shot {
  for (const effect of shot.effects) counterOf(board, shot.at)[effect] = true;
  return shot;
}

function fire(setting: Setting, board: Board, action: Fire): Shot {
  let shot: Shot = { ...declare(setting, board, action.unit, action.at), id: action.id };
  if (!shot.obstacle && !shot.asks) {
    shot = rollShot(setting, shot, action);
    (shot.opportunity ? board.reacted : board.fired).push(shot.unit);
  }
  if (!action.hold) return applyEffects(board, shot);
  board.held.set(action.id, shot);
  return shot.effects.length > 0 ? { ...shot, heldAs: action.hold } : shot;
}

function settle(board: Board, shot: Shot): Happening {
  const { unit, at, obstacle } = shot;
  if (!obstacle) return applyEffects(board, shot);
  return { kind: 'unfired', unit, obstacle, target: { ...counterOf(board, at) } };
}

function act(setting: Setting, board: Board, action: Action): Happening[] {
  switch (action.do) {
    case 'activate':
      return [activate(board, action.side)];
    case 'move':
      Object.assign(board, { entered: [], reacted: [] });
      return action.units.map((unit) => move(setting.script, board, unit, action.to));
    case 'aim':
      return [declare(setting, board, action.unit, action.at)];
    case 'fire':
      return [fire(setting, board, action)];
    case 'settle':
      return [settle(board, board.held.get(action.shot) as Shot)];
  }
}

export const shotsOf = ({ happenings }: Pick<Frame, 'happenings'>): Shot[] =>
  happenings.filter((happening) => happening.kind === 'shot');

export function play(setting: Setting): Frame[] {
  const fresh = { pinned: false, spent: false, eliminated: false };
  const counters = setting.script.units.map(({ id, hex }) => ({ id, hex, ...fresh }));
  const board: Board = { counters, entered: [], reacted: [], fired: [], held: new Map() };
  let openStep: number | undefined;
  return setting.script.steps.map(({ actions }, step) => {
    const waitsFor = openStep;
    const happenings: Happening[] = [];
    for (const action of actions) {
      if (openStep !== undefined) break;
      happenings.push(...act(setting, board, action));
      if (shotsOf({ happenings }).some(({ asks }) => asks)) openStep = step;
    }
    return { counters: counters.map((counter) => ({ ...counter })), happenings, waitsFor };
  });
}

/** Each side's losses: one for a spent unit, and two for an eliminated one. */
export function lossesOf(script: Script, { counters }: Frame): Map<string, number> {
  const losses = new Map<string, number>();
  for (const { id, spent, eliminated } of counters) {
    const { side } = unitOf(script, id);
    losses.set(side, (losses.get(side) ?? 0) + (eliminated ? 2 : spent ? 1 : 0));
  }
  return losses;
}

/** Whether a step went exactly as another did, so that what was written of one is true of both. */
export const sameFrame = (one?: Frame, other?: Frame): boolean =>
  JSON.stringify(one) === JSON.stringify(other);
