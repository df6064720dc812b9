import type { JSX } from 'preact';
import type { Translator } from '../../core/i18n/translator.ts';
import { explainAlternative, type Reason } from '../../core/tables/sentences/explain.ts';
import type { Trace } from '../../core/tables/trace.ts';
import type { Table } from '../../core/tables/types.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { NoteLine } from '../../ui/marks/NoteLine.tsx';

interface GroundsProps {
  table: Table;
  trace: Trace;
  /** The reasoning that the dice added. */
  lines: Reason[];
  t: Translator;
  onSwitch: (id: string, text: string) => void;
}

/** What the answer rests on: the roll, any other reading of the rules, and the doubts and rulings. */
export function Grounds({ table, trace, lines, t, onSwitch }: GroundsProps): JSX.Element {
  return (
    <div class="grounds">
      {lines.length > 0 && <p class="hint">{lines.map(({ text }) => text).join(' ')}</p>}
      {trace.alternatives.map((other) => (
        <div class="alternative ruling" key={other.input}>
          <p>{explainAlternative(t, table, trace.values, other)}</p>
          <Button onClick={() => onSwitch(other.input, String(other.value))}>
            {t('resolver.useThis')}
          </Button>
        </div>
      ))}
      {trace.notes.map((note) => (
        <NoteLine key={note.id} note={note} t={t} />
      ))}
    </div>
  );
}
