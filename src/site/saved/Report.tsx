import type { JSX } from 'preact';
import { formatMoment } from '../../core/i18n/format.ts';
import type { Translator } from '../../core/i18n/translator.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { mergeGames, type Merged } from '../../ui/store/merge.ts';
import type { Games } from '../../ui/store/format.ts';
import { IMPORT_LIMIT_MB, MOST_VALUES } from '../../ui/store/backup.ts';
import { describer, shorten, type KnownGame } from './describe.ts';
import { Lines } from './SavedGames.tsx';
import type { Progress } from './use-import.ts';

interface Props {
  stage: Progress;
  /** As they are now: another tab may play on while a question waits. */
  games: Games;
  known: KnownGame[];
  t: Translator;
  onCancel: () => void;
}

/** What became of an import or a restore, or the question that it waits on. */
export function Report({ stage, games, known, t, onCancel }: Props): JSX.Element {
  const action = (name: string, onClick: () => void, kind = ''): JSX.Element => (
    <Button kind={kind} onClick={onClick}>
      {t(`saved.${name}`)}
    </Button>
  );
  const refusal = (name: string, reason: string, more?: JSX.Element): JSX.Element => (
    <div class="notice" data-import={name} data-refused>
      <p>
        {reason} {t('saved.unchanged')}
      </p>
      {more}
    </div>
  );
  const changes = (merged: Merged): JSX.Element[] =>
    Object.keys(merged.replaced).map((id) => {
      const game = describer(t, known, id);
      return (
        <div>
          <b>{game.title}</b>
          <Lines lines={game.changes(merged)} />
        </div>
      );
    });

  if ('checking' in stage) return <p class="notice">{t('saved.checking')}</p>;
  if ('retry' in stage)
    return refusal('offline', t('saved.refused.offline'), action('retry', stage.retry));
  if ('refused' in stage) {
    const params = { limit: IMPORT_LIMIT_MB, most: MOST_VALUES, part: shorten(stage.part ?? '') };
    return refusal(stage.refused, t(`saved.refused.${stage.refused}`, params));
  }
  if ('fault' in stage) {
    const { game, kind, text, where = 0 } = stage.fault;
    return refusal(
      'damaged',
      t(`saved.faults.${kind}`, {
        title: describer(t, known, game).title,
        text: shorten(text),
        where: kind === 'move' ? where : formatMoment(t.lang, where),
      }),
      <details>
        <summary>{t('saved.older')}</summary>
        <p>{t('saved.olderHint')}</p>
        {action('asItIs', stage.proceed)}
      </details>,
    );
  }
  if ('asks' in stage) {
    return (
      <div class="notice" data-import="asks">
        <p>{t('saved.asks')}</p>
        {changes(mergeGames(games, stage.asks))}
        <p>{t('saved.asksHint')}</p>
        <div class="actions">
          {action('replace', stage.proceed, 'primary')}
          {action('cancel', onCancel)}
        </div>
      </div>
    );
  }
  const merged = 'imported' in stage ? stage.imported : stage.restored;
  const added = Object.values(merged.taken).flatMap(({ log = [] }) => log).length;
  const marked = Object.values(merged.taken).flatMap(({ bookmarks = {} }) =>
    Object.keys(bookmarks),
  );
  const replaced = changes(merged);
  return (
    <div class="notice" data-import="done">
      <p>
        {'imported' in stage ? t('saved.imported', { added }) : t('saved.restored')}{' '}
        {'differing' in stage &&
          stage.differing > 0 &&
          t('saved.differing', { number: stage.differing })}
      </p>
      {marked.length > 0 && <p>{t('saved.marked', { number: marked.length })}</p>}
      {merged.joined > 0 && <p>{t('saved.joined', { number: merged.joined })}</p>}
      {replaced.length > 0 && <p>{t('saved.replaced')}</p>}
      {replaced}
    </div>
  );
}
