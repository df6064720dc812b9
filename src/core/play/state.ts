/** The game's state: side, date, impulse, weather and the like, which every screen reads. */
import { formatQuery, given, pick } from '../query.ts';
import { defaultOf } from '../tables/inputs.ts';
import type { Fields, NumberInput } from '../tables/types.ts';
import { monthNumber, monthText, parseSum } from '../tables/values.ts';
import { WEATHER } from './budget.ts';
import {
  clearTurn,
  dateTurn,
  FIGURES,
  figuresOf,
  monthsOfTurn,
  setFigure,
} from './turn-figures.ts';
import type { Play, PlayRules, Texts } from './types.ts';

export const NEW_PLAY: Play = { settings: {}, charts: {}, log: [], target: {}, drafts: {} };

/** In the order in which each depends on those before it. */
export const stateNames = ({ settings, date, budget }: PlayRules): string[] => [
  ...new Set([
    ...(date ? [date.id] : []),
    ...settings.map(({ id }) => id),
    ...(budget ? FIGURES : []),
  ]),
];

export const stateOf = (rules: PlayRules, play: Play): Fields =>
  pick({ ...play.settings, ...(rules.budget && figuresOf(rules.budget, play)) }, stateNames(rules));

/** The part of the state that a log entry keeps. */
export const momentIn = ({ settings, budget }: PlayRules, state: Fields): Texts =>
  given(
    pick(state, [
      ...settings.flatMap(({ id, keep }) => (keep ? id : [])),
      ...(budget ? WEATHER : []),
    ]),
  );

/** Equal for equal settings, in whatever order they were made. */
export const settingsKey = ({ settings }: Play): string =>
  formatQuery(pick(settings, Object.keys(settings).sort()));

function withSettings(play: Play, fields: Fields): Play {
  const changed = Object.entries(fields).filter(([id, text]) => (play.settings[id] ?? '') !== text);
  return changed[0]
    ? { ...play, settings: { ...play.settings, ...Object.fromEntries(changed) } }
    : play;
}

const restart = ({ settings }: PlayRules, play: Play): Play =>
  withSettings(
    play,
    pick(
      {},
      settings.flatMap(({ id, perTurn }) => (perTurn ? id : [])),
    ),
  );

export function setState(rules: PlayRules, play: Play, id: string, text: string): Play {
  const { settings, date, budget } = rules;
  const input = settings.find((each) => each.id === id);
  if (!input) return budget ? setFigure(budget, play, id, text) : play;
  const next = withSettings(play, {
    [id]: input.type === 'choice' && text === defaultOf(input) ? '' : text,
  });
  // An empty box is only on the way to another number.
  if (id === rules.counter?.id && text && next !== play) return restart(rules, next);
  if (id !== date?.id) return next;
  const [from, to] = [play.settings[id], text].map((each) => monthsOfTurn(date, each)[0]);
  if (from === to || !to) return next;
  return from ? restart(rules, next) : budget ? dateTurn(budget, play, next.settings) : next;
}

export const turnNumber = (counter: NumberInput, state: Fields): number =>
  parseSum(state[counter.id] ?? '') ?? counter.default ?? 0;

export function newTurn(rules: PlayRules, play: Play): Play {
  const { date, counter, budget } = rules;
  const counted = counter
    ? withSettings(play, {
        [counter.id]: String(Math.min(counter.max, turnNumber(counter, play.settings) + 1)),
      })
    : play;
  const last = date && monthNumber(monthsOfTurn(date, play.settings[date.id]).at(-1) ?? '');
  if (date && last) return setState(rules, counted, date.id, monthText(last + 1));
  return restart(rules, budget ? clearTurn(budget, counted) : counted);
}
