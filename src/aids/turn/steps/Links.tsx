import type { JSX } from 'preact';
import type { Translator } from '../../../core/i18n/translator.ts';
import { rulesOf, type Caption } from '../words/caption.ts';

interface Props {
  t: Translator;
  caption: Caption;
  /** The address of the game's home page. */
  home: string;
  onLeave?: () => void;
}

/** A step's resolvers, and its rules, which open in place. */
export function Links({ t, caption, home, onLeave }: Props): JSX.Element | null {
  const rules = rulesOf(caption);
  if (rules.length + caption.tables.length === 0) return null;
  return (
    <p class="step-links" data-widget>
      {caption.tables.map(({ text, path }) => (
        <a class="button resolve" href={home + path} onClick={onLeave} onAuxClick={onLeave}>
          {t('tracker.resolve', { table: text })}
        </a>
      ))}
      {rules.map((link) => (
        <a class="button cite" href={home + link.path}>
          {link === caption.rule && link.text.endsWith(caption.title) ? (
            t('tracker.read')
          ) : (
            <span lang={link.lang}>{link.text}</span>
          )}
          {link.caution && <b>{link.caution}</b>}
        </a>
      ))}
    </p>
  );
}
