/** Where a step leaves each counter, and the lines that show what it did. */
import type { BoardView, LineView, PieceView, Point } from '../../../ui/board/view.ts';
import { centreOf, closeUp, hexDistance, isLarge, outlineOf } from '../board/shapes.ts';
import { PINNED } from './activation.ts';
import {
  defenceShown,
  describeCounters,
  describeHappening,
  describeLosses,
  figuresShown,
} from './describe.ts';
import { markerName, nameOnCounter, shortName, type Scene } from './names.ts';
import { rollsOf } from './play.ts';
import {
  counterOf,
  sidesOf,
  unitOf,
  type Counter,
  type Frame,
  type Happening,
  type Script,
  type Shot,
} from './types.ts';

/** From the place's centre. A stack leaves in view the name of each that has a plate, or else its figures. */
function offsetOf({ layout, activation }: Script, at: number, count: number): Point {
  if (layout.shape === 'picture') {
    // Rows grow upwards, and so leave the place's name in view.
    const across = count > 4 || count === 3 ? 3 : 2;
    const row = Math.floor(at / across);
    const inRow = Math.min(across, count - row * across);
    return [((at % across) - (inRow - 1) / 2) * 49, row * -55];
  }
  const lift = (at - (count - 1) / 2) * Math.min(1, 2 / (count - 1));
  return activation ? [lift * 10, lift * 13] : [lift * -6, lift * -11.5];
}

function viewPieces(scene: Scene, counters: Counter[], pointed: string[]): PieceView[] {
  const { id: example, t, script } = scene;
  const sides = sidesOf(script.units);
  const isPicture = script.layout.shape === 'picture';
  // One that is lost makes room for those that take its place.
  const isSmall = ({ id, place, removed }: Counter): boolean =>
    !!unitOf(script, id).small ||
    (!!removed &&
      counters.some(
        (other) =>
          other.place === place &&
          !other.removed &&
          unitOf(script, other.id).side !== unitOf(script, id).side &&
          !unitOf(script, other.id).small,
      ));
  return counters.map((counter) => {
    const { id, place = '', face, markers, removed } = counter;
    const { side, art, colour, ink, defence } = unitOf(script, id);
    const small = isSmall(counter) || undefined;
    const here = counters.filter((other) => other.place === place);
    const alike = here.filter((other) => isPicture || isSmall(other) === !!small);
    const height = alike.indexOf(counter);
    const isBeside = small && alike.length < here.length;
    const [right, down] = isBeside
      ? [height % 2 ? -29 : 29, Math.floor(height / 2) * 34 - 24]
      : offsetOf(script, height, alike.length);
    const [x, y] = centreOf(script.layout, place);
    const hasPlate = side && defence !== undefined;
    return {
      ...{ id, place, art, colour, ink },
      at: [Math.round(x + right), Math.round(y + down)],
      name: nameOnCounter(scene, id),
      team: side ? sides.indexOf(side) : undefined,
      tag: hasPlate ? t(`examples.${example}.sides.${side}.tag`) : undefined,
      plate: hasPlate ? String(defenceShown(scene, counter) ?? '?') : undefined,
      figures: (!hasPlate && figuresShown(scene, counter)) || undefined,
      markers: markers
        .filter((marker) => marker !== PINNED)
        .map((marker) => shortName(scene, marker, markerName(scene, marker))),
      // A stack has to stay inside its hex.
      scale: small ? 0.7 : alike[1] && !isPicture && !script.activation ? 0.86 : undefined,
      isUnder: (!isPicture && height < alike.length - 1) || undefined,
      isReduced: face > 0 || undefined,
      isPinned: markers.includes(PINNED) || undefined,
      isPointed: pointed.includes(id) || undefined,
      isGone: removed,
    };
  });
}

/** The hexes that a lone firer is known to reach. */
function reachOf({ script }: Scene, [first, ...others]: Shot[]): string[] {
  if (!first || others.some(({ unit }) => unit !== first.unit)) return [];
  const { min, max } = unitOf(script, first.unit).reach ?? {};
  if (min === undefined || min !== max) return [];
  const { layout } = script;
  return Object.keys(layout.places).filter((hex) => hexDistance(layout, first.from, hex) <= min);
}

function placesIn(happening: Happening, placeOf: (spot: string) => string): string[] {
  const { kind } = happening;
  if (kind === 'move') return [happening.from ?? '', ...happening.to];
  if (kind === 'point') return [...happening.at, happening.from ?? ''].map(placeOf);
  if (kind === 'shot') return [happening.from, happening.to];
  if (kind === 'combat')
    return [...happening.attackers, ...happening.defenders].map(({ place = '' }) => place);
  return 'counter' in happening ? [happening.counter.place ?? ''] : [];
}

