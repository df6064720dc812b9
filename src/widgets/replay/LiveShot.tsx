import type { JSX } from 'preact';
import { inputsOf } from '../../rules/replay/shot.ts';
import type { Shot } from '../../rules/replay/types.ts';
import { queryOf } from '../resolver-link.ts';
import { titleOf } from './describe.ts';
import type { Scene } from './scene.ts';
import { ShotCard } from './ShotCard.tsx';
import { WhatIf } from './WhatIf.tsx';

interface Props {
  scene: Scene;
  shot: Shot;
  /** The address of the table's resolver. */
  resolver: string;
  open: boolean;
  onToggle: () => void;
  onChange: (key: string, text: string) => void;
}

/** A shot that the reader can change. One that waits for an answer is always open. */
export function LiveShot({ scene, shot, resolver, open, onToggle, onChange }: Props): JSX.Element {
  const { t, script, table } = scene;
  const changeable = shot.id !== undefined && (shot.dice ?? shot.reachUnknown) !== undefined;
  const shown = changeable && (open || shot.asks !== undefined);
  const button = changeable && (
    <button
      type="button"
      class="button"
      data-what-if
      aria-label={`${t('replay.whatIf')} ${titleOf(scene, shot)}`}
      aria-expanded={shown}
      aria-disabled={shot.asks !== undefined}
      onClick={onToggle}
    >
      {t('replay.whatIf')}
    </button>
  );
  const link = shown && shot.answer && shot.defence !== undefined && (
    <a
      class="onward"
      href={resolver + queryOf(table, inputsOf(script, shot), shot.answer.trace.dice)}
    >
      {t('replay.resolver')}
    </a>
  );
  return (
    <ShotCard live scene={scene} shot={shot} button={button} footer={link}>
      {shown && <WhatIf scene={scene} shot={shot} onChange={onChange} />}
    </ShotCard>
  );
}
