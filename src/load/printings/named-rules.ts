/** Keeps true the ids of rules that an aid's own files name. */
import { isMap, isScalar, isSeq, parseDocument, type Scalar } from 'yaml';
import { nameOf, splitName } from '../../core/book/parts.ts';
import { put, type Job } from './job.ts';
import type { Moves } from './plan.ts';
import { addressOf } from './references.ts';

/** A text may stand for a whole entry or a list of one, so the first on the way is the one. */
function textAt(node: unknown, [key, ...rest]: readonly PropertyKey[]): Scalar | undefined {
  if (isScalar(node)) return node;
  return isMap(node) || isSeq(node) ? textAt(node.get(key, true), rest) : undefined;
}

/** Gives the places that name a rule which has gone. */
export function moveNamedRules(job: Job, { places, gone }: Moves): string[] {
  const named = [...job.game.aids.values()].flatMap(({ rules = [] }) => rules);
  const nameFor = (id: string): string => nameOf(...splitName(id));
  for (const [file, own] of Map.groupBy(named, (each) => each.file)) {
    const source = String(job.draft.get(file) ?? job.folder.text(file));
    const { contents } = parseDocument(source);
    const changes = own.flatMap(({ path, id }) => {
      const [place, range] = [places.get(nameFor(id)), textAt(contents, path)?.range];
      return place && range ? { id, next: addressOf(place), start: range[0], end: range[1] } : [];
    });
    const text = changes
      .sort((left, right) => right.start - left.start)
      .reduce(
        (all, { id, next, start, end }) =>
          all.slice(0, start) + all.slice(start, end).replace(id, next) + all.slice(end),
        source,
      );
    if (text !== source) put(job, file, text);
  }
  return named.flatMap(({ file, id }) =>
    gone.has(nameFor(id)) ? `${file} names ${id}, which has gone.` : [],
  );
}
