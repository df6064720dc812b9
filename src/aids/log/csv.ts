import { textCell } from '../../core/files/cells.ts';
import { formatNumber } from '../../core/i18n/format.ts';
import type { LogEntry } from '../../core/play/types.ts';
import { describe, type LoggedGame } from './describe.ts';
import { hasTurns, turnKey, turnName } from './turns.ts';

const COLUMNS = [
  'time',
  'turn',
  'moment',
  'table',
  'inputs',
  'column',
  'dice',
  'roller',
  'result',
  'marks',
];

/** By the reader's clock, in the one form that every spreadsheet reads as a time. */
const timeOf = (at: number): string => new Date(at).toLocaleString('sv');

/** Oldest first. Where a comma is the decimal mark, spreadsheets expect semicolons between cells. */
export function csvOf(game: LoggedGame, log: LogEntry[]): string {
  const { rules, t } = game;
  const separator = formatNumber(t.lang, 0.5).includes(',') ? ';' : ',';
  const rows = log.map((entry) => {
    const { moment, name, inputs, column = '', throws, result, standings } = describe(game, entry);
    const turn = hasTurns(rules) && turnKey(rules, entry);
    const texts = [
      turn ? turnName(game, turn) : '',
      moment.join(' · '),
      name,
      inputs.join(' · '),
      column,
      throws.flatMap(({ text, faces }) => text ?? faces.map(String)).join(' · '),
      throws.flatMap(({ by }, at) => (by === throws[at - 1]?.by ? [] : t(`log.${by}`))).join(' · '),
      result,
      standings.map((standing) => t(`standing.${standing}`)).join(' · '),
    ];
    return [timeOf(entry.at), ...texts.map(textCell)];
  });
  const heads = COLUMNS.map((name) => textCell(t(`log.columns.${name}`)));
  // The mark at the start tells Excel that this is UTF-8.
  return `\uFEFF${[heads, ...rows].map((row) => `${row.join(separator)}\r\n`).join('')}`;
}
