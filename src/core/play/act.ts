/** The one function that changes a game. It is pure: dice, ids and the time come in as arguments. */
import { given, pick } from '../query.ts';
import { formatFaces, parseFaces } from '../tables/dice.ts';
import { defaultOf, parseInput } from '../tables/inputs.ts';
import type { Fields } from '../tables/types.ts';
import { fieldsFrom } from '../tables/values.ts';
import {
  answerTo,
  draftOf,
  entryIn,
  entryOf,
  fieldsOf,
  figuresIn,
  followUpFields,
  isSame,
  record,
  throwsIn,
  withDraft,
  withEntry,
} from './combat.ts';
import { newTurn, setState, stateNames } from './state.ts';
import { carriedNames, declare, openingOf, stepAt, targetIn } from './target.ts';
import type { Action, ChainStep, Draft, Play, Screen, Stamp } from './types.ts';

type Change = [Play, Draft];

const lastAt = ({ log }: Play): number => log.at(-1)?.at ?? 0;

/** Sends a text to whichever owns its input: the game's state, the target or the draft. */
function enter(screen: Screen, [play, draft]: Change, id: string, text: string): Change {
  const { [id]: _, ...others } = draft.fields;
  const name = screen.follows?.[id] ?? id;
  const input = screen.inputs.find((each) => each.id === id);
  const parsed = input && parseInput(input, text);
  // A slip of the thumb does not take the place of a sound figure.
  const isSound = !text || !parsed || 'value' in parsed;
  // Under another name it may have another default, so its own is spelt out.
  const spelt = name !== id && input ? text || String(defaultOf(input)) : text;
  if (stateNames(screen).includes(name) && isSound)
    return [setState(screen, play, name, spelt), { ...draft, fields: others }];

  if (input?.type === 'choice' && text === input.options[0]) text = '';
  const own = { ...draft, fields: { ...others, [id]: text } };
  const step = stepAt(screen, draft.fields);
  const carried = step?.carry.includes(id) ? id : step?.borrow[id];
  const known = carried && play.target[carried];
  // Another hex's firers may have another trench, which says nothing of this one's.
  if (!carried || (carried !== id && known && known.text && known.by !== id)) return [play, own];
  const { logged } = draft;
  return [
    declare(play, { [carried]: text }, logged ? logged.entry.at - 1 : lastAt(play), id),
    {
      ...draft,
      fields: others,
      logged: logged && { ...logged, target: { ...logged.target, [carried]: text } },
    },
  ];
}

function edit(screen: Screen, [play, draft]: Change, id: string, text: string): Change {
  const isFigure = !!screen.table && figuresIn(screen.table).includes(id);
  const mayBeAnother = isFigure || screen.settings.some((input) => input.id === id && input.keep);
  const { logged } = draft;
  // New figures after a die start from the combat as that die left it.
  const earlier =
    (isFigure && !draft.retyped && logged?.entry) ||
    (draft.earlier ?? (mayBeAnother ? logged?.entry : undefined));
  // The combat follows a change of state, so it is out of the count that the change may carry over.
  const aside = logged && id === screen.date?.id ? withEntry(play, logged.entry.id) : play;
  const [next, entered] = enter(
    screen,
    [aside, { ...draft, earlier, retyped: draft.retyped || (isFigure && !!earlier) }],
    id,
    text,
  );
  return [{ ...next, log: play.log }, entered];
}

function throwDice(
  screen: Screen,
  play: Play,
  draft: Draft,
  { at, faces, rolled }: Extract<Action, { kind: 'throw' }>,
): Draft {
  const { table } = screen;
  const old = parseFaces(draft.fields.dice);
  const isKnown = faces[0] !== undefined && isSame(faces, old.slice(at, at + faces.length));
  if (!table || (isKnown && !rolled && !draft.retyped)) return draft;
  const throws = throwsIn(table, answerTo(table, fieldsOf(screen, play, draft)));
  const { from = 0, dice: own } = throws.findLast((each) => each.from <= at) ?? {};
  // Later throws fall with the die that led to them, and no old die joins new figures.
  const end =
    draft.retyped && from === 0 && !(table.procedure && at > 0) ? 0 : from + (own?.count ?? 0);
  const dice = old.slice(0, faces[0] === undefined ? at : end);
  const who = dice.map((_, die) => draft.rolled?.[die] ?? false);
  faces.forEach((face, die) => ([dice[at + die], who[at + die]] = [face, rolled]));
  return {
    ...draft,
    fields: { ...draft.fields, dice: formatFaces(dice) },
    rolled: Array.from(who, Boolean),
    retyped: false,
    earlier: draft.earlier ?? draft.logged?.entry,
  };
}

const enterAll = (screen: Screen, start: Change, fields: Fields): Change =>
  Object.entries(fields).reduce((change, [id, text]) => enter(screen, change, id, text), start);

