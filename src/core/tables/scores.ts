/** Dice that are counted by what they show, and that a player may enter by that alone. */
import type { Translator } from '../i18n/translator.ts';
import { groupBy } from '../maps.ts';
import { facesOf, readFace } from './dice.ts';
import type { Score, Throw } from './trace.ts';
import type { Dice } from './types.ts';

/** A die that was entered only as "one of these faces" is this, plus a bit for each of them. */
const COUNTED = 1000;

export const isCounted = (entered: number): boolean => entered > COUNTED;

/** Larger dice are entered by their faces. */
export const MOST_COUNTED_FACES = 20;

export const oneOf = ({ min }: Dice, faces: number[]): number =>
  faces.length === 1
    ? (faces[0] ?? 0)
    : faces.reduce((bits, face) => bits + 2 ** (face - min), COUNTED);

/** The faces that an entered die may have shown. None, if it is no die of this kind. */
export function facesIn(dice: Dice, entered: unknown): number[] {
  const face = readFace(dice, entered);
  if (face !== undefined) return [face];
  const faces = facesOf(dice).filter(
    (each) => ((Number(entered) - COUNTED) >> (each - dice.min)) & 1,
  );
  return oneOf(dice, faces) === entered && faces.length > 1 ? faces : [];
}

/** Faces that add more come first, so that none is told of under a lesser count. Then by the count that they add to. */
function rankOf(score: Score = {}): number {
  const adds = Object.values(score);
  return adds.findIndex(Boolean) - (adds.length + 1) * adds.reduce((sum, each) => sum + each, 0);
}

/** The faces that count alike, those that count for nothing last. Without scores, each is alone. */
export function alikeFaces({ dice, scores }: Pick<Throw, 'dice' | 'scores'>): number[][] {
  const scoreOf = (face = 0): Score | undefined => scores?.[face - dice.min];
  const groups = groupBy(facesOf(dice), (face) => JSON.stringify(scoreOf(face) ?? face));
  return [...groups.values()].sort(
    ([one], [other]) => rankOf(scoreOf(one)) - rankOf(scoreOf(other)),
  );
}

/** As in "1–3, 6", or the names of their symbols. */
export function facesLabel(t: Translator, { min, symbols }: Dice, faces: number[]): string {
  if (symbols)
    return [...new Set(faces.map((face) => t(`faces.${symbols[face - min]}`)))].join(', ');
  return faces
    .filter((face) => !faces.includes(face - 1))
    .map((first) => {
      const last = faces.find((face) => face >= first && !faces.includes(face + 1));
      return last === first ? first : `${first}–${last}`;
    })
    .join(', ');
}

/** As in "6, 4, 1", or "3 × 1–3; 2 × 4–6" for dice that were counted. */
export function enteredLabel(t: Translator, dice: Dice, entered: number[]): string {
  const labels = entered.map((each) => facesLabel(t, dice, facesIn(dice, each)) || '?');
  return entered.length <= 6 && !entered.some(isCounted)
    ? labels.join(', ')
    : [...groupBy(labels, String)]
        .map(([label, { length }]) => `${length} × [${label}]`)
        .join(', ');
}

/** What counted dice came to, as in "Hits 3, Flags 1". */
export const scoredLabel = (
  t: Translator,
  { dice, scores = [] }: Throw,
  entered: number[],
): string =>
  Object.keys(scores[0] ?? {})
    .map((id) => {
      const adds = entered.map(
        (die) => scores[(facesIn(dice, die)[0] ?? NaN) - dice.min]?.[id] ?? 0,
      );
      return `${t(`values.${id}`)}\u00a0${adds.reduce((sum, each) => sum + each, 0)}`;
    })
    .join(', ');
