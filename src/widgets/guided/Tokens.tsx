import type { JSX } from 'preact';
import type { Beat } from '../../i18n/beats.ts';
import type { Translator } from '../../i18n/translator.ts';

interface Props {
  t: Translator;
  tokens: NonNullable<Beat['tokens']>;
}

const FACES = { free: '', first: '1', second: '2', forfeit: '×' };

/** A turn's budget as a row of counters, each marked with the phase that gets it. */
export function Tokens({ t, tokens }: Props): JSX.Element {
  const uses = (['first', 'second', 'forfeit'] as const).map(
    (use) => `${t(`guided.tokens.${use}`)}: ${tokens.filter((token) => token === use).length}`,
  );
  return (
    <figure class="tokens panel needs-js">
      <div aria-hidden="true">
        {tokens.map((token) => (
          <span class={token}>{FACES[token]}</span>
        ))}
      </div>
      <figcaption>
        {tokens.includes('free')
          ? `${t('guided.tokens.free')}: ${tokens.length}`
          : uses.join(' · ')}
      </figcaption>
    </figure>
  );
}
