/** A game's sequence of play, from its sequence.yaml. */
import { SIDES } from '../rules/sequence/formations.ts';
import { isLoop } from '../rules/sequence/phases.ts';
import type { Phase, Step } from '../rules/sequence/types.ts';
import { under, type Complain } from './files/faults.ts';
import type { Folder } from './files/folder.ts';
import { readYaml } from './files/yaml.ts';
import type { GameData } from './game.ts';
import type { ComponentRule, Game } from './model.ts';
import { compileExample, type TurnExample } from './sequence/example.ts';
import { compilePhases } from './sequence/phases.ts';
import { sequenceSchema } from './sequence/schema.ts';

export interface Sequence {
  /** The page on which every phase and step has its anchor. */
  page: string;
  phases: Phase[];
  /** The steps of all phases, in order. */
  steps: Step[];
  formations: number;
  example?: TurnExample;
}

function sourceOf(folder: Folder, { id, file }: GameData, page: string): string {
  const path = `games/${id}/${file.data.original}/${page}.mdx`;
  return (folder.has(path) && folder.text(path)) || '';
}

/** Search and the tracker link to every step, so the page has to hold them all. */
function checkPage(folder: Folder, game: GameData, sequence: Sequence, complain: Complain): void {
  const source = sourceOf(folder, game, sequence.page);
  for (const { number, anchor } of sequence.phases) {
    const hasSteps = new RegExp(`<Steps\\s+phase=["']${number}["']`).test(source);
    if (hasSteps && source.includes(`{#${anchor}}`)) continue;
    complain(
      ['page'],
      `The page "${sequence.page}" does not hold phase ${number}.`,
      `Give it a heading that ends in {#${anchor}}, and then <Steps phase="${number}" />.`,
    );
  }
}

export function readSequence(folder: Folder, game: GameData): Sequence | undefined {
  const path = `games/${game.id}/sequence.yaml`;
  const file = folder.has(path) ? readYaml(folder, path, sequenceSchema) : undefined;
  if (!file) return undefined;
  const { data, complain } = file;
  const faultsBefore = folder.faults.length;
  const phases = compilePhases(data.phases, game.notes, under(complain, 'phases'));
  const playable = folder.faults.length === faultsBefore;
  const sequence = {
    page: data.page,
    phases,
    steps: phases.flatMap(({ steps }) => steps),
    formations: data.formations,
    example:
      data.example && playable
        ? compileExample(data.example, phases, game.notes, under(complain, 'example'))
        : undefined,
  };
  checkPage(folder, game, sequence, complain);
  const tracker = data.example?.tracker;
  if (tracker && !sourceOf(folder, game, tracker).includes('<Tracker'))
    complain(
      ['example', 'tracker'],
      `The page "${tracker}" has no tracker.`,
      'Put <Tracker /> on it.',
    );
  return sequence;
}

const titled = (key: string): string[] => [`${key}.title`, `${key}.text`];

/** The keys that each language has to give. */
export const sequenceStrings = ({ sequence }: Game): string[] => [
  ...(sequence?.phases ?? []).flatMap(({ anchor, optional, steps }) => [
    `phases.${anchor}.title`,
    ...(optional ? [`phases.${anchor}.question`] : []),
    ...steps.flatMap((step) => titled(`steps.${step.anchor}`)),
  ]),
  ...(sequence?.example?.moments ?? []).flatMap(({ id }) => titled(`turnExample.moments.${id}`)),
  ...SIDES.flatMap((side) =>
    Array.from(
      { length: sequence?.example?.formations[side] ?? 0 },
      (_, at) => `turnExample.formations.${side}.${at}`,
    ),
  ),
];

const phaseOf = ({ sequence }: Game, number: string): Phase | undefined =>
  sequence?.phases.find((phase) => phase.number === number);

const numbersOf = (phases: Phase[] = []): string[] => phases.map(({ number }) => number);

export const sequenceComponents: Record<string, ComponentRule> = {
  Steps: {
    prop: { name: 'phase', choices: ({ sequence }) => numbersOf(sequence?.phases) },
    anchors: (game, number) =>
      (phaseOf(game, number)?.steps ?? [])
        .filter((step) => step.number !== number)
        .map(({ anchor }) => anchor),
  },
  Flow: {
    prop: {
      name: 'phase',
      choices: ({ sequence }) => numbersOf(sequence?.phases.filter(isLoop)),
    },
  },
  TurnOutline: {},
  Tracker: {},
  TurnExample: {
    anchors: ({ sequence }) => sequence?.example?.moments.map(({ id }) => id) ?? [],
  },
};
