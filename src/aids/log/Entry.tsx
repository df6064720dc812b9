import type { JSX } from 'preact';
import { formatMoment } from '../../core/i18n/format.ts';
import { carriedNames, fieldsAt, stepAt } from '../../core/play/target.ts';
import { REOPENED, type LogEntry } from '../../core/play/types.ts';
import { formatQuery, pick } from '../../core/query.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { Die } from '../../ui/controls/Die.tsx';
import { describe, type LoggedGame, type LoggedTable } from './describe.ts';

interface Props {
  game: LoggedGame;
  entry: LogEntry;
  deleted: boolean;
  /** It stands under a turn's heading. */
  grouped: boolean;
  onToggle: () => void;
}

/** A longer result has a line of its own. */
const LONGEST_CODE = 14;

function linkTo({ rules: { chain } }: LoggedGame, table: LoggedTable, entry: LogEntry): string {
  const { id, moment, target = {}, inputs, dice } = entry;
  const step = stepAt({ chain, table }, inputs);
  const carried = step && fieldsAt({ ...step, borrow: {} }, pick(target, carriedNames(chain)));
  return (
    table.url +
    formatQuery({ ...moment, ...carried, ...inputs, dice: dice.join(','), [REOPENED]: id })
  );
}

export function Entry({ game, entry, deleted, grouped, onToggle }: Props): JSX.Element {
  const { t } = game;
  const { table, name, result, column, moment, inputs, throws, standings } = describe(game, entry);
  const time = formatMoment(t.lang, entry.at);
  const Heading = grouped ? 'h3' : 'h2';
  return (
    <li class={deleted ? 'entry panel deleted' : 'entry panel'} data-entry={entry.id}>
      <b class={result.length > LONGEST_CODE ? 'code worded' : 'code'}>{result}</b>
      <div class="what">
        <Heading>
          {table && !deleted ? <a href={linkTo(game, table, entry)}>{name}</a> : name}
        </Heading>
        <time dateTime={new Date(entry.at).toISOString()}>{time}</time>
        {standings.map((standing) => (
          <span class={`badge ${standing}`}>{t(`standing.${standing}`)}</span>
        ))}
      </div>
      {moment[0] && <p class="inputs moment">{moment.join(' · ')}</p>}
      <p class="inputs">
        {column && <b>{t('log.column', { header: column })} · </b>}
        {inputs.join(' · ')}
      </p>
      {!table && <p class="hint">{t('log.gone')}</p>}
      <p class="thrown" role="status" data-thrown={throws.map(({ by }) => by).join(' ')}>
        {deleted
          ? t('log.deleted')
          : throws.map(({ by, faces, dice, text }, at) => (
              <>
                {by !== throws[at - 1]?.by && <span>{t(`log.${by}`)}</span>}{' '}
                {text ? (
                  <b>{text}</b>
                ) : (
                  faces.map((face) =>
                    dice && face >= dice.min && face <= dice.max ? (
                      <span role="img" aria-label={String(face)}>
                        <Die face={face} dice={dice} />
                      </span>
                    ) : (
                      <b>{face}</b>
                    ),
                  )
                )}
              </>
            ))}
      </p>
      <Button onClick={onToggle}>
        {t(deleted ? 'log.undo' : 'log.delete')}
        <span class="visually-hidden">: {time}</span>
      </Button>
    </li>
  );
}
