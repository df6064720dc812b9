/** Saved data in words, so that a player can tell one state of a game from another. */
import { formatMoment, monthWriter } from '../../core/i18n/format.ts';
import { createTranslator, type Translator, type Words } from '../../core/i18n/translator.ts';
import type { LogEntry } from '../../core/play/types.ts';
import { parseInput } from '../../core/tables/inputs.ts';
import { valueLabel } from '../../core/tables/sentences/labels.ts';
import { monthNumber } from '../../core/tables/values.ts';
import { parseQuery } from '../../core/query.ts';
import type { Games } from '../../ui/store/format.ts';
import type { Merged } from '../../ui/store/merge.ts';
import { listingOf } from '../../ui/store/own-games.ts';
import { EMPTY, own, type Slots, type TrackerSave } from '../../ui/store/slots.ts';
import { urlOf } from '../../ui/urls.ts';
import { savedAids, type PlayedGame } from './check.ts';

export interface KnownGame extends Omit<PlayedGame, 'tables'> {
  title: string;
  home: string;
  /** The address of its log, if it has one. */
  log?: string;

  /** The names of its tables, charts and inputs. */
  words: Words;
}

export interface Describer {
  title: string;
  contents: (slots: Games[string]) => string[];
  /** Each thing that gives way, and to what. */
  changes: (merged: Merged) => string[];
}

const LONGEST = 60;
/** More figures than this are only counted. */
const FEW = 3;

/** A file may hold a text of any length. */
export const shorten = (text: string): string =>
  text.length > LONGEST ? `${text.slice(0, LONGEST)}…` : text;

const otherSlots = (slots: object): string[] =>
  Object.keys(slots).filter((slot) => !Object.hasOwn(EMPTY, slot) && slot !== 'workshop');

/** A player's own game, from its slots, as if the site had it. */
export function knownAsOwn(
  t: Translator,
  id: string,
  slots?: Games[string],
): KnownGame | undefined {
  const listing = listingOf(id, slots);
  if (!listing) return undefined;
  const home = `${urlOf(t.lang, 'workshop')}#${id}/`;
  const names = listing.charts.map((chart) => [`tables.${chart.id}.name`, chart.name]);
  const words = { lang: t.lang, strings: Object.fromEntries(names) };
  return { id, title: listing.name, home, log: `${home}log/`, inputs: [], aids: {}, words };
}

