/** What a translator's file is made of. */
import type { Behind, Content, Game, TextKind, Wording } from '../../core/book/model.ts';
import type { PartSource } from '../../core/book/parts.ts';
import type { Place } from '../../core/files/faults.ts';
import type { Folder } from '../../core/files/folder.ts';
import { fingerprintOf } from '../translations/fingerprints.ts';
import type { Value } from './yaml-values.ts';

/** One translation, of a game or of the interface. */
export interface Desk {
  folder: Folder;
  content: Content;
  game?: Game;
  original: Wording;
  wording: Wording;
}

/** A rule `isSame` if it was typed otherwise, but comes to what its page has. */
export type Edit = { slug: string; part: PartSource; isSame: boolean } | { values: Value[] };

/** A rule, a string, or one plural form of a string. */
export interface Entry {
  id: string;
  /** The text that it is, or is a part of, in the record. */
  kind: TextKind;
  name: string;
  source: string;
  /** Empty until it is translated. */
  target: string;
  behind?: Behind;
  /** The original as it was translated. */
  earlier?: string;
  number?: string;
  /** Where it stands, for the translator. */
  context: string;
  notes: string[];
  place: Place;
  /** The two originals that gettext shows for all the forms of a string. */
  plural?: [one: string, other: string];
  /** Its text can do without it. */
  isOptional?: boolean;
  /** Throws a `Refusal`. */
  edit: (text: string) => Edit;
}

/** An entry as it comes back. */
export interface Returned {
  id: string;
  /** Missing if the file does not tell. */
  source?: string;
  target: string;
  stamp?: Stamp;
  /** It is still marked as needing work. */
  isFuzzy: boolean;
  /** That mark holds an edit back, as it does for gettext. */
  isDraft?: boolean;
}

export interface ReturnedFile {
  entries: Returned[];
  lang?: string;
  translator?: string;
  /** The game that it says it is for. */
  project?: string;
}

/** How an entry stood when it was exported, as hashes. */
export interface Stamp {
  source: string;
  target: string;
  wasBehind: boolean;
}

/** It starts with a letter, so that no spreadsheet takes it for a number. */
export const stampText = ({ source, target, behind }: Entry): string =>
  `${behind ? 'b' : 's'}-${fingerprintOf(source)}-${fingerprintOf(target)}`;

export const stampsIn = (text = ''): Stamp[] =>
  [...text.matchAll(/\b([bs])-([\da-f]{8})-([\da-f]{8})\b/g)].map(
    ([, mark, source = '', target = '']) => ({ source, target, wasBehind: mark === 'b' }),
  );

/** What a file calls the interface, where another names its game. */
export const INTERFACE = 'interface';
