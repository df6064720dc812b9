/** A replay in words: the map's text equivalent, and what happened in a step. */
import { explainOrders } from '../../../core/tables/sentences/answer.ts';
import { needsText } from '../../../core/tables/sentences/needs.ts';
import { explain } from '../../../core/tables/sentences/explain.ts';
import { codeLabel } from '../../../core/tables/sentences/labels.ts';
import { hexDistance } from './hex.ts';
import { lossesOf } from './play.ts';
import { findDefence, inputsOf, unitOf } from './shot.ts';
import type { Counter, Frame, Happening, Shot } from './types.ts';
import { sideName, unitName, type Scene } from './view.ts';

/** The green number, unless it is lost. A stand-in is not printed on a counter. */
export function defenceShown(scene: Scene, { id, spent }: Counter): number | undefined {
  const { defence, defenceLost } = findDefence(scene, id, spent);
  return defenceLost ? undefined : defence;
}

export function describeCounters(scene: Scene, { counters }: Frame): string[] {
  const { t, script } = scene;
  return counters.map((counter) => {
    const { id, hex, spent, pinned, eliminated } = counter;
    const { side } = unitOf(script, id);
    const defence = defenceShown(scene, counter);
    const ranges = counters
      .filter((other) => !other.eliminated && unitOf(script, other.id).side !== side)
      .map((other) =>
        t('replay.map.range', {
          unit: unitName(scene, other.id),
          range: hexDistance(hex, other.hex),
        }),
      );
    const facts = eliminated
      ? [t('replay.map.eliminated')]
      : [
          t('replay.map.hex', { hex }),
          t(defence === undefined ? 'replay.map.noDefence' : 'replay.map.defence', { defence }),
          spent && t('replay.map.spent'),
          pinned && t('replay.map.pinned'),
          ...ranges,
        ];
    return `${unitName(scene, id)} (${sideName(scene, side)}): ${facts.filter(Boolean).join(', ')}.`;
  });
}

export const describeLosses = (scene: Scene, frame: Frame): string =>
  scene.t('replay.losses', {
    losses: [...lossesOf(scene.script, frame)]
      .map(([side, lost]) => `${sideName(scene, side)} ${lost}`)
      .join(' · '),
  });

export function describeMove(scene: Scene, happening: Exclude<Happening, Shot>): string {
  const { t } = scene;
  if (happening.kind === 'activate') {
    const begins = t('replay.activate', { side: sideName(scene, happening.side) });
    return happening.unpinned ? `${begins} ${t('replay.unpin')}` : begins;
  }
  const unit = unitName(scene, happening.unit);
  if (happening.kind === 'unfired') {
    const { target: counter, obstacle } = happening;
    const state = (counter.eliminated ? (['eliminated'] as const) : (['spent', 'pinned'] as const))
      .filter((effect) => counter[effect])
      .map((effect) => t(`replay.map.${effect}`))
      .join(', ');
    const names = { unit, target: unitName(scene, counter.id), state };
    return ['unfired', `obstacles.${obstacle}`, ...(state ? ['unchanged'] : [])]
      .map((key) => t(`replay.${key}`, names))
      .join(' ');
  }
  return happening.kind === 'move'
    ? t('replay.move', { unit, hex: happening.to })
    : t(`replay.stay.${happening.why}`, { unit });
}

export function verdictOf({ t }: Scene, { answer, heldAs, obstacle, asks }: Shot): string {
  if (answer) return codeLabel(t, heldAs ?? answer.result ?? '');
  return t(obstacle ? 'replay.noShot' : asks ? 'replay.open' : 'replay.declared');
}

export function reasonFor(scene: Scene, shot: Shot): string {
  const { t, table, script } = scene;
  const { answer, obstacle, asks, heldAs } = shot;
  const units = { unit: unitName(scene, shot.unit), target: unitName(scene, shot.at) };
  if (obstacle) return t(`replay.obstacles.${obstacle}`, units);
  if (asks) return t(`replay.asks.${asks}`, units);
  if (!answer) return shot.defence === undefined ? '' : needsText(t, table, inputsOf(script, shot));
  const lines = explain(t, table, answer)
    .filter(({ kind }) => kind !== 'need')
    .map(({ text }) => text);
  if (heldAs) return lines[0] ?? '';
  const orders = explainOrders(t, table, answer.trace.orders).map(({ text }) => text);
  return [...lines, ...orders].join(' ');
}
