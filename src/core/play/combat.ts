/** A screen's draft: what it shows, and on a resolver, the one log entry that stands for it. */
import { given, pick } from '../query.ts';
import { answerOf, resultOf } from '../tables/answer.ts';
import { parseFaces, thrown } from '../tables/dice.ts';
import { defaultOf, readInputs } from '../tables/inputs.ts';
import { diceOf } from '../tables/steps/list.ts';
import type { Resolution, Throw } from '../tables/trace.ts';
import type { Fields, FollowUp, Table } from '../tables/types.ts';
import { fieldsFrom, holdsFor } from '../tables/values.ts';
import { momentIn, settingsKey, stateOf } from './state.ts';
import { afterEffect, effectOf, fieldsAt, stepAt, targetIn, targetOf } from './target.ts';
import type { Draft, LogEntry, Play, Screen, Stamp } from './types.ts';

export const isSame = (one: unknown, other: unknown): boolean =>
  one === other || JSON.stringify(one) === JSON.stringify(other);

export const entryIn = (
  { log }: Pick<Play, 'log'>,
  id: string | undefined,
): LogEntry | undefined =>
  id === undefined ? undefined : log.findLast((entry) => entry.id === id);

/** A combat is over once its entry or the game's settings have been changed from somewhere else. */
export function draftOf({ place }: Screen, play: Play): Draft {
  const draft = Object.hasOwn(play.drafts, place) ? play.drafts[place] : undefined;
  const logged = draft?.logged;
  const isOver =
    logged &&
    (logged.settings !== settingsKey(play) ||
      !isSame(logged.entry, entryIn(play, logged.entry.id)));
  return draft && !isOver ? draft : { fields: {} };
}

/** All that a screen shows: the game's state, the target, and its own inputs and dice. */
export function fieldsOf(screen: Screen, play: Play, draft: Draft = draftOf(screen, play)): Fields {
  const state = stateOf(screen, play);
  const followed = Object.entries(screen.follows ?? {}).map(([id, name]) => [id, state[name]]);
  const fields = { ...state, ...Object.fromEntries(followed), ...screen.start, ...draft.fields };
  const step = stepAt(screen, fields);
  if (!step) return fields;
  const target = fieldsAt(step, draft.logged?.target ?? targetOf(screen.chain, play));
  // A borrowed input may have been overruled for this combat.
  return { ...fields, ...target, ...draft.fields, ...pick(target, step.carry) };
}

/** The fields that a link to this screen needs. */
export const addressOf = ({ inputs }: Screen, fields: Fields): Fields =>
  given(
    pick(fields, [
      ...inputs.map(({ id }) => id),
      ...Object.keys(fields).filter((name) => name.includes('.')),
      'dice',
    ]),
  );

const answers = new WeakMap<Table, [fields: string, answer: Resolution]>();

/** One tap asks several times, so the last answer is kept. */
export function answerTo(table: Table, fields: Fields): Resolution {
  const key = JSON.stringify(pick(fields, [...table.inputs.map(({ id }) => id), 'dice']));
  const [known, kept] = answers.get(table) ?? [];
  const answer =
    (known === key && kept) || answerOf(table, fields, thrown(parseFaces(fields.dice)));
  answers.set(table, [key, answer]);
  return answer;
}

/** The throws on the screen. A plain table's die can be entered before its figures. */
export function throwsIn(table: Table, { status, trace: { throws } }: Resolution): Throw[] {
  const dice = status === 'invalid' && !throws[0] && diceOf(table);
  return dice ? [{ dice, from: 0, table: table.id, step: 0 }] : throws;
}

/** The numbers that every combat has to be given, such as the two strengths. */
export const figuresIn = ({ inputs }: Table): string[] =>
  inputs.flatMap((input) =>
    input.keep || (defaultOf(input) !== undefined && !input.figure) ? [] : input.id,
  );

export function entryOf(
  screen: Screen,
  fields: Fields,
  rolled: boolean[],
  { id, at }: Stamp,
): LogEntry | undefined {
  const { table, chain } = screen;
  if (!table) return undefined;
  const answer = answerTo(table, fields);
  const [result, { trace }] = [resultOf(answer), answer];
  if (!result) return undefined;
  const step = stepAt(screen, fields);
  const effect = step && effectOf(table, trace, step);
  const rolledEach = trace.dice.map((_, die) => rolled[die] ?? false);
  return {
    id,
    at,
    table: table.id,
    inputs: given(
      pick(
        fields,
        readInputs(table.inputs, fields).shown.map((input) => input.id),
      ),
    ),
    dice: trace.dice,
    rolled: rolledEach.includes(true),
    ...(new Set(rolledEach).size > 1 && { rolledEach }),
    result,
    moment: momentIn(screen, fields),
    ...(step && { target: given(targetIn(chain, step, fields)) }),
    ...(effect && { effect }),
  };
}

