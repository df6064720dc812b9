/** Reads a replay, plays it, and holds what happens against what its author expects. */
import { listOf, under, type Complain } from '../../../core/files/faults.ts';
import type { Folder } from '../../../core/files/folder.ts';
import { nearest } from '../../../core/files/suggest.ts';
import type { Table } from '../../../core/tables/types.ts';
import { compareExpected, type FileScope } from '../../../load/aid.ts';
import { compileBoard, type Board } from '../board/compile.ts';
import { checkAnswer } from '../expected.ts';
import { isRuled } from './activation.ts';
import { faceOf, figureOf, rangesOf, tableNamed, unitsFor } from './combat.ts';
import { lossesOf, play } from './play.ts';
import type { ActionSource, ReplaySource } from './schema.ts';
import { readScript, type Art, type ScriptScope } from './script.ts';
import {
  counterOf,
  unitOf,
  type Action,
  type ActionOf,
  type Counter,
  type Happening,
  type Script,
  type Setting,
} from './types.ts';

export interface ReplayExample {
  id: string;
  board: Board;
  art: Record<string, Art>;
  script: Script;
  tables: Table[];
}

type Refusal = [found: string, mend: string] | undefined;

function refuseFigures(script: Script, before: Counter[], action: ActionOf<'resolve'>): Refusal {
  for (const [input, given] of Object.entries(action.inputs)) {
    if (typeof given !== 'object') continue;
    const { take, figure = input } = given;
    const units = unitsFor(script, before, action, { ...given, figure });
    if (take === 'range') {
      if (new Set(rangesOf(script, before, action)).size === 1) continue;
      return ['The attackers and defenders have no one range.', `Give ${input} as a number.`];
    }
    const faces = [...action.attackers, ...action.defenders].map((id) =>
      faceOf(script, counterOf(before, id)),
    );
    const known = faces.flatMap((face) => (typeof face === 'string' ? [] : Object.keys(face)));
    const slip = nearest(
      figure,
      known.filter((each) => each !== figure && !script.figures.includes(each)),
    );
    if (slip && take !== 'count')
      return [
        `A counter has "${slip}", and this takes "${figure}".`,
        'Spell them alike, or less alike.',
      ];
    if (units.length === 0)
      return [
        `"${input}" is taken from no unit${take === 'count' ? '' : ` that has a figure "${figure}"`}.`,
        `Say "of" which attackers, defenders or units, and which "figure". The file's are: ${listOf([...new Set([...script.figures, ...known])]) || 'none yet. Name them at its top, as in figures: [strength, movement]'}.`,
      ];
    const lacking = units
      .map((id) => counterOf(before, id))
      .find((counter) => figureOf(script, counter, figure) === undefined);
    if (take === 'count' || !lacking) continue;
    return [
      `"${lacking.id}" has no figure "${figure}" here, where it shows ${JSON.stringify(faceOf(script, lacking))}.`,
      script.figures.includes(figure)
        ? `Give it a number for each of ${script.figures.join(', ')}, or name its own, as in figures: { ${figure}: 3 }.`
        : 'Leave it out of "of", or say which "figure" to take.',
    ];
  }
  return undefined;
}

/** Why the counters, as they stand, cannot do what the author tells. */
function refuse(script: Script, before: Counter[], action: Action): Refusal {
  const named =
    action.do === 'resolve'
      ? [...action.attackers, ...action.defenders]
      : action.do === 'point'
        ? [...action.at, action.from]
        : 'units' in action && action.do !== 'move' && action.units;
  for (const counter of before.filter(({ id }) => named && named.includes(id))) {
    const { id, place, removed, face, markers } = counter;
    if (!place || removed)
      return [
        `"${id}" is not on the board here.`,
        'Give it a hex to start in, or move it on first.',
      ];
    if (action.do === 'flip' && face + 1 >= unitOf(script, id).faces.length)
      return [`"${id}" has no further face.`, 'List one under its "reduced", or use do: remove.'];
    if (action.do === 'restore' && face === 0)
      return [
        `"${id}" is on its full face already.`,
        'Flip it first, or start it with flipped: true.',
      ];
    if (action.do === 'unmark' && !markers.includes(action.marker))
      return [`"${id}" has no marker "${action.marker}" here.`, 'Mark it first.'];
  }
  return action.do === 'resolve' ? refuseFigures(script, before, action) : undefined;
}

