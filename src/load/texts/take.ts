/** Decides which of a translator's entries are taken, and drafts the files that hold them. */
import { splitName, type PartSource } from '../../core/book/parts.ts';
import { likeBefore } from '../../core/files/text.ts';
import { isFinished } from '../books/nodes.ts';
import { checkComponents } from '../checks/components.ts';
import { schemaLine } from '../../core/files/forms.ts';
import { readPage } from '../page/page.ts';
import { laidOut, pageText } from '../page/parts.ts';
import { evened, fingerprintOf } from '../translations/fingerprints.ts';
import type { Desk, Edit, Entry, Returned } from './entry.ts';
import { Refusal } from './untag.ts';
import { withValues } from './yaml-values.ts';

interface Taken {
  entry: Entry;
  text: string;
  edit: Edit;
  /** It takes the place of what the same translator brought before, or of what the file may not have seen. */
  replaces?: 'own' | 'unseen';
  isShort?: boolean;
}

export interface Sorted {
  taken: Taken[];
  /** Each with why, as the end of a sentence. */
  left: { id: string; number?: string; why: string }[];
}

interface Source {
  /** A hash of the translator's name, if the file gives one. */
  by?: string;
  /** It wins over what others have changed. */
  replace?: boolean;
  /** It was saved in an encoding that may lack some of the language's letters. */
  isNarrow?: boolean;
}

