import type { Game } from '../../core/book/model.ts';

type Colour = number[];

function luminance(colour: Colour): number {
  const [red = 0, green = 0, blue = 0] = colour.map((part) =>
    part <= 10 ? part / 3294 : ((part / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function adjusted(
  colour: Colour,
  step: (part: number) => number,
  done: (light: number) => boolean,
): string {
  let now = colour;
  while (!done(luminance(now))) now = now.map(step);
  return `#${now.map((part) => Math.round(part).toString(16).padStart(2, '0')).join('')}`;
}

/** Any colour that an author picks is darkened for paper and lightened for the dark theme until it reads well. */
export function accentStyle({ id, file }: Game): string {
  const colour = [1, 3, 5].map((at) => parseInt(file.data.accent.slice(at, at + 2), 16));
  const onPaper = adjusted(
    colour,
    (part) => part * 0.96,
    (light) => light <= 0.105,
  );
  const onDark = adjusted(
    colour,
    (part) => Math.min(255, part * 1.03 + 3),
    (light) => light >= 0.4,
  );
  return `[data-game="${id}"]{--on-paper:${onPaper};--on-dark:${onDark}}`;
}
