/** Draws all of a board that no step changes, and says it in words. */
import type { Translator } from '../../../core/i18n/translator.ts';
import type { Ground, Point } from '../../../ui/board/view.ts';
import type { Board, Feature } from './compile.ts';
import { centreOf, outlineOf, type Layout, type Shape } from './shapes.ts';
import { EDGES, ROUTES, TERRAIN } from './terrain.ts';

/** Where a place's signs go. The first ones still show round a counter. */
const SPOTS: Record<Shape, string> = {
  pointed: '0,27 -15,-10 15,10 14,-11 -14,11',
  flat: '-27,0 27,0 -11,-11 11,14 11,-11 -11,14',
  squares: '-15,-10 15,16 15,-10 -15,16',
  picture: '',
};

function edgeBetween(layout: Layout, [one, other]: string[]): string {
  const [[x, y], [farX, farY]] = [centreOf(layout, one), centreOf(layout, other)];
  // Half an edge, as a share of the distance between the centres.
  const half = layout.shape === 'squares' ? 0.5 : 0.29;
  const end = (way: number): Point => [
    Math.round((x + farX) / 2 + way * half * (farY - y)),
    Math.round((y + farY) / 2 - way * half * (farX - x)),
  ];
  return `M${end(1)} ${end(-1)}`;
}

function layersOf({ layout, features }: Board): Ground['layers'] {
  const inGroup = (name: Feature['group']): Feature[] =>
    features.filter(({ group }) => group === name);
  const terrain = inGroup('terrain');
  const cells = layout.shape === 'picture' ? '' : outlineOf(layout, Object.keys(layout.places));
  // Kinds that share a place take its spots in turn.
  const signs = [...new Set(terrain.flatMap(({ runs }) => runs.flat()))].flatMap((place) => {
    const here = terrain.filter(({ runs }) => runs.flat().includes(place));
    return SPOTS[layout.shape]
      .split(' ')
      .map(
        (spot, at) =>
          `M${centreOf(layout, place)}m${spot}${TERRAIN[here[at % here.length]?.like ?? '']?.[1]}`,
      );
  });
  const strokes = (
    name: Feature['group'],
    kinds: typeof EDGES,
    draw: (run: string[]) => string,
  ): Ground['layers'] =>
    inGroup(name).flatMap(({ like, runs }) =>
      (kinds[like] ?? []).map((kind): [string, string] => [kind, runs.map(draw).join('')]),
    );
  const layers: Ground['layers'] = [
    layout.shape === 'picture'
      ? ['veil', `M0 0H${layout.box[2]}V${layout.box[3]}H0z`]
      : ['land', cells],
    ...terrain.map(({ like, runs }): [string, string] => [
      TERRAIN[like]?.[0] ?? '',
      outlineOf(layout, runs.flat()),
    ]),
    ['signs', signs.join('')],
    ['cells', cells],
    ...strokes('edges', EDGES, (run) => edgeBetween(layout, run)),
    ...strokes(
      'routes',
      ROUTES,
      (run) => `M${run.map((each) => centreOf(layout, each)).join(' ')}`,
    ),
  ];
  return layers.filter(([, path]) => path);
}

export interface Naming {
  t: Translator;
  /** The key of the example's own strings. */
  own: string;
  /** A place as words say it, and a name as it is drawn. */
  place: (place: string) => string;
  name: (name: string) => string;
}

function describe({ group, kind, runs }: Feature, { t, own, place }: Naming): string {
  const key = t.has(`${own}.terrain.${kind}`) ? `${own}.terrain.${kind}` : `board.terrain.${kind}`;
  const told = runs.map((run) => {
    const [one, other] = run.map(place);
    return group === 'edges' ? t('board.between', { one, other }) : run.map(place).join(' – ');
  });
  return `${t(key)}: ${told.join(group === 'terrain' ? ', ' : '; ')}.`;
}

export function drawGround(board: Board, naming: Naming): Omit<Ground, 'art' | 'picture'> {
  const { layout, names, features, hasLabels, standing } = board;
  const label = (place: string, text: string, down: number): Ground['names'][number] => {
    const [x, y] = centreOf(layout, place);
    return [x, y + down, text];
  };
  const isGrid = layout.shape !== 'picture';
  return {
    box: layout.box,
    layers: layersOf(board),
    numbers: (isGrid && hasLabels ? Object.keys(layout.places) : []).map((place) =>
      label(place, place, layout.shape === 'pointed' ? -24.5 : -23.7),
    ),
    names: (isGrid || hasLabels ? [...names] : []).map(([name, place]) =>
      label(place, naming.name(name), isGrid ? 30 : 33),
    ),
    caption: standing && naming.t(`replay.${standing}`),
    words: features.map((feature) => describe(feature, naming)),
  };
}
