import type { JSX } from 'preact';
import type { Translator } from '../../../core/i18n/translator.ts';
import { Reasoning, type ReasoningProps } from '../../../ui/stepper/Reasoning.tsx';
import type { BudgetBeat, Token } from './beats.ts';

const FACES = { free: '', first: '1', second: '2', forfeit: '×' };

/** A turn's budget as a row of counters, each marked with the phase that gets it. */
function Tokens({ t, tokens }: { t: Translator; tokens: Token[] }): JSX.Element {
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

export const GuidedBudget = (props: ReasoningProps<BudgetBeat>): JSX.Element => (
  <Reasoning {...props} draw={({ tokens }, t) => <Tokens t={t} tokens={tokens} />} />
);