/** Puts an entry in the place of the one with this id, or takes that one out. */
export function withEntry(play: Play, id: string | undefined, entry?: LogEntry): Play {
  const old = entryIn(play, id);
  if (isSame(old, entry)) return play;
  const log = [...play.log];
  log.splice(old ? log.lastIndexOf(old) : log.length, 1, ...(entry ? [entry] : []));
  return { ...play, log };
}

export const withDraft = ({ place }: Pick<Screen, 'place'>, play: Play, draft: Draft): Play => ({
  ...play,
  drafts: { ...play.drafts, [place]: draft },
});

const isHalfTyped = (table: Table, fields: Fields): boolean =>
  figuresIn(table).some((id) => /[+.,]\s*$/.test(fields[id] ?? ''));

/** What the log is to hold for a draft, given the entry that its fields would `make` now. */
function standing(
  table: Table,
  draft: Draft,
  fields: Fields,
  end: boolean,
  made?: LogEntry,
): LogEntry | undefined {
  const { logged, earlier, retyped } = draft;
  const { status, trace } = answerTo(table, fields);
  const byDice = status === 'resolved' && trace.dice.length > 0;
  if (earlier && retyped) {
    // These figures may be the start of another combat, which the old die was never rolled for.
    const figures = figuresIn(table);
    const changed = figures.filter((id) => fields[id] !== earlier.inputs[id]).length;
    const isDoubtful = end ? !made : !byDice || changed >= Math.max(2, figures.length);
    if (changed > 0 && (isDoubtful || isHalfTyped(table, fields))) return earlier;
  }
  if (byDice) return made;
  // A procedure's entry stands until its correction has all its dice.
  if (status === 'invalid' || (table.procedure && logged && status === 'needs-roll'))
    return logged?.entry;
  // Any keystroke on the way to a figure may pass through a result that needs no die.
  if (end) return (!isHalfTyped(table, fields) && made) || logged?.entry;
  return status === 'resolved' && logged ? made : undefined;
}

/** Keeps the draft, and brings its entry into line with it. At its `end`, a result needs no die to be logged. */
export function record(screen: Screen, play: Play, draft: Draft, stamp: Stamp, end = false): Play {
  const { table, chain } = screen;
  const { logged, earlier } = draft;
  if (!table || !(logged || end || draft.fields.dice)) return withDraft(screen, play, draft);
  const fields = fieldsOf(screen, play, draft);
  const old = logged?.entry ?? earlier;
  // Later than every other, whatever the clock says.
  const at = Math.max(stamp.at, (play.log.at(-1)?.at ?? 0) + 1);
  const made = entryOf(screen, fields, draft.rolled ?? [], old ?? { ...stamp, at });
  const entry = standing(table, draft, fields, end, made);

  const target = logged?.target ?? targetOf(chain, play);
  // Only the latest combat can still be corrected in place.
  const drafts =
    entry && !old
      ? Object.fromEntries(Object.entries(play.drafts).filter(([, other]) => !other.logged))
      : play.drafts;
  return withDraft(screen, withEntry({ ...play, drafts }, old?.id, entry), {
    ...draft,
    logged: entry && { entry, settings: settingsKey(play), target },
  });
}

/** The inputs of the roll that follows, unless the result or their bounds rule it out. */
export function followUpFields(
  screen: Screen,
  { change, set = {}, when }: FollowUp,
  fields: Fields,
): Fields | undefined {
  const { table } = screen;
  const { result, trace } = (table && answerTo(table, fields)) ?? {};
  if (!table || !trace || !result || trace.orders.some(({ ends }) => ends)) return undefined;
  const step = stepAt(screen, fields);
  const left = afterEffect(fields, step && effectOf(table, trace, step));
  const { values } = readInputs(table.inputs, left);
  const changed = Object.entries(change).map(([id, by]) => [id, Number(values[id]) + by]);
  const next = fieldsFrom({ ...Object.fromEntries(changed), ...set });
  const { problems } = readInputs(table.inputs, { ...left, ...next });
  return holdsFor(when, values) && problems.every(({ kind }) => kind === 'required')
    ? next
    : undefined;
}