/** What a spreadsheet leaves of a text that it took for a formula. */
const FORMULA_ERROR = /^(#[¿¡]?\p{Lu}[\p{Lu}/\d]+[?!]|#N\/[AD]|Err:\d+)$/u;

const isEdited = ({ target, stamp }: Returned, entry?: Entry): boolean =>
  !!target.trim() &&
  fingerprintOf(target) !== (stamp?.target ?? fingerprintOf(entry?.target ?? ''));

/** A rule keeps its anchor when a printing moves it to another page. */
function finderOf(entries: Entry[]): (returned: Returned) => Entry | undefined {
  const byId = new Map(entries.map((entry) => [entry.id, entry]));
  const anchorOf = (id: string): string => splitName(id)[1] || id;
  const byAnchor = Map.groupBy(
    entries.filter(({ kind }) => kind === 'rules'),
    ({ id }) => anchorOf(id),
  );
  return ({ id }) => {
    const [only, another] = byAnchor.get(anchorOf(id)) ?? [];
    return byId.get(id) ?? (another ? undefined : only);
  };
}

/** The work in a file that the translation does not have yet. */
export function notImported(entries: Entry[], returned: Returned[]): string[] {
  const find = finderOf(entries);
  return returned
    .filter(
      (each) =>
        isEdited(each, find(each)) && evened(each.target) !== evened(find(each)?.target ?? ''),
    )
    .map(({ id }) => id);
}

export function sortOut(
  { original, wording }: Desk,
  entries: Entry[],
  returned: Returned[],
  { by, replace, isNarrow }: Source,
): Sorted {
  const sorted: Sorted = { taken: [], left: [] };
  const find = finderOf(entries);
  const isFromHere = (entry?: Entry): boolean =>
    !!by && !!entry && wording.record?.[entry.kind].get(entry.name)?.by === by;
  // Another copy of the export lacks what the first one brought.
  const isSameFile = !returned.some(
    (each) =>
      isFromHere(find(each)) &&
      !isEdited(each) &&
      each.stamp?.target !== fingerprintOf(find(each)?.target ?? '') &&
      !find(each)?.isOptional,
  );
  const versions = Map.groupBy(
    returned.filter((each) => isEdited(each, find(each))),
    ({ id }) => id,
  );

  function decide(each: Returned, entry?: Entry): Taken | undefined {
    const { stamp, isFuzzy, isDraft } = each;
    const text = evened(each.target.replace(/[^\P{Cc}\t\r\n]/gu, ''));
    const isNew = isEdited(each, entry) && text !== evened(entry?.target ?? '');
    const isSameSource =
      (each.source === undefined ? stamp?.source : fingerprintOf(each.source)) ===
        fingerprintOf(entry?.source ?? '') || (each.source ?? stamp) === undefined;
    const confirms =
      entry?.behind &&
      isSameSource &&
      !isFuzzy &&
      stamp?.wasBehind !== false &&
      text === evened(entry.target);
    if (!isNew && !confirms) return undefined;
    if (!entry) throw new Refusal('is not in the original, or no longer');
    if (!isSameSource)
      throw new Refusal('has had its original changed since this file was exported');
    if (isDraft) throw new Refusal('is still marked as fuzzy ("Needs work")');
    if (new Set(versions.get(each.id)?.map(({ target }) => evened(target))).size > 1)
      throw new Refusal('is in the file twice, with different texts');
    if (FORMULA_ERROR.test(text))
      throw new Refusal(
        `is ${text}, since the spreadsheet took it for a formula. Type an apostrophe before it`,
      );
    if (isNarrow && /\p{L}\?\p{Ll}/u.test(text))
      throw new Refusal(
        'has ? in place of letters that its encoding lacks. Save the file as UTF-8',
      );
    const edit = entry.edit(text);
    if ('isSame' in edit && edit.isSame && !entry.behind) return undefined;
    if (wording === original && !replace)
      throw new Refusal(
        `would change the original, which is in ${wording.lang}. If you mean that, add --replace`,
      );
    const isChanged = isNew && stamp && stamp.target !== fingerprintOf(entry.target);
    const isOwn = isSameFile && isFromHere(entry);
    if (isChanged && !isOwn && !replace)
      throw new Refusal(
        'has been changed since this file was exported, by someone else or by an earlier import of it. To put this one in its place, add --replace',
      );
    const replaces =
      isChanged && isOwn ? 'own' : isNew && !stamp && entry.target ? 'unseen' : undefined;
    // A PO file that is cut at the end of a line is still a sound one.
    const isShort =
      each === returned.at(-1) &&
      isFinished(entry.source) &&
      !isFinished(text) &&
      text.length < entry.source.length;
    return { entry, text, edit, replaces, isShort };
  }

  const refused = new Set<string>();
  const leave = (id: string, why: string, entry?: Entry): void => {
    if (entry && !entry.isOptional) refused.add(entry.name);
    if (!sorted.left.some((each) => each.id === id))
      sorted.left.push({ id, number: entry?.number, why });
  };
  const taken = new Map<Entry, Taken>();
  for (const each of returned) {
    try {
      const found = decide(each, find(each));
      if (found) taken.set(found.entry, found);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      leave(
        each.id || `"${each.source?.slice(0, 40) ?? each.target.slice(0, 40)}"`,
        error.message,
        find(each),
      );
    }
  }

  // A string comes whole, with all its plural forms, and a term before its aliases.
  for (const group of Map.groupBy(entries, ({ kind, name }) => kind + name).values()) {
    const own = group.flatMap((entry) => taken.get(entry) ?? []);
    const lacking = group.find((entry) => !entry.isOptional && !entry.target && !taken.has(entry));
    const [first] = own;
    if (!first || refused.has(first.entry.name)) continue;
    if (lacking) {
      leave(first.entry.id, `cannot stand without ${lacking.id}, which is not translated`);
      continue;
    }
    // Polish has a form for fractions, which the site needs and gettext does not know.
    const fraction = group.find((entry) => entry.isOptional && entry.id === `${entry.name}_other`);
    const several = own.find(({ entry }) => entry.plural && !entry.id.endsWith('_one'));
    if (fraction && !taken.has(fraction) && (!fraction.target || (fraction.behind && several))) {
      const text = several?.text ?? group.findLast(({ plural }) => plural)?.target ?? '';
      const { values } = first.edit as Extract<Edit, { values: unknown }>;
      first.edit = {
        values: [...values, ...values.map((each) => ({ ...each, key: fraction.id, value: text }))],
      };
    }
    sorted.taken.push(...own);
  }
  return sorted;
}

/** Moves to `left` any rule that would break its page. */
export function draftTexts(
  { folder, game, original, wording }: Desk,
  sorted: Sorted,
): Map<string, string> {
  const draft = new Map<string, string>();
  const values = sorted.taken.flatMap(({ edit }) => ('values' in edit ? edit.values : []));
  for (const [file, some] of Map.groupBy(values, (value) => value.file)) {
    const before = folder.has(file) ? folder.text(file) : undefined;
    const text = withValues(before ?? '', some);
    const first =
      before === undefined && game && folder.has('schemas') ? schemaLine('strings', 3) : '';
    if (text !== before) draft.set(file, first + likeBefore(before, text));
  }

  const rules = sorted.taken.flatMap((taken) =>
    'part' in taken.edit ? { taken, ...taken.edit } : [],
  );
  for (const [slug, some] of Map.groupBy(rules, (rule) => rule.slug)) {
    const [file, own] = [`${wording.path}/${slug}.mdx`, wording.pages.get(slug)];
    function textWith(parts: PartSource[]): string | undefined {
      const byAnchor = new Map(parts.map((part) => [part.anchor, part]));
      const text = pageText(
        laidOut(
          original.pages.get(slug)?.parts ?? new Map(),
          own?.parts ?? new Map(),
          ({ anchor }, translated) => byAnchor.get(anchor) ?? translated,
        ),
      );
      return folder.attempt(() => {
        const page = readPage(
          folder,
          { file, slug, lang: wording.lang, isTranslation: true },
          text,
        );
        if (page && game) checkComponents(folder, game, page);
        return parts.every(({ anchor }) => page?.parts.has(anchor)) ? text : undefined;
      });
    }
    const sound = textWith(some.map(({ part }) => part))
      ? some
      : some.filter(({ part }) => textWith([part]));
    const text = sound[0] && textWith(sound.map(({ part }) => part));
    if (text) draft.set(file, likeBefore(own?.source, text));
    for (const { taken } of some.filter((each) => !text || !sound.includes(each))) {
      sorted.taken.splice(sorted.taken.indexOf(taken), 1);
      sorted.left.push({
        ...taken.entry,
        why: 'would break its page. Put its tags as the original has them',
      });
    }
  }
  return draft;
}
