/** Reads "Odds greater than 6:1 are treated as 6:1", and the like for rolls, which settle an end. */
import { parseBand, parseRatio } from '../../tables/header.ts';
import type { End } from '../../tables/types.ts';
import { meaningsOf } from '../axis/header.ts';
import { ENDS, type ChartAxis } from '../types.ts';
import { says } from '../words.ts';

const FIGURE = /[+-]?\d[\d.,]{0,4} ?[:/-] ?\d+(?:[.,]\d+)?|[+-]?\d+/g;

const valueOf = (ratio?: [number, number]): number => (ratio ? ratio[0] / ratio[1] : NaN);

function endIn(sentence: string, { kind, headers }: ChartAxis): End | undefined {
  const figures = (sentence.match(FIGURE) ?? []).map((text) =>
    kind === 'odds' ? valueOf(meaningsOf(text).ratio) : Number(text),
  );
  const [from = NaN, to] = figures;
  if (figures.length !== 2 || !says('treated', sentence) || says('not', sentence)) return undefined;
  return ENDS.find((end) => {
    const header = headers.at(end === 'below' ? 0 : -1) ?? '';
    const last =
      parseBand(header)?.[end === 'below' ? 'min' : 'max'] ?? valueOf(parseRatio(header));
    const isBeyond = end === 'below' ? from <= last : from >= last;
    return to === last && isBeyond && says(end === 'below' ? 'lower' : 'higher', sentence);
  });
}

/** The ends past which the last header serves, and all that was about something else. */
export function readEnds(
  lines: string[],
  axis: ChartAxis,
  isRoll: boolean,
): { ends: End[]; unread: string[] } {
  const ends = new Set<End>();
  const unread = lines.flatMap((line) => {
    const rest = line.split(/(?<=[.;]) /).filter((sentence) => {
      const end =
        (axis.kind === 'odds' || says('dice', sentence) === isRoll) && endIn(sentence, axis);
      return !(end && ends.add(end));
    });
    return rest.length > 0 ? rest.join(' ') : [];
  });
  return { ends: [...ends], unread };
}
