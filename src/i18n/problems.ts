import type { Problem } from '../rules/trace.ts';
import type { Translator } from './translator.ts';

export const explainProblem = (t: Translator, { kind, min, max }: Problem): string =>
  t(`problems.${kind}`, { min, max });
