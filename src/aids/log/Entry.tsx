import type { JSX } from 'preact';
import { formatMoment } from '../../core/i18n/format.ts';
import { createTranslator, type Translator, type Words } from '../../core/i18n/translator.ts';
import { parseInput } from '../../core/tables/inputs.ts';
import { resolve } from '../../core/tables/resolve.ts';
import { resultLabel, valueLabel } from '../../core/tables/sentences/labels.ts';
import type { Input, Table } from '../../core/tables/types.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { Die } from '../../ui/controls/Die.tsx';
import { formatQuery } from '../../ui/query.ts';
import type { LogEntry } from '../../ui/store/slots.ts';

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
  const name = table ? named('table.name') : entry.table;
  const query = formatQuery({ ...inputs, dice: dice.join(',') });
  const moment = formatMoment(t.lang, at);
  const thrown = dice.length === 0 ? 'noRoll' : rolled ? 'rolled' : 'real';
  const now = table && resolve(table, inputs, dice);
  // Today's notes say nothing of a result that the table no longer gives.
  const notes = now?.result === result ? now.trace.notes : [];
  return (
    <li class={deleted ? 'entry panel deleted' : 'entry panel'} data-entry={entry.id}>
      <b class="code">{table ? resultLabel(named, table, result) : result}</b>
      <div class="what">
        <h2>{table && !deleted ? <a href={table.url + query}>{name}</a> : name}</h2>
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
      <Button onClick={onToggle}>
        {t(deleted ? 'log.undo' : 'log.delete')}
        <span class="visually-hidden">: {moment}</span>
      </Button>
    </li>
  );
}