/** `held` are slots that may hold the game itself. */
export function describer(
  t: Translator,
  known: KnownGame[],
  id: string,
  held?: Games[string],
): Describer {
  const game = knownAsOwn(t, id, held) ?? known.find((each) => each.id === id);
  const chartsIn = (slots: Games[string]): string =>
    listingOf(id, slots)
      ?.charts.map(({ name }) => name)
      .join(', ') || '–';
  const named = createTranslator(game?.words ?? { lang: t.lang, strings: {} });
  const nameOf = (key: string, fallback: string): string =>
    named.has(key) ? named(key) : shorten(fallback);

  function position({ game: played }: TrackerSave): string {
    const names = played.sides.flatMap(({ name }) => shorten(name.trim()) || []).join(' – ');
    const moves = t('saved.moves', { count: played.log.length });
    return [
      ...(game ? savedAids(game) : []).flatMap(
        ([aid, data]) => aid.position?.(data, t, played) ?? [],
      ),
      moves,
      names,
    ]
      .filter(Boolean)
      .join(', ');
  }

  const settingName = (key: string): string => nameOf(`inputs.${key}.label`, key);

  function setting(key: string, text = ''): string {
    const input = game?.inputs.find((each) => each.id === key);
    const parsed = input && parseInput(input, text);
    return parsed && 'value' in parsed
      ? valueLabel(named, input, parsed.value)
      : shorten(text) || '–';
  }

  function option(text: string): string {
    if (monthNumber(text) !== undefined) return monthWriter(t.lang)(text);
    if (/^\d+$/.test(text)) return shorten(text);
    const key = Object.keys(game?.words.strings ?? {}).find((each) =>
      each.endsWith(`.options.${text}`),
    );
    return nameOf(key ?? '', text);
  }

  /** A grid's key is `row:column`, and a budget's is its kind and then its place on the chart. */
  function figureName(chart: string, key: string): string {
    const [row = '', column] = key.split(':');
    const place = column ? [row] : key.split('/').slice(1);
    return [
      nameOf(`charts.${chart}.name`, chart),
      ...place.filter(Boolean).map(option),
      ...(column ? [t('saved.column', { number: shorten(column) })] : []),
    ].join(', ');
  }

  const figure = (text = ''): string =>
    text.startsWith('?')
      ? Object.entries(parseQuery(text))
          .filter(([key]) => key !== 'after')
          .map(([key, value]) => `${option(value)} (${settingName(key)})`)
          .join(', ') || '–'
      : shorten(text) || '–';

  const figuresOf = ({ charts = {} }: Partial<Slots>): [string, string, string][] =>
    Object.entries(charts).flatMap(([chart, texts]) =>
      Object.entries(texts).map(([key, text]): [string, string, string] => [chart, key, text]),
    );

  const combat = ({ table, result, dice }: LogEntry): string =>
    `${nameOf(`tables.${table}.name`, table)}: ${nameOf(`names.${result}`, result)}` +
    (dice.length > 0 ? ` (${shorten(dice.join(', '))})` : '');

  return {
    title: game?.title ?? shorten(id),
    contents(slots) {
      const { log = [], settings = {}, target, tracker } = slots;
      const last = log.at(-1);
      const chosen = Object.entries(settings).filter(([, text]) => text);
      const figures = figuresOf(slots);
      const marks = Object.values(slots.bookmarks ?? {});
      const notes = marks.filter(({ note }) => note?.trim());
      return [
        !!slots.workshop && `${t('workshop.yours')}: ${chartsIn(slots)}`,
        last &&
          `${t('saved.log', { count: log.length, last: formatMoment(t.lang, last.at) })} · ${combat(last)}`,
        tracker && `${t('saved.tracker')}: ${position(tracker)}`,
        ...chosen.map(([key, text]) => `${settingName(key)}: ${setting(key, text)}`),
        ...(figures.length > FEW
          ? [`${t('saved.charts')}: ${figures.length}`]
          : figures.map(([chart, key, text]) => `${figureName(chart, key)}: ${figure(text)}`)),
        target && t('saved.target'),
        marks.length > 0 && t('saved.bookmarks', { count: marks.length }),
        notes.length > 0 && t('saved.notes', { count: notes.length }),
        // A removed note is kept aside alone, and must be told from others.
        ...(marks.length === 1 ? notes : []).map(
          ({ heading = '', note = '' }) => `${shorten(heading)}: ${shorten(note)}`,
        ),
        chosen.length === 0 && Object.keys(settings).length > 0 && t('saved.settings'),
        otherSlots(slots).length > 0 && t('saved.other'),
      ].flatMap((line) => line || []);
    },
    changes({ replaced, taken }) {
      const [old = {}, next = {}] = [own(replaced, id), own(taken, id)];
      const line = (what: string, from: string, to: string): string =>
        t('saved.change', { what, from, to });
      return [
        !!old.workshop && line(t('workshop.yours'), chartsIn(old), chartsIn(next)),
        old.tracker &&
          next.tracker &&
          line(t('saved.tracker'), position(old.tracker), position(next.tracker)),
        ...Object.entries(old.settings ?? {}).map(([key, text]) =>
          line(settingName(key), setting(key, text), setting(key, own(next.settings, key))),
        ),
        ...figuresOf(old).map(([chart, key, text]) =>
          line(figureName(chart, key), figure(text), figure(own(own(next.charts, chart), key))),
        ),
        old.target && t('saved.target'),
        otherSlots(old).length > 0 && t('saved.other'),
      ].flatMap((each) => each || []);
    },
  };
}
