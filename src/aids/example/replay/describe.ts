/** A replay in words: the board's text equivalent, and what happened in a step. */
import { hasHexes, hexDistance } from '../board/shapes.ts';
import { faceOf } from './combat.ts';
import { flippedName, markerName, placeName, sideName, unitName, type Scene } from './names.ts';
import { lossesOf } from './play.ts';
import { findDefence } from './shot.ts';
import {
  unitOf,
  type Combat,
  type Counter,
  type Frame,
  type Happening,
  type Shot,
} from './types.ts';

/** The green number, unless it is lost. A stand-in is not printed on a counter. */
export function defenceShown(scene: Scene, { id, face }: Counter): number | undefined {
  const { defence, defenceLost } = findDefence(scene, id, face > 0);
  return defenceLost ? undefined : defence;
}

export function figuresShown({ script }: Scene, counter: Counter): string {
  const face = faceOf(script, counter);
  return typeof face === 'string' ? face : Object.values(face).join('-');
}

const stateOf = (scene: Scene, { face, markers }: Counter): string[] => [
  ...(face > 0 ? [flippedName(scene)] : []),
  ...markers.map((marker) => markerName(scene, marker)),
];

/** What the rules of activation ask about a unit. */
function underFire(scene: Scene, counter: Counter, counters: Counter[]): string[] {
  const { t, script } = scene;
  const { side } = unitOf(script, counter.id);
  const defence = defenceShown(scene, counter);
  return [
    t(defence === undefined ? 'replay.map.noDefence' : 'replay.map.defence', { defence }),
    ...stateOf(scene, counter),
    ...counters
      .filter((other) => !other.removed && unitOf(script, other.id).side !== side)
      .map((other) =>
        t('replay.map.range', {
          unit: unitName(scene, other.id),
          range: hexDistance(script.layout, counter.place ?? '', other.place ?? ''),
        }),
      ),
  ];
}

export function describeCounters(scene: Scene, { counters }: Frame): string[] {
  const { t, script } = scene;
  const { layout } = script;
  return counters.flatMap((counter) => {
    const { id, place, removed } = counter;
    if (!place) return [];
    const { side } = unitOf(script, id);
    const hex = placeName(scene, place);
    const facts = removed
      ? [t(script.activation ? 'replay.map.eliminated' : 'replay.map.removed')]
      : [
          layout.shape === 'picture'
            ? hex
            : t(`replay.map.${hasHexes(layout) ? 'hex' : 'square'}`, { hex }),
          figuresShown(scene, counter),
          ...(script.activation ? underFire(scene, counter, counters) : stateOf(scene, counter)),
        ];
    const whose = side ? ` (${sideName(scene, side)})` : '';
    return `${unitName(scene, id)}${whose}: ${facts.filter(Boolean).join(', ')}.`;
  });
}

export const describeLosses = (scene: Scene, frame: Frame): string =>
  scene.t('replay.losses', {
    losses: [...lossesOf(scene.script, frame)]
      .map(([side, lost]) => `${sideName(scene, side)} ${lost}`)
      .join(' · '),
  });

export function describeHappening(
  scene: Scene,
  happening: Exclude<Happening, Shot | Combat>,
): string {
  const { t, script } = scene;
  const nameOf = (spot: string): string =>
    unitOf(script, spot) ? unitName(scene, spot) : placeName(scene, spot);
  switch (happening.kind) {
    case 'activate': {
      const begins = t('replay.activate', { side: sideName(scene, happening.side) });
      return happening.unpinned ? `${begins} ${t('replay.unpin')}` : begins;
    }
    case 'point': {
      const at = happening.at.map(nameOf).join(', ');
      return t('replay.point', { at: happening.from ? `${nameOf(happening.from)} → ${at}` : at });
    }
    case 'move': {
      const hex = happening.to.map((place) => placeName(scene, place)).join(' → ');
      return t('replay.move', { unit: unitName(scene, happening.unit), hex });
    }
    case 'stay':
      return t(`replay.stay.${happening.why}`, { unit: unitName(scene, happening.unit) });
    case 'unfired': {
      const { target, obstacle } = happening;
      const state = target.removed ? t('replay.map.eliminated') : stateOf(scene, target).join(', ');
      const names = { unit: nameOf(happening.unit), target: nameOf(target.id), state };
      return ['unfired', `obstacles.${obstacle}`, ...(state ? ['unchanged'] : [])]
        .map((key) => t(`replay.${key}`, names))
        .join(' ');
    }
    default: {
      const { kind, counter, marker } = happening;
      return t(`replay.${kind}`, {
        unit: unitName(scene, counter.id),
        marker: marker && markerName(scene, marker),
        figures: figuresShown(scene, counter),
      });
    }
  }
}
