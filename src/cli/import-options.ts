import { TextDecoder } from '@exodus/bytes/encoding.js';
import { AIDS } from '../aids/list.ts';
import { MODIFIER_KINDS } from '../core/importer/plan/modifiers.ts';
import type { Settled } from '../core/importer/plan/plan.ts';
import { ANSWERS, AXIS_KINDS, type ImportOptions } from '../core/importer/types.ts';
import { SLUG } from '../core/files/forms.ts';
import { LANGUAGE } from '../core/files/schema.ts';
import { suggest } from '../core/files/suggest.ts';
import { compileDice } from '../core/tables/descriptor/dice.ts';
import { reservedPages } from '../load/aid.ts';
import { RESERVED_GAMES } from '../load/content.ts';
import type { Destination } from '../load/starter/add-table.ts';
import { UsageError, type Args, type Options } from './command.ts';

export const IMPORT_OPTIONS = {
  into: {
    type: 'string',
    value: 'GAME/TABLE',
    help: 'Write the table into the content folder. A new game is created.',
  },
  json: { type: 'boolean', help: 'Print { columns, rows, cells } in the stored forms.' },
  lang: { type: 'string', value: 'TAG', help: 'The original language of a new game.' },
  dice: {
    type: 'string',
    value: 'DICE',
    help: 'Such as 2d6, d66, "1d10 0..9" or none, in place of a guess.',
  },
  roll: { type: 'string', value: 'rows|columns', help: 'These headers are the roll.' },
  needs: {
    type: 'string',
    value: 'at-least|at-most',
    help: 'The cells are numbers to roll against.',
  },
  answer: {
    type: 'string',
    value: 'code|text|row',
    help: 'A cell is a code, the answer as it stands, or a part of its row.',
  },
  modifiers: {
    type: 'string',
    value: 'die|shift',
    help: 'What a bare figure such as "-1 river" changes.',
  },
  sheet: { type: 'string', value: 'NAME', help: 'The sheet of a workbook, by name or number.' },
  range: { type: 'string', value: 'B3:M16', help: 'Read only these cells, or these lines (3:16).' },
  columns: {
    type: 'string',
    value: 'KIND',
    help: `What the column headers are: ${AXIS_KINDS.join(', ')}.`,
  },
  rows: { type: 'string', value: 'KIND', help: 'The same for the row headers.' },
  'two-lines': { type: 'boolean', help: 'Each row has a line for each side.' },
  blank: {
    type: 'string',
    value: 'none|lost',
    help: 'Whether an empty cell is no effect or unreadable.',
  },
  dates: {
    type: 'string',
    value: 'ORDER',
    help: 'How your spreadsheet made dates: day-first or month-first.',
  },
  encoding: {
    type: 'string',
    value: 'NAME',
    help: 'Of a text file that is not UTF-8, such as windows-1250.',
  },
  results: {
    type: 'string',
    value: 'rows|columns',
    help: 'These headers are the results, and the cells are rolls.',
  },
} as const satisfies Options;

type Flags = Args<typeof IMPORT_OPTIONS>['values'];

function oneOf<Word extends string>(
  values: Flags,
  name: keyof Flags,
  words: readonly Word[],
): Word | undefined {
  const given = values[name];
  const word = words.find((each) => each === given);
  if (given === undefined || word) return word;
  throw new UsageError(`--${name} cannot be "${given}". ${suggest(String(given), words)}`);
}

export function readingOptions(values: Flags): ImportOptions {
  const { encoding, sheet, range, dice } = values;
  try {
    new TextDecoder(encoding);
  } catch {
    throw new UsageError(`There is no encoding "${encoding}". Name one such as windows-1252.`);
  }
  return {
    dice,
    encoding,
    sheet,
    range,
    twoLines: values['two-lines'],
    columns: oneOf(values, 'columns', AXIS_KINDS),
    rows: oneOf(values, 'rows', AXIS_KINDS),
    blank: oneOf(values, 'blank', ['none', 'lost']),
    dates: oneOf(values, 'dates', ['day-first', 'month-first']),
    results: oneOf(values, 'results', ['rows', 'columns']),
  };
}

export function checkLanguageTag(lang: string): string {
  if (!LANGUAGE.test(lang))
    throw new UsageError(`"${lang}" is not a language tag. Write it as de or pt-BR.`);
  return lang;
}

export function checkGameId(game: string): string {
  if (!SLUG.test(game) || game.length > 60)
    throw new UsageError(
      `"${game}" cannot name a game. Use lower-case letters, digits and hyphens, as in my-game.`,
    );
  if (RESERVED_GAMES.includes(game))
    throw new UsageError(`"${game}" is a reserved address. Choose another name.`);
  return game;
}

export function readSettled(values: Flags): Settled {
  const { dice } = values;
  if (dice !== undefined && dice !== 'none')
    compileDice(dice, (_, found, mend) => {
      throw new UsageError(`${found} ${mend}`);
    });
  const roll = oneOf(values, 'roll', ['rows', 'columns']);
  const needs = oneOf(values, 'needs', ['at-least', 'at-most']);
  if ((needs && roll) || ((needs ?? roll) && dice === 'none'))
    throw new UsageError('Give only one of --roll, --needs and --dice none.');
  return {
    dice,
    roll,
    needs,
    answer: oneOf(values, 'answer', ANSWERS),
    modifiers: oneOf(values, 'modifiers', MODIFIER_KINDS),
  };
}

export function readTarget(values: Flags): Destination | undefined {
  const { into, lang } = values;
  if (into === undefined) return undefined;
  const [game = '', table = '', extra] = into.split('/');
  if (![game, table].every((name) => SLUG.test(name) && name.length <= 60) || extra !== undefined)
    throw new UsageError(
      `"${into}" is not GAME/TABLE. Use lower-case letters, digits and hyphens, as in my-game/combat.`,
    );
  const reserved =
    RESERVED_GAMES.find((id) => id === game) ??
    ['index', ...reservedPages(AIDS)].find((id) => id === table);
  if (reserved) throw new UsageError(`"${reserved}" is a reserved address. Choose another name.`);
  return { game, table, lang: lang && checkLanguageTag(lang) };
}
