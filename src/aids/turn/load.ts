/** A game's turn, from its sequence.yaml: its steps, its flow chart, its tracker and its example. */
import {
  DAGGER,
  passageOfNote,
  type ComponentSpec,
  type GameAid,
  type Printable,
} from '../../core/book/aid.ts';
import { idsOf, pageOf, type Game, type Page } from '../../core/book/model.ts';
import { under, type Complain } from '../../core/files/faults.ts';
import type { Folder } from '../../core/files/folder.ts';
import { readYaml } from '../../core/files/yaml.ts';
import type { Translator } from '../../core/i18n/translator.ts';
import { range } from '../../core/maps.ts';
import type { KeyLines } from '../../core/tables/sentences/key.ts';
import type { Note } from '../../core/tables/types.ts';
import type { Aid } from '../../load/aid.ts';
import { compilePhases } from './compile.ts';
import { compileExample } from './example/compile.ts';
import { SIDES } from './play/formations.ts';
import { isLoop } from './play/phases.ts';
import type { Phase } from './play/types.ts';
import { sequenceSchema } from './schema.ts';
import type { Sequence } from './sequence.ts';

/** Search and the tracker link to every step, so the page has to hold them all. */
function checkPages(folder: Folder, game: Game, sequence: Sequence, complain: Complain): void {
  // A page too faulty to read has been reported already.
  const lacks = (slug: string, holds: (page: Page) => boolean): boolean => {
    const page = pageOf(game, game.original, slug);
    return page ? !holds(page) : !folder.has(`games/${game.id}/${game.original}/${slug}.mdx`);
  };
  for (const { number, anchor } of sequence.phases) {
    const holdsPhase = ({ headings, components }: Page): boolean =>
      idsOf(headings).includes(anchor) &&
      components.some(({ name, props }) => name === 'Steps' && props.phase === number);
    if (lacks(sequence.page, holdsPhase))
      complain(
        ['page'],
        `The page "${sequence.page}" does not hold phase ${number}.`,
        `Give it a heading that ends in {#${anchor}}, and then <Steps phase="${number}" />.`,
      );
  }
  const tracker = sequence.example?.tracker;
  if (
    tracker &&
    lacks(tracker, ({ components }) => components.some(({ name }) => name === 'Tracker'))
  )
    complain(
      ['example', 'tracker'],
      `The page "${tracker}" has no tracker.`,
      'Put <Tracker /> on it.',
    );
}

function readSequence(folder: Folder, game: Game): Sequence | undefined {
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
  checkPages(folder, game, sequence, complain);
  return sequence;
}

const titled = (key: string): string[] => [`${key}.title`, `${key}.text`];

/** The keys that each language has to give. */
const stringsOf = ({ phases, example }: Sequence): string[] => [
  ...phases.flatMap(({ anchor, optional, steps }) => [
    `phases.${anchor}.title`,
    ...(optional ? [`phases.${anchor}.question`] : []),
    ...steps.flatMap((step) => titled(`steps.${step.anchor}`)),
  ]),
  ...(example?.moments ?? []).flatMap(({ id }) => titled(`turnExample.moments.${id}`)),
  ...SIDES.flatMap((side) =>
    range(0, (example?.formations[side] ?? 0) - 1).map(
      (at) => `turnExample.formations.${side}.${at}`,
    ),
  ),
];

function componentsOf({ phases = [], example }: Partial<Sequence> = {}): GameAid['components'] {
  const among = (some: Phase[]): ComponentSpec['prop'] => ({
    name: 'phase',
    choices: some.map(({ number }) => number),
  });
  // A phase of one step has the author's heading, and no anchor of its own.
  const stepsOf = (phase: string): { anchor?: string; notes: Note[] }[] =>
    (phases.find(({ number }) => number === phase)?.steps ?? []).map(
      ({ number, anchor, notes }) => ({ anchor: number === phase ? undefined : anchor, notes }),
    );
  const moments = example?.moments ?? [];
  return {
    Steps: {
      prop: among(phases),
      anchors: (phase) => stepsOf(phase).flatMap(({ anchor }) => anchor ?? []),
      notes: stepsOf,
      passages: (phase, t) =>
        (phases.find(({ number }) => number === phase)?.steps ?? []).map(
          ({ number, anchor, notes }) => ({
            ...(number !== phase && {
              heading: { id: anchor, text: `${number} ${t(`steps.${anchor}.title`)}`, depth: 3 },
            }),
            text: [t(`steps.${anchor}.text`), ...notes.map((note) => passageOfNote(t, note))].join(
              '\n',
            ),
          }),
        ),
    },
    Flow: { prop: among(phases.filter(isLoop)) },
    TurnOutline: {},
    Tracker: {},
    TurnExample: {
      anchors: () => idsOf(moments),
      notes: () => moments.map(({ id, notes }) => ({ anchor: id, notes })),
      passages: (_, t) =>
        moments.map(({ id }) => ({
          heading: { id, text: t(`turnExample.moments.${id}.title`), depth: 2 },
          text: t(`turnExample.moments.${id}.text`),
        })),
    },
  };
}

function printablesOf({ phases }: Sequence): Printable[] {
  const named = (name: string): Printable => ({
    key: 'sequence',
    name,
    section: `turn-${name}`,
    title: `paper.${name}`,
  });
  const lists = (t: Translator): KeyLines[] =>
    phases.map(({ number, anchor, play, steps }) => ({
      title: `${number} ${t(`phases.${anchor}.title`)} · ${t(`sequence.play.${play}`)}`,
      lines: steps.map((step) => ({
        term: step.number,
        text: t(`steps.${step.anchor}.text`),
        notes: idsOf(step.notes),
      })),
    }));
  const loops = phases.filter(isLoop);
  const flow: Printable = {
    ...named('flow'),
    notes: loops
      .flatMap(({ steps }) => steps.flatMap(({ notes }) => notes))
      .flatMap(({ id, standing }) => (standing === 'ruling' ? { id, standing, mark: DAGGER } : [])),
    explained: true,
    figures: loops.map(({ number }) => ({
      component: 'Flow',
      props: { phase: number },
      block: 'loop',
    })),
  };
  return [{ ...named('steps'), lists }, ...(loops.length > 0 ? [flow] : [])];
}

export default {
  id: 'turn',
  schemas: { sequence: sequenceSchema },
  read({ folder, game }) {
    const sequence = readSequence(folder, game);
    const path = `games/${game.id}/sequence.yaml`;
    // A file too faulty to read has been reported already.
    const withoutFile = folder.has(path) ? [] : ['TurnOutline', 'Tracker', 'TurnExample'];
    const withoutExample = sequence?.example ? [] : ['TurnExample'];
    const wanting = sequence ? withoutExample : withoutFile;
    return {
      components: componentsOf(sequence),
      checkPage({ file, components }) {
        for (const { name, line } of components.filter((use) => wanting.includes(use.name)))
          folder.report(
            { file, line },
            `<${name}> has nothing to show.`,
            sequence ? `Add an example to ${path}.` : `Write ${path}.`,
          );
      },
      ...(sequence && {
        data: sequence,
        strings: stringsOf(sequence),
        linksTo: [sequence.page, sequence.example?.tracker ?? sequence.page],
        printables: printablesOf(sequence),
        saved: { data: sequence.phases },
      }),
    };
  },
} satisfies Aid;
