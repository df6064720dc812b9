/** A shot or a combat, as its card shows it. */
import { ordersAsText } from '../../../core/book/codes.ts';
import { formatNumber } from '../../../core/i18n/format.ts';
import type { Translator } from '../../../core/i18n/translator.ts';
import type { EnteredDice } from '../../../core/tables/dice.ts';
import { facesLabel } from '../../../core/tables/scores.ts';
import { explainOrders, explainStatus, headlineOf } from '../../../core/tables/sentences/answer.ts';
import { explain } from '../../../core/tables/sentences/explain.ts';
import { codeLabel, columnLabel } from '../../../core/tables/sentences/labels.ts';
import { needsText } from '../../../core/tables/sentences/needs.ts';
import { gridOf } from '../../../core/tables/steps/list.ts';
import type { Throw } from '../../../core/tables/trace.ts';
import { parseUnits } from '../../../core/tables/unit-lists.ts';
import type { RollView } from '../../../ui/board/view.ts';
import { tableNamed } from './combat.ts';
import { nameOnCounter, sideName, unitName, type Scene } from './names.ts';
import { inputsOf, shotTable } from './shot.ts';
import { defenceKey, unitOf, type Combat, type Setting, type Shot } from './types.ts';

/** A shot has its one throw before it has an answer. */
export function throwsOf(scene: Scene, roll: Shot | Combat): Throw[] {
  if (roll.kind === 'combat') return roll.answer.trace.throws;
  const table = shotTable(scene);
  const dice = roll.dice && gridOf(table)?.dice;
  return dice ? [{ dice, from: 0, table: table.id, step: 0 }] : [];
}

const viewDice = (t: Translator, throws: Throw[], slots: EnteredDice = []): RollView['dice'] =>
  throws.flatMap(({ dice, from }) =>
    slots.slice(from, from + dice.count).flatMap((face) =>
      face === undefined
        ? []
        : {
            dice: { count: 1, min: dice.min, max: dice.max },
            face,
            name: dice.symbols && facesLabel(t, dice, [face]),
          },
    ),
  );

function reasonFor(scene: Scene, shot: Shot): string {
  const table = shotTable(scene);
  const t = scene.ofTable(table.id);
  const { answer, obstacle, asks, heldAs } = shot;
  const units = { unit: unitName(scene, shot.unit), target: unitName(scene, shot.at) };
  if (obstacle) return t(`replay.obstacles.${obstacle}`, units);
  if (asks) return t(`replay.asks.${asks}`, units);
  if (!answer)
    return shot.defence === undefined ? '' : needsText(t, table, inputsOf(scene.script, shot));
  const lines = explain(t, table, answer)
    .filter(({ kind }) => kind !== 'need')
    .map(({ text }) => text);
  if (heldAs) return lines[0] ?? '';
  const orders = explainOrders(t, table, answer.trace.orders).map(({ text }) => text);
  return [...lines, ...orders].join(' ');
}

/** The note of the stand-in that a shot uses, if it uses one. */
const standInFor = ({ script, changes }: Setting, { defenceLost, at }: Shot): string | undefined =>
  defenceLost && !changes[defenceKey(at)]?.trim() ? unitOf(script, at).standIn?.note : undefined;

function viewShot(scene: Scene, shot: Shot): RollView {
  const t = scene.ofTable(shotTable(scene).id);
  const { id, unit, at, range, defence = '?', obstacle, asks, dice, badDice, answer } = shot;
  const against = t(standInFor(scene, shot) ? 'replay.standIn' : 'replay.defence', { defence });
  const result = shot.heldAs ?? answer?.result;
  return {
    ...{ id, result, badDice },
    changeable: id !== undefined && (dice ?? shot.reachUnknown) !== undefined,
    title: `${unitName(scene, unit)} → ${unitName(scene, at)}`,
    verdict: answer
      ? codeLabel(t, result ?? '')
      : t(obstacle ? 'replay.noShot' : asks ? 'replay.open' : 'replay.declared'),
    facts: t('replay.range', { range }) + (obstacle ? '' : ` · ${against}`),
    reasons: [reasonFor(scene, shot)],
    dice: viewDice(t, throwsOf(scene, shot), dice),
    state: obstacle ? 'barred' : asks && 'asking',
  };
}

/** Past so many letters the sides' names stand for their units'. */
const LONGEST_TITLE = 26;

function viewCombat(scene: Scene, combat: Combat): RollView {
  const { id, action, attackers, defenders, inputs, answer, asks, badDice } = combat;
  const table = tableNamed(scene, action.table);
  const t = scene.ofTable(table.id);
  const { status, result, trace } = answer;
  const listed = (nameOf: (unit: string) => string): string =>
    [attackers, defenders]
      .map((counters) => [...new Set(counters.map((counter) => nameOf(counter.id)))].join(', '))
      .filter(Boolean)
      .join(' → ');
  const asOnCounter = (unit: string): string => nameOnCounter(scene, unit);
  const units = listed(asOnCounter);
  const sides = listed((unit) => {
    const { side } = unitOf(scene.script, unit);
    return side ? sideName(scene, side) : asOnCounter(unit);
  });
  const figuresOf = (input: string): string =>
    parseUnits(String(inputs[input]))
      .map(({ figure }) => formatNumber(t.lang, Number(figure)))
      .join(' + ');
  const taken = Object.keys(inputs).filter((input) => typeof action.inputs[input] === 'object');
  const waiting = asks ? t('replay.open') : (columnLabel(t, table, trace) ?? t('replay.unrolled'));
  const isOver = status !== 'resolved' && status !== 'needs-roll';
  return {
    ...{ id, result, badDice, changeable: id !== undefined },
    title: (units.length > LONGEST_TITLE ? sides : units) || t('table.name'),
    verdict:
      status === 'needs-roll'
        ? waiting
        : isOver
          ? t('replay.noResult')
          : headlineOf(t, table, answer),
    facts: taken.map((input) => `${t(`inputs.${input}.label`)} ${figuresOf(input)}`).join(' · '),
    orders: asks
      ? t('replay.asks.more')
      : isOver
        ? explainStatus(t, table, answer)
        : result &&
          explainOrders(t, table, trace.orders)
            .map((each) => ordersAsText([each]))
            .join('\n'),
    reasons: explain(t, table, answer).map(({ text }) => text),
    dice: viewDice(t, trace.throws, combat.dice),
    state: asks && 'asking',
  };
}

export const viewRoll = (scene: Scene, roll: Shot | Combat): RollView =>
  roll.kind === 'shot' ? viewShot(scene, roll) : viewCombat(scene, roll);

export function notesOfRoll(setting: Setting, roll: Shot | Combat): (string | undefined)[] {
  const ofTable = roll.answer?.trace.notes.map(({ id }) => id) ?? [];
  if (roll.kind === 'combat') return ofTable;
  const standIn = roll.answer && standInFor(setting, roll);
  // A stand-in's note speaks for the figure that it replaces.
  return [
    roll.reachUnknown ? setting.script.activation?.reachNote : undefined,
    ...(standIn ? [standIn] : ofTable),
  ];
}
