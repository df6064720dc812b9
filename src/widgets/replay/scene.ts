import type { Translator } from '../../i18n/translator.ts';
import type { Setting } from '../../rules/replay/shot.ts';
import type { Note } from '../../rules/types.ts';

/** What every part of a replay draws on. */
export interface Scene extends Setting {
  /** The example's id. */
  id: string;
  t: Translator;
  /** The notes that the example may show. */
  notes: Note[];
}

export const unitName = ({ t, id }: Scene, unit: string): string =>
  t(`examples.${id}.units.${unit}`);

export const sideName = ({ t, id }: Scene, side: string): string =>
  t(`examples.${id}.sides.${side}.name`);

export const anchorOf = (step: string): string => `step-${step}`;
