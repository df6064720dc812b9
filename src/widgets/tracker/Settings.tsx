import type { JSX, Ref } from 'preact';
import { useState } from 'preact/hooks';
import { SIDES } from '../../rules/sequence/formations.ts';
import { Roster } from './Roster.tsx';
import { withGame } from './saved-game.ts';
import { TurnsField } from './TurnsField.tsx';
import type { Update } from './use-save.ts';
import type { View } from './view.ts';

interface Props {
  view: View;
  update: Update;
  panel: Ref<HTMLDetailsElement>;
}

export function Settings({ view, update, panel }: Props): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <details
      ref={panel}
      class="tracker-settings"
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary>{view.t('tracker.setup.title')}</summary>
      {open && (
        <div>
          {SIDES.map((side) => (
            <Roster view={view} side={side} update={update} />
          ))}
          <TurnsField view={view} onSet={(turns) => update((save) => withGame(save, { turns }))} />
        </div>
      )}
    </details>
  );
}