function fill(screen: Screen, play: Play, fields: Fields): Change {
  const step = stepAt(screen, fields);
  const ids = screen.inputs.map(({ id }) => id);
  const ordered = [
    ...new Set([...stateNames(screen), ...Object.keys(step?.set ?? {}), ...ids, 'dice']),
  ];
  const start = step ? declare(play, targetIn(screen.chain, step, fields), lastAt(play)) : play;
  const told = ordered.filter((id) => Object.hasOwn(fields, id));
  return enterAll(screen, [start, { fields: {} }], pick(fields, told));
}

/** A combat that has been rolled stays behind. One that has only been declared waits on its screen. */
function takeStep(screen: Screen, play: Play, id: string): Play {
  const step = screen.chain.find((each) => each.id === id);
  if (!step) return play;
  const there = { ...screen, place: step.table === screen.table?.id ? screen.place : step.table };
  const { fields, logged } = draftOf(there, play);
  const steps = screen.chain.filter(({ table }) => table === step.table);
  const isAt = ({ set }: ChainStep): boolean =>
    isSame(pick(fields, Object.keys(set)), fieldsFrom(set));
  const waits = !logged && step === (steps.findLast(isAt) ?? steps[0]);
  return withDraft(there, play, { fields: { ...openingOf(step), ...(waits && fields) } });
}

/** The earlier roll gets its entry back, and what is on the screen becomes a combat of its own. */
function split(
  play: Play,
  { fields, earlier, logged, rolled, retyped }: Draft,
): Change | undefined {
  if (!earlier) return undefined;
  const restored = withEntry(play, earlier.id, earlier);
  const shown = logged?.target;
  // A target that was described anew is another one, which the earlier roll never touched.
  const isAnother = shown && !isSame(given(shown), earlier.target ?? {});
  const isOld = retyped || isSame(parseFaces(fields.dice), earlier.dice);
  return [
    isAnother ? declare(restored, shown, lastAt(restored)) : restored,
    { fields: { ...fields, ...(isOld && { dice: '' }) }, rolled },
  ];
}

function amend(
  screen: Screen,
  play: Play,
  { id, fields, rolled = [] }: Extract<Action, { kind: 'amend' }>,
): Play {
  const old = entryIn(play, id);
  const dice = parseFaces(fields.dice);
  const who = dice.map((face, die) =>
    old && face === old.dice[die] ? (old.rolledEach?.[die] ?? old.rolled) : !!rolled[die],
  );
  const entry = old && entryOf(screen, fields, who, old);
  return entry
    ? withEntry(play, id, old.moment ? entry : { ...entry, moment: undefined, effect: undefined })
    : play;
}

export function act(screen: Screen, play: Play, action: Action, stamp: Stamp): Play {
  const draft = draftOf(screen, play);
  const fields = fieldsOf(screen, play, draft);
  const step = stepAt(screen, fields);
  const keep = ([next, changed]: Change): Play =>
    record(
      screen,
      next,
      screen.refit?.(action, [draft, fields], [changed, fieldsOf(screen, next, changed)]) ??
        changed,
      stamp,
    );
  const fresh: Draft = { fields: openingOf(step) };
  const ended = (): Play => withDraft(screen, record(screen, play, draft, stamp, true), fresh);
  const left = (): Play => (draft.logged ? ended() : play);

  switch (action.kind) {
    case 'edit':
      if (action.text === (fields[action.id] ?? '')) return play;
      return keep(edit(screen, [play, draft], action.id, action.text));
    case 'throw': {
      const thrown = throwDice(screen, play, draft, action);
      return thrown === draft ? play : keep([play, thrown]);
    }
    case 'next': {
      const followUp = screen.table?.followUps.find(({ id }) => id === action.followUp);
      if (!followUp) return isSame(given(draft.fields), fresh.fields) ? play : ended();
      const changes = followUpFields(screen, followUp, fields);
      return changes
        ? keep(enterAll(screen, [ended(), { fields: { ...draft.fields, dice: '' } }], changes))
        : play;
    }
    case 'step':
      return takeStep(screen, left(), action.id);
    case 'move':
      return withDraft(action, withDraft(screen, play, fresh), {
        fields: { ...draft.fields, dice: '' },
        logged: draft.logged,
      });
    case 'split': {
      const parted = split(play, draft);
      return parted ? keep(parted) : play;
    }
    case 'newTarget': {
      // Figures that were typed before the tap may be meant for the new target. Nothing else is.
      const figures =
        screen.table && !draft.logged ? given(pick(draft.fields, figuresIn(screen.table))) : {};
      const next = withDraft(
        screen,
        { ...left(), drafts: {} },
        { fields: { ...fresh.fields, ...figures } },
      );
      return declare(next, pick({}, carriedNames(screen.chain)), lastAt(next));
    }
    case 'newTurn':
      return newTurn(
        screen,
        screen.table && answerTo(screen.table, fields).result ? ended() : left(),
      );
    case 'fill': {
      const [next, filled] = fill(screen, play, action.fields);
      return keep([next, { ...filled, rolled: action.rolled }]);
    }
    case 'amend':
      return amend(screen, play, action);
  }
}
