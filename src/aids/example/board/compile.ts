/** Checks a board, and finds the places and pictures that an example names. */
import { imageMeta } from 'image-meta';
import { under, type Complain } from '../../../core/files/faults.ts';
import type { Folder } from '../../../core/files/folder.ts';
import { expectKnown, suggest } from '../../../core/files/suggest.ts';
import { pictureAt } from '../../../load/page/pictures.ts';
import type { Point } from '../../../ui/board/view.ts';
import { layOutGrid } from './grid.ts';
import type { MapSource } from './schema.ts';
import { ACROSS, centreOf, hasHexes, type Layout } from './shapes.ts';
import { EDGES, ROUTES, TERRAIN } from './terrain.ts';

const GROUPS = { terrain: TERRAIN, edges: EDGES, routes: ROUTES };

export interface Feature {
  group: keyof typeof GROUPS;
  kind: string;
  /** The kind that it is drawn as. */
  like: string;
  /** Each is one place, the two beside an edge, or those along a route. */
  runs: string[][];
}

export interface Board {
  layout: Layout;
  /** Its path in the content folder. */
  picture?: string;
  features: Feature[];
  /** The place that each name is for. */
  names: Map<string, string>;
  hasLabels: boolean;
  standing?: 'invented' | 'reconstructed';
}

export interface BoardScope {
  folder: Folder;
  /** The game's folder. */
  from: string;
  complain: Complain;
}

/** Its path and its size as it is shown, if it can be read. */
export function findPicture(
  { folder, from, complain }: BoardScope,
  typed: string,
): { path: string; size: Point } | undefined {
  const mend = `Put it in ${from}/pictures/, and write picture: pictures/ and then its name.`;
  const path = pictureAt(folder, typed, { from, inside: 'games/', mend }, complain);
  if (!path) return undefined;
  try {
    const { width, height, orientation = 1 } = imageMeta(folder.files.get(path)?.read() as never);
    // A photograph may be stored on its side.
    if (width > 0 && height > 0)
      return { path, size: orientation > 4 ? [height, width] : [width, height] };
  } catch {
    // Reported below, like one with no size.
  }
  return void complain([], `The size of "${typed}" cannot be read.`, 'Save it again as a PNG.');
}

const COUNTER = 46;
/** So many counters fit across a picture, unless its author says otherwise. */
const COUNTERS_ACROSS = 8;

function layOutPicture(map: MapSource, [width, height]: Point, complain: Complain): Layout {
  const pixels = (measure: number | string, whole: number): number =>
    typeof measure === 'number' ? measure : (parseFloat(measure) * whole) / 100;
  const scale = COUNTER / (pixels(map.counter ?? 0, width) || width / COUNTERS_ACROSS);
  const scaled = (point: Point): Point => point.map((each) => Math.round(each * scale)) as Point;
  const places = Object.entries(map.places).map(([name, given]): [string, Point] => {
    const [x, y] =
      typeof given === 'string' ? [NaN, NaN] : [pixels(given[0], width), pixels(given[1], height)];
    if (!(x <= width && y <= height))
      complain(
        ['places', name],
        `"${name}" is not on the picture, which is ${width} by ${height} pixels.`,
        'Say how far across and down it is, as in [120, 80] or [40%, 25%].',
      );
    return [name, scaled([x, y])];
  });
  const box: Layout['box'] = [0, 0, ...scaled([width, height])];
  return { shape: 'picture', box, places: Object.fromEntries(places) };
}

