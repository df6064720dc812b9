import { dataOf } from '../../core/book/aid.ts';
import type { Game } from '../../core/book/model.ts';
import type { Translator } from '../../core/i18n/translator.ts';
import type { TurnExample } from './example/compile.ts';
import type { Entry, Phase, Scenario, TurnRules } from './play/types.ts';
import { allPhases } from './play/visits.ts';
import type { Followers } from './tracker/followers.ts';
import type { PlayedExample } from './tracker/use-save.ts';

/** Where sequence.yaml has a phase or a step, and what that names. Play needs none of it. */
export interface Origin {
  path: PropertyKey[];
  /** That of its heading in `<Steps>`. */
  anchor: string;
  rule?: string;
  see: string[];
  tables: string[];
}

export interface Sequence {
  rules: TurnRules;
  /** The ids of the sides, if the game names them. */
  sides: string[];
  formations: number;
  /** A phase that is its own only step has one for both. */
  origins: Map<Entry | Scenario, Origin>;
  followers: Followers;
  /** The page about the turn, and the one with the tracker. */
  page?: string;
  tracker: string;
  example?: TurnExample;
}

export function sequenceOf(game: Game): Sequence {
  const sequence = dataOf<Sequence | undefined>(game, 'turn');
  if (!sequence) throw new Error(`The game "${game.id}" has no sequence.yaml.`);
  return sequence;
}

/** What an author may call a phase or a step. Its id is the only name that is sure to be its own. */
export const namesFor = ({ origins }: Pick<Sequence, 'origins'>, entry: Entry): string[] =>
  [entry.id, entry.number, origins.get(entry)?.rule].flatMap((name) => name ?? []);

export const isOwnStep = ({ id, steps }: Phase): boolean => steps[0]?.id === id;

/** The phases that a component's `phase` asks for. Without one, the whole turn. */
export function phasesNamed(sequence: Sequence, name?: string): Phase[] {
  if (!name) return sequence.rules.phases;
  const all = allPhases(sequence.rules.phases);
  const found =
    all.find(({ id }) => id === name) ??
    all.find((each) => namesFor(sequence, each).includes(name));
  return found ? [found] : [];
}

export function playedExample({ example }: Sequence, t: Translator): PlayedExample | undefined {
  if (!example) return undefined;
  const sides = example.formations.map((length, side) => ({
    name: '',
    formations: Array.from({ length }, (_, at) => {
      const key = `turnExample.formations.${side}.${at}`;
      return t.has(key) ? t(key) : '';
    }),
  }));
  return { game: { sides, log: example.log }, moments: example.moments };
}
