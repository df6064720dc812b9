/** What a page and a language owe to a replay. */
import { idsOf, type ComponentUse, type Game, type Page } from '../../../core/book/model.ts';
import { listOf } from '../../../core/files/faults.ts';
import type { Folder } from '../../../core/files/folder.ts';
import { suggest } from '../../../core/files/suggest.ts';
import type { ReplayExample } from './compile.ts';
import { PINNED } from './activation.ts';
import { isWorded, nameOnCounter, sideKey, stepAnchor, type Scene } from './names.ts';
import { rollsIn } from './types.ts';

export function replayStrings({ id, script, board }: ReplayExample, game: Game): string[] {
  const own = `examples.${id}`;
  const markers = [
    ...script.start.flatMap((counter) => counter.markers),
    ...script.steps.flatMap(({ actions }) =>
      actions.flatMap((action) => ('marker' in action ? action.marker : [])),
    ),
  ];
  const isNamed = (side: string): boolean =>
    !!game.wordings.get(game.original)?.strings.has(`sides.${side}`) ||
    game.tables.some(({ inputs }) =>
      inputs.some(
        (input) => input.id === 'side' && 'options' in input && input.options.includes(side),
      ),
    );
  return [
    ...script.units.flatMap(({ id: unit, name, side, defence }) => [
      ...(name ? [] : [`${own}.units.${unit}`]),
      ...(side && !isNamed(side) ? [sideKey(id, side)] : []),
      ...(side && defence !== undefined ? [`${own}.sides.${side}.tag`] : []),
    ]),
    ...markers.flatMap((each) => (each === PINNED ? [] : `${own}.markers.${each}`)),
    ...[...board.names.keys()].filter(isWorded).map((name) => `${own}.places.${name}`),
    ...board.features.flatMap(({ kind, like }) => (kind === like ? [] : `${own}.terrain.${kind}`)),
  ];
}

/** A counter narrows a name to fit, and past so many letters it cannot be read. */
const MOST_LETTERS = 12;

export function checkShortNames(folder: Folder, game: Game, scene: Scene): void {
  const long = scene.script.units
    .map(({ id }) => id)
    .filter((id) => nameOnCounter(scene, id).length > MOST_LETTERS);
  if (long[0])
    folder.report(
      { file: `games/${game.id}/examples/${scene.id}.yaml` },
      `These units' names are too long to read on a counter: ${listOf(long)}.`,
      `Give each a short one among the strings, as examples.${scene.id}.short.${long[0]}.`,
      'warning',
    );
}

/** Each <Replay> has a <Step> with a heading for each of its steps, and a <Diagram> shows one that there is. */
export function checkReplayPage(folder: Folder, replays: ReplayExample[], page: Page): void {
  const { file, components, headings } = page;
  const fault = (use: ComponentUse, found: string, mend: string): void =>
    folder.report({ file, line: use.line }, found, mend);
  const exampleOf = ({ props }: ComponentUse): ReplayExample | undefined =>
    replays.find(({ id }) => id === props.example);

  const shown: [ComponentUse, ComponentUse[]][] = [];
  for (const use of components) {
    const steps = idsOf(exampleOf(use)?.script.steps ?? []);
    const { step } = use.props;
    if (use.name === 'Diagram' && exampleOf(use) && step !== undefined && !steps.includes(step))
      fault(use, `"${use.props.example}" has no step "${step}".`, suggest(step, steps));
    if (use.name === 'Replay') shown.push([use, []]);
    if (use.name === 'Step' && !shown.at(-1)?.[1].push(use))
      return fault(
        use,
        'This <Step> has no <Replay> around it.',
        'Put the <Step>s inside <Replay example="…">.',
      );
  }

  const taken = new Set<string>();
  for (const [use, steps] of shown) {
    const { id, script } = exampleOf(use) ?? {};
    if (!script) continue;
    if (script.steps.length === 0)
      fault(use, `"${id}" has no steps.`, `Give it some, or write <Diagram example="${id}" />.`);
    // They name places in the page's one address.
    const names = [
      ...script.steps.map((step) => `step "${step.id}"`),
      ...rollsIn(script).flatMap((roll) => (roll.id ? `roll "${roll.id}"` : [])),
    ];
    const shared = names.find((name) => taken.has(name));
    for (const name of names) taken.add(name);
    const astray = script.steps.findIndex(
      (step, at) =>
        steps[at]?.props.id !== step.id || !idsOf(headings).includes(stepAnchor(step.id)),
    );
    const wanted = script.steps[astray]?.id;
    if (shared)
      fault(
        use,
        `Another example on this page has a ${shared} too.`,
        'Give one of them another id.',
      );
    else if (wanted)
      fault(
        steps[astray] ?? use,
        `Step ${astray + 1} of "${id}" is missing or out of place.`,
        `Write <Step id="${wanted}">, with a heading that ends in {#${stepAnchor(wanted)}}.`,
      );
    else
      for (const spare of steps.slice(script.steps.length))
        fault(spare, `"${id}" has no further step "${spare.props.id}".`, 'Remove it.');
  }
}