/** A number is found without the zeros that YAML drops, and any name in either case. */
export function findPlace(
  { layout, names }: Pick<Board, 'layout' | 'names'>,
  typed: string,
  complain: Complain,
): string | undefined {
  const isIt = (known: string): boolean =>
    known.toLowerCase() === typed.toLowerCase() || Number(known) === Number(typed || NaN);
  const places = Object.keys(layout.places);
  const found = places.find(isIt) ?? names.get([...names.keys()].find(isIt) ?? '');
  if (found) return found;
  if (layout.shape === 'picture' || !/\d/.test(typed))
    complain([], `There is no place "${typed}".`, suggest(typed, [...names.keys()]));
  else
    complain(
      [],
      `The ${hasHexes(layout) ? 'hex' : 'square'} ${typed} is off the map.`,
      'Choose another, or make the map larger.',
    );
  return undefined;
}

function checkRun(layout: Layout, { group }: Feature, run: string[], complain: Complain): void {
  const [fewest, most] = { terrain: [1, 1], edges: [2, 2], routes: [2, Infinity] }[group] as Point;
  const sample = Object.keys(layout.places).slice(0, fewest).join('/');
  if (run.length < fewest || run.length > most)
    return complain(
      [],
      `"${run.join('/')}" is not one of the ${group}.`,
      `Write each as ${sample}.`,
    );
  if (layout.shape === 'picture') return;
  const reach = ACROSS * (layout.shape === 'squares' && group === 'routes' ? 1.5 : 1.1);
  for (const [at, place] of run.slice(1).entries()) {
    const [[x, y], [farX, farY]] = [centreOf(layout, run[at]), centreOf(layout, place)];
    if (place === run[at] || Math.hypot(farX - x, farY - y) > reach)
      complain(
        [],
        `${run[at]} and ${place} do not touch.`,
        hasHexes(layout)
          ? 'Name each hex on the way. If these touch on your map, check its "shape", "first" and "shifted".'
          : 'Name each square on the way.',
      );
  }
}

function readFeatures(map: MapSource, board: Board, complain: Complain): Feature[] {
  return (Object.keys(GROUPS) as Feature['group'][]).flatMap((group) =>
    Object.entries(map[group]).flatMap(([kind, { like = kind, at }]) => {
      const here = under(complain, group, kind);
      if (board.layout.shape === 'picture' && group !== 'routes') {
        here([], `A picture has no ${group} but what it shows.`, 'Draw it on the picture.');
        return [];
      }
      const withHint: Complain = (path, found, mend) =>
        here(path, found, `${mend} For a kind of your own, write ${kind}: { like: …, at: […] }.`);
      if (!expectKnown(withHint, 'drawing of', like, Object.keys(GROUPS[group]))) return [];
      const feature: Feature = { group, kind, like, runs: [] };
      for (const typed of at) {
        const run = typed.split('/').map((each) => findPlace(board, each.trim(), here));
        if (!run.every((each) => each !== undefined)) continue;
        checkRun(board.layout, feature, run, here);
        feature.runs.push(run);
      }
      return feature;
    }),
  );
}

export function compileBoard(map: MapSource, scope: BoardScope): Board | undefined {
  const { complain } = scope;
  const gridKey = (['shape', 'from', 'to', 'columns', 'rows'] as const).find((key) => map[key]);
  if (map.picture && gridKey)
    return void complain(
      [gridKey],
      'A map is either a picture or a grid.',
      'Remove one. On a picture, name each hex that you need under "places".',
    );
  const picture = map.picture
    ? findPicture({ ...scope, complain: under(complain, 'picture') }, map.picture)
    : undefined;
  const layout = map.picture
    ? picture && layOutPicture(map, picture.size, complain)
    : layOutGrid(map, complain);
  if (!layout) return undefined;

  const board: Board = {
    ...{ layout, picture: picture?.path, features: [], names: new Map() },
    hasLabels: map.labels ?? !picture,
    standing: map.invented ? 'invented' : map.note ? 'reconstructed' : undefined,
  };
  for (const [name, at] of Object.entries(map.places)) {
    const place = picture ? name : findPlace(board, String(at), under(complain, 'places', name));
    if (place) board.names.set(name, place);
  }
  return { ...board, features: readFeatures(map, board, complain) };
}
