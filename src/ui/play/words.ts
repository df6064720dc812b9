import type { PlayRules } from '../../core/play/types.ts';

/** The strings that the state line, Undo and a try-out need. */
export const playStrings = ({ settings, budget }: PlayRules): string[] => [
  'play',
  'field',
  'problems',
  'storage',
  'explain.yes',
  'explain.no',
  ...settings.map(({ id }) => `inputs.${id}`),
  ...(budget
    ? ['inputs.weather', 'inputs.weather1', 'inputs.weather2', `charts.${budget.id}.name`]
    : []),
];
