import type { JSX } from 'preact';
import { resultLabel, valueLabel } from '../../i18n/labels.ts';
import { formatMoment } from '../../i18n/times.ts';
import { createTranslator, type Translator, type Words } from '../../i18n/translator.ts';
import { parseInput } from '../../rules/inputs.ts';
import { resolve } from '../../rules/resolve.ts';
import type { Input, Table } from '../../rules/types.ts';
import type { LogEntry } from '../../store/slots.ts';
import { Die } from '../controls/Die.tsx';
import { formatQuery } from '../query.ts';

export interface LoggedTable extends Table {
  url: string;
  words: Words;
}

interface Props {
  entry: LogEntry;
  /** Missing when the game no longer has that table. */
  table?: LoggedTable;
  t: Translator;
  deleted: boolean;
  onToggle: () => void;
}

/** An input that the table no longer knows, or no longer allows, is shown as it was saved. */
function inWords(t: Translator, inputs: Input[], saved: LogEntry['inputs']): string[] {
  const ids = new Set([...inputs.map(({ id }) => id), ...Object.keys(saved)]);
  return [...ids].flatMap((id) => {
    const text = saved[id];
    const input = inputs.find((each) => each.id === id);
    if (!text) return [];
    if (!input) return `${id}: ${text}`;
    const label = t(`inputs.${id}.label`);
    const parsed = parseInput(input, text);
    if ('kind' in parsed) return `${label}: ${text}`;
    if (input.type === 'flag') return parsed.value ? label : [];
    return `${label}: ${valueLabel(t, input, parsed.value)}`;
  });
}

export function Entry({ entry, table, t, deleted, onToggle }: Props): JSX.Element {
  const { at, inputs, dice, rolled, result } = entry;
  const named = table ? createTranslator(table.words) : t;
  const moment = formatMoment(t.lang, at);
  const thrown = dice.length === 0 ? 'noRoll' : rolled ? 'rolled' : 'real';
  const now = table && resolve(table, inputs, dice);
  // Today's notes say nothing of a result that the table no longer gives.
  const notes = now?.result === result ? now.trace.notes : [];
  return (
    <li class={deleted ? 'entry panel deleted' : 'entry panel'} data-entry={entry.id}>
      <b class="code">{table ? resultLabel(named, table, result) : result}</b>
      <div class="what">
        <h2>
          {table && !deleted ? (
            <a href={table.url + formatQuery({ ...inputs, dice: dice.join(',') })}>
              {named('table.name')}
            </a>
          ) : table ? (
            named('table.name')
          ) : (
            entry.table
          )}
        </h2>
        <time dateTime={new Date(at).toISOString()}>{moment}</time>
        {[...new Set(notes.map(({ standing }) => standing))].map((standing) => (
          <span class={`badge ${standing}`}>{t(`standing.${standing}`)}</span>
        ))}
      </div>
      <p class="inputs">{inWords(named, table?.inputs ?? [], inputs).join(' · ')}</p>
      {!table && <p class="hint">{t('log.gone')}</p>}
      <p class="thrown" data-thrown={thrown}>
        <span role="status">{t(deleted ? 'log.deleted' : `log.${thrown}`)}</span>{' '}
        {!deleted &&
          dice.map((face) =>
            table?.dice && face >= table.dice.min && face <= table.dice.max ? (
              <span role="img" aria-label={String(face)}>
                <Die face={face} dice={table.dice} />
              </span>
            ) : (
              <b>{face}</b>
            ),
          )}
      </p>
      <button type="button" class="button" onClick={onToggle}>
        {t(deleted ? 'log.undo' : 'log.delete')}
        <span class="visually-hidden">: {moment}</span>
      </button>
    </li>
  );
}
