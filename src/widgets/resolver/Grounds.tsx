import type { JSX } from 'preact';
import type { Line } from '../../i18n/explain.ts';
import { explainAlternative } from '../../i18n/status.ts';
import type { Translator } from '../../i18n/translator.ts';
import type { Trace } from '../../rules/trace.ts';
import type { Table } from '../../rules/types.ts';
import { NoteLine } from '../table/NoteLine.tsx';

interface Props {
  table: Table;
  trace: Trace;
  /** The reasoning that the dice added. */
  lines: Line[];
  t: Translator;
  onSwitch: (id: string, text: string) => void;
}

/** What the answer rests on: the roll, any other reading of the rules, and the doubts and rulings. */
export function Grounds({ table, trace, lines, t, onSwitch }: Props): JSX.Element {
  return (
    <div class="grounds">
      {lines.length > 0 && <p class="hint">{lines.map(({ text }) => text).join(' ')}</p>}
      {trace.alternatives.map((other) => (
        <div class="alternative ruling" key={other.input}>
          <p>{explainAlternative(t, table, trace.values, other)}</p>
          <button
            type="button"
            class="button"
            onClick={() => onSwitch(other.input, String(other.value))}
          >
            {t('resolver.useThis')}
          </button>
        </div>
      ))}
      {trace.notes.map((note) => (
        <NoteLine key={note.id} note={note} t={t} />
      ))}
    </div>
  );
}
