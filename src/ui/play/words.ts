import type { PlayRules } from '../../core/play/types.ts';
import { STORAGE_STRINGS } from '../store/StorageNotice.tsx';

/** The strings that the state line, Undo and a try-out need. */
export const playStrings = ({ settings, budget }: PlayRules): string[] => [
  'play',
  'field',
  'problems',
  ...STORAGE_STRINGS,
  'explain.yes',
  'explain.no',
  ...settings.flatMap(({ id, keep }) => (keep ? `inputs.${id}` : [])),
  ...(budget
    ? ['inputs.weather', 'inputs.weather1', 'inputs.weather2', `charts.${budget.id}.name`]
    : []),
];