const distinct = <Item>(items: Item[]): Item[] => [
  ...new Map(items.map((item) => [JSON.stringify(item), item])).values(),
];

export function viewBoard(scene: Scene, frame: Frame, show?: string[]): BoardView {
  const { script } = scene;
  const { layout } = script;
  const { counters, happenings } = frame;
  const isUnit = (spot: string): boolean => !!unitOf(script, spot);
  const placeOf = (spot: string): string =>
    isUnit(spot) ? (counterOf(counters, spot).place ?? '') : spot;
  const shots = rollsOf(frame)
    .filter((roll) => roll.kind === 'shot')
    .filter(({ obstacle }) => !obstacle || obstacle === 'out-of-range');
  const points = happenings.filter((happening) => happening.kind === 'point');
  const pointed = points.flatMap(({ at }) => at);
  const isTarget = ({ id }: Counter): number => Number(shots.some(({ at }) => at === id));
  const leaves = ({ id }: Counter): boolean =>
    happenings.some((each) => each.kind === 'remove' && each.counter.id === id);
  // A target lies on top of its stack, and a counter stays for the step that takes it off.
  const heightOf = (counter: Counter): number =>
    isTarget(counter) + 2 * Number(!!unitOf(script, counter.id).small);
  const standing = counters
    .filter(
      (counter) => counter.place && (!counter.removed || isTarget(counter) || leaves(counter)),
    )
    .sort((one, other) => heightOf(one) - heightOf(other));
  const pieces = viewPieces(scene, standing, pointed);
  /** On a picture, counters spread out. A line then joins the two that are nearest. */
  function lineOf(from = '', to = '', state: LineView['state'], range?: number): LineView[] {
    const endsAt = (place: string): Point[] => {
      const own = pieces.filter((piece) => layout.shape === 'picture' && piece.place === place);
      return own[0] ? own.map(({ at }) => at) : [centreOf(layout, place)];
    };
    const lines = endsAt(from).flatMap((one) =>
      endsAt(to).map((other) => ({ from: one, to: other, state, range })),
    );
    const lengthOf = (line: LineView): number =>
      Math.hypot(line.to[0] - line.from[0], line.to[1] - line.from[1]);
    return from === to
      ? []
      : lines.sort((one, other) => lengthOf(one) - lengthOf(other)).slice(0, 1);
  }
  const scenes = happenings.flatMap((each) => placesIn(each, placeOf)).filter(Boolean);
  const busy = scenes[0] ? scenes : standing.map(({ place = '' }) => place);
  const near = isLarge(layout) && busy[0] ? closeUp(layout, busy) : layout.box;
  const close = show?.map(placeOf).filter(Boolean);

  return {
    box: close?.[0] ? closeUp(layout, close) : undefined,
    near: near[2] < layout.box[2] ? near : undefined,
    pieces,
    lines: distinct([
      ...shots.flatMap(({ from, to, range, obstacle, answer }) =>
        lineOf(from, to, obstacle ? 'barred' : answer ? 'rolled' : 'aimed', range),
      ),
      ...rollsOf(frame).flatMap((roll) =>
        roll.kind === 'combat'
          ? roll.attackers.flatMap((one) =>
              roll.defenders.flatMap((other) =>
                lineOf(one.place, other.place, roll.answer.result ? 'rolled' : 'aimed'),
              ),
            )
          : [],
      ),
      ...points.flatMap(({ from, at }) =>
        from ? at.flatMap((spot) => lineOf(placeOf(from), placeOf(spot), 'points')) : [],
      ),
    ]),
    tracks: distinct(
      happenings
        .filter((happening) => happening.kind === 'move')
        .map(({ from, to }) => [...(from ? [from] : []), ...to])
        .filter((way) => way.length > 1)
        .map((way) => way.map((place) => centreOf(layout, place))),
    ),
    reach: outlineOf(layout, reachOf(scene, shots)),
    pointed: outlineOf(layout, distinct(pointed.filter((spot) => !isUnit(spot)))),
    words: [
      ...describeCounters(scene, frame),
      ...happenings.flatMap((each) =>
        each.kind === 'point' || (each.kind === 'move' && !script.activation)
          ? describeHappening(scene, each)
          : [],
      ),
    ],
    losses: script.activation && describeLosses(scene, frame),
  };
}
