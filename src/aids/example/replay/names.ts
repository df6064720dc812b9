/** What a replay's units, sides and places are called. */
import type { Translator } from '../../../core/i18n/translator.ts';
import type { Note } from '../../../core/tables/types.ts';
import { unitOf, type Setting } from './types.ts';

/** What every part of a replay draws on. */
export interface Scene extends Setting {
  /** The example's id. */
  id: string;
  t: Translator;
  /** Has a table's own strings as well. */
  ofTable: (id: string) => Translator;
  /** The notes that the example may show. */
  notes: Note[];
}

export const stepAnchor = (step: string): string => `step-${step}`;

export const sideKey = (example: string, side: string): string =>
  `examples.${example}.sides.${side}.name`;

/** A place's name in lower case is an id, which each language puts into words. Any other is shown as it is typed. */
export const isWorded = (name: string): boolean => /^[a-z][a-z\d-]*$/.test(name);

const ownOr = ({ t, id }: Scene, key: string, otherwise: string): string =>
  t.has(`examples.${id}.${key}`) ? t(`examples.${id}.${key}`) : otherwise;

export const unitName = (scene: Scene, unit: string): string =>
  ownOr(scene, `units.${unit}`, unitOf(scene.script, unit).name ?? unit);

export const sideName = (scene: Scene, side: string): string =>
  ownOr(
    scene,
    `sides.${side}.name`,
    scene.t(scene.t.has(`sides.${side}`) ? `sides.${side}` : `inputs.side.options.${side}`),
  );

export const markerName = (scene: Scene, marker: string): string =>
  ownOr(scene, `markers.${marker}`, scene.t(`replay.map.${marker}`));

export const flippedName = (scene: Scene): string =>
  ownOr(scene, 'flipped', scene.t(`replay.map.${scene.script.activation ? 'spent' : 'reduced'}`));

/** What fits on a counter. */
export const shortName = (scene: Scene, id: string, name: string): string =>
  ownOr(scene, `short.${id}`, name);

export const nameOnCounter = (scene: Scene, unit: string): string =>
  shortName(scene, unit, unitName(scene, unit));

export const givenName = (scene: Scene, name: string): string =>
  ownOr(scene, `places.${name}`, name);

/** As in "0304 (Ligny)". */
export function placeName(scene: Scene, place: string): string {
  const { names, layout } = scene.script;
  const name = Object.hasOwn(names, place) && givenName(scene, names[place] ?? '');
  return layout.shape === 'picture' ? name || place : name ? `${place} (${name})` : place;
}