const MENDS = {
  reach: "Widen what is known of the firer's reach, or move it closer.",
  dice: 'Give the shot all its dice.',
  defence: 'Give the target a spentDefence or a standIn.',
};

function checkAction(
  setting: Setting,
  action: ActionSource,
  happened: Happening[],
  complain: Complain,
): void {
  const [roll] = happened;
  if (action.do === 'move') {
    const stays = happened.filter((happening) => happening.kind === 'stay');
    const reasons = stays.map(({ unit, why }) => ` (${unit}: ${why})`).join('');
    compareExpected(
      (path, found, mend) => complain(path, found.replace(/\.$/, `${reasons}.`), mend),
      action.expect ?? {},
      { stay: stays.map(({ unit }) => unit) },
    );
  } else if (action.do === 'resolve' && roll?.kind === 'combat') {
    const { answer } = roll;
    const used = answer.trace.dice.length;
    const table = tableNamed(setting, roll.action.table);
    if (checkAnswer(table, answer, action.expect, complain) && used < action.dice.length)
      complain(['dice'], `This combat throws only ${used} of these dice.`, 'Remove the others.');
  } else if ((action.do === 'aim' || action.do === 'fire') && roll?.kind === 'shot') {
    const { range, answer, effects, obstacle, asks } = roll;
    if (asks) return complain([], `This shot cannot go on without its ${asks}.`, MENDS[asks]);
    compareExpected(
      under(complain, 'expect'),
      { ...action.expect, effects: [...action.expect.effects].sort() },
      { range, obstacle, result: answer?.result, effects: [...effects].sort() },
    );
  }
}

/** Says whether it could be played to the end. */
function checkPlay(source: ReplaySource, setting: Setting, complain: Complain): boolean {
  const { script } = setting;
  const places = new Map(
    script.steps.flatMap(({ actions }, step) =>
      actions.map((action, at) => [action, { step, at }]),
    ),
  );
  let isPlayable = true;
  const last = play(setting, {
    allows(action, before) {
      const { step = 0, at = 0 } = places.get(action) ?? {};
      const refusal = isRuled(script, action) ? undefined : refuse(script, before, action);
      if (refusal) complain(['steps', step, 'actions', at], ...refusal);
      return (isPlayable = !refusal);
    },
    sees(action, happened) {
      const { step = 0, at = 0 } = places.get(action) ?? {};
      const given = source.steps[step]?.actions[at] as ActionSource;
      checkAction(setting, given, happened, under(complain, 'steps', step, 'actions', at));
    },
  }).at(-1);
  if (isPlayable && source.expect && last && last.waitsFor === undefined) {
    const listed = (losses: [string, number][]): string[] =>
      losses.flatMap((each) => (each[1] ? each.join(' ') : [])).sort();
    compareExpected(
      under(complain, 'expect'),
      { losses: listed(Object.entries(source.expect.losses)) },
      { losses: listed([...lossesOf(script, last)]) },
    );
  }
  return isPlayable;
}

export function compileReplay(
  source: ReplaySource,
  { id, game, complain }: FileScope,
  folder: Folder,
  findTable: ScriptScope['findTable'],
): ReplayExample | undefined {
  let isSound = true;
  const tables = new Set<Table>();
  const scope = { id, game, folder, source, from: `games/${game.id}`, art: {} };
  const noting: Complain = (...fault) => {
    isSound = false;
    complain(...fault);
  };
  const board = compileBoard(source.map, { ...scope, complain: under(noting, 'map') });
  if (!board) return undefined;
  const script = readScript({
    ...{ ...scope, board, complain: noting },
    findTable(...asked) {
      const table = findTable(...asked);
      if (table) tables.add(table);
      else isSound = false;
      return table;
    },
  });
  const example = { id, board, art: scope.art, script, tables: [...tables] };
  return isSound && checkPlay(source, { ...example, changes: {} }, complain) ? example : undefined;
}
