/** What the parts of a descriptor are compiled with. */
import type { Complain } from '../../files/faults.ts';
import type { Folder } from '../../files/folder.ts';
import type { YamlFile } from '../../files/yaml.ts';
import type { Strings } from '../../i18n/strings.ts';
import type { Step } from '../steps/kinds.ts';
import type { Input, LegendEntry, NumberInput, Standing, Table } from '../types.ts';
import type { ModifierLists } from './modifiers.ts';
import type { Reach } from './reach.ts';
import type { ResultReader } from './results.ts';
import type { InputSource, LegendSource, TableSource } from './schema.ts';
import type { Scope } from './scope.ts';

/** An upper bound on what a list of steps asks of the chances. */
export interface Cost {
  /** In rough microseconds. */
  work: number;
  /** The distinct ways in which it can come out. */
  ways: number;
  /** The digits of the number of ordered throws. */
  digits: number;
  steps: number;
}

/** A table, with what one that leads to it has to know. */
export interface Compiled {
  table: Table;
  cost: Cost;
  /** The results that it can give, if they can be listed. */
  results?: string[];
  /** The ids of the inputs that it defines itself. */
  own: string[];
}

/** What game.yaml gives to all its tables. */
export interface Shared {
  game: string;
  tables: string[];
  /** From its file, or as the workshop drafts it. Nothing for one that is faulty. */
  descriptorOf: (table: string) => YamlFile<TableSource> | undefined;
  sources: Record<string, InputSource>;
  inputs: Input[];
  lists: ModifierLists;
  legend: LegendEntry[];
  codes: { sources: LegendSource; complain: Complain };
  standings: Record<string, Standing>;
  /** The tables so far. One may be read early, because another leads to it. */
  read: Map<string, Compiled | undefined>;
  sentences: Strings;
}

/** The table that is being compiled. */
interface Context {
  folder: Folder;
  shared: Shared;
  id: string;
  /** Of its files, without their endings. */
  path: string;
  /** Its inputs. A table that it leads to adds to them. */
  asked: Input[];
  /** The ids of the inputs that it defines itself, and of those that another table does, with that table's. */
  own: string[];
  lent: Map<string, string>;
  /** These steps are those of a code in one side's half of a result. */
  isInHalf?: boolean;
  /** Gives nothing for a table that is faulty, or that leads back here. */
  lead: (id: string, complain: Complain) => Compiled | undefined;
  reader: ResultReader;
}

/** One step, with the values that later ones may name. */
export interface Made {
  step: Step;
  gives?: Input[];
  /** What it could name. */
  inputs?: readonly Input[];
  cost?: Partial<Cost>;
  /** The number of different results that it can add. */
  results?: number;
}

export type StepScope = Scope & Context;

/** A value that a step gives stands among the inputs, so that it is named and checked as they are. */
export const figure = (id: string, [min, max]: Reach, isWhole = true): NumberInput => ({
  id,
  type: isWhole ? 'count' : 'number',
  min,
  max,
});

/** The steps of one code, and the results that they can give. */
export interface Followed {
  made: Made[];
  reader: ResultReader;
}
