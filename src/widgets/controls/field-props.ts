import type { Translator } from '../../i18n/translator.ts';
import type { Input } from '../../rules/types.ts';

export interface ControlProps<Kind extends Input> {
  input: Kind;
  t: Translator;
  /** As typed, or as found in the query. Empty means the default. */
  text: string;
  onChange: (text: string) => void;
  /** The id of the control, and the start of the ids of its hint and error. */
  id: string;
  aria: { 'aria-invalid'?: true; 'aria-describedby'?: string };
}
