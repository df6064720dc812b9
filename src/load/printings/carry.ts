/** Carries all that hangs on a book's rules over to its new printing: pages, translations, addenda and the glossary. */
import { posix } from 'node:path';
import { isSeq, parseDocument } from 'yaml';
import { addendumKey } from '../../core/book/addenda.ts';
import type { Game, TranslationRecord, Wording } from '../../core/book/model.ts';
import { labelOf } from '../../core/book/numbers.ts';
import { nameOf, splitName, untagged, type Part, type PartSource } from '../../core/book/parts.ts';
import { splitWords } from '../../core/book/printings.ts';
import { numberingIn } from '../../core/book/rules.ts';
import { edited, laidOut, pageText } from '../page/parts.ts';
import { readPage } from '../page/page.ts';
import { withValues, type Value } from '../texts/yaml-values.ts';
import { KINDS, termKey, textsOf, type Text } from '../translations/fingerprints.ts';
import { currentEntry, recordFile, recordText } from '../translations/record.ts';
import { moveNamedRules } from './named-rules.ts';
import type { Moves } from './plan.ts';
import { ASIDE, gameAfter, put, setAside, type Job, type Outcome } from './job.ts';
import { addressOf, asCode, movedAddress, reheaded, relinked, saysTheSame } from './references.ts';

/** The rules of each page of the new printing. */
type Written = Map<string, Map<string, Part>>;

/** The author's own pages keep their place after the chapter that they followed. */
function reorder(job: Job, { pages }: Moves, written: Written): void {
  const file = `games/${job.game.id}/game.yaml`;
  const document = parseDocument(job.folder.text(file) ?? '');
  const listed = job.game.file.data.pages;
  const chapters = [...written.keys()].filter((slug) => slug !== 'index');
  let last = '';
  const followers = Map.groupBy(listed, (slug) =>
    written.has(slug) ? void (last = slug) : pages.has(slug) ? undefined : last,
  );
  const order = ['', ...chapters].flatMap((slug) => [slug || [], followers.get(slug) ?? []].flat());
  if (order.join() === listed.join()) return;
  const list = document.get('pages');
  if (isSeq(list))
    list.items = order.map((slug) => list.items[listed.indexOf(slug)] ?? document.createNode(slug));
  else document.set('pages', order);
  put(
    job,
    file,
    document.toString({ singleQuote: true, lineWidth: 0, flowCollectionPadding: false }),
  );
}

/** Gives the translated rules that have lost their original. */
function movePages(job: Job, moves: Moves, written: Written, wording: Wording): Part[] {
  const { game, content } = job;
  const [numbering, isOriginal] = [
    numberingIn(content, wording.lang),
    wording.lang === game.original,
  ];
  const renumber = moves.renumberIn(numbering);
  const update = (from: string, to: string) => (source: string) =>
    relinked(renumber(source, asCode), moves.link, from, to);
  const [moved, gone] = [new Map<string, [from: string, part: Part]>(), [] as Part[]];
  for (const { slug, parts, file } of wording.pages.values()) {
    const own = [...parts.values()];
    if (!moves.pages.has(slug)) {
      const text = pageText(own.map((part) => edited(part, update(slug, slug))));
      if (text !== pageText(own)) put(job, file, text);
    } else if (!isOriginal) {
      job.draft.set(file, undefined);
      let page = slug;
      for (const part of own.filter(({ head }) => head)) {
        const id = nameOf(slug, part.anchor);
        // A rule that only the translation has follows the one above it.
        const place = moves.places.get(id) ?? nameOf(page, part.anchor);
        [page] = splitName(place);
        if (moves.gone.has(id) || !written.has(page) || moved.has(place)) gone.push(part);
        else moved.set(place, [slug, part]);
      }
    }
  }
  for (const [slug, original] of isOriginal ? [] : written) {
    const file = `${wording.path}/${slug}.mdx`;
    const own = [...moved].flatMap(([place, [from, part]]): [string, PartSource][] => {
      const [page, anchor] = splitName(place);
      if (page !== slug) return [];
      const like = place === 'index#' ? undefined : original.get(anchor);
      const next = like
        ? reheaded(part, numbering, like, labelOf(untagged(like.heading), job.incoming.numbering))
        : part;
      return [[anchor, edited(next, update(from, slug))]];
    });
    if (own.length > 0)
      put(job, file, pageText(laidOut(original, new Map(own), (_, translated) => translated)));
  }
  setAside(job, wording.lang, `Dropped by the printing ${job.label}`, gone);
  return gone;
}

/** Gives the addenda and terms that the author should look at. */
function moveValues(job: Job, moves: Moves): string[] {
  const { game, content, folder, draft } = job;
  const [values, named]: [Value[], string[]] = [[], []];
  const set = (file: string, key: string, before: string, value = before): void => {
    if (value !== before) values.push({ file, key, value });
  };
  for (const [term, href] of Object.entries(game.file.data.glossary)) {
    set(
      `games/${game.id}/game.yaml`,
      `glossary.${term}`,
      href,
      movedAddress(href, moves.link, '', ''),
    );
    if (moves.gone.has(nameOf(...splitName(href))))
      named.push(`The term "${term}" points at ${href}, which has gone.`);
  }
  for (const { lang, addenda, terms, strings } of game.wordings.values()) {
    const renumber = moves.renumberIn(numberingIn(content, lang));
    const definitions = [...terms].map(
      ([id, { definition: text, place }]) =>
        [`${termKey(id)}.definition`, { text, place }] as const,
    );
    for (const [key, { text, place }] of [...definitions, ...strings]) {
      const renumbered = renumber(text, { amongFigures: true });
      // A cell is also the name of its result, in logs and in translations.
      if (!place.file.includes('/tables/')) set(place.file, key, text, renumbered);
      else if (renumbered !== text)
        named.push(
          `${place.file}:${place.line} cites a rule that has moved. It should now read: ${renumbered}`,
        );
    }
    for (const { id, rule, title = '', text, place } of addenda.values()) {
      const cites = (number: string): string => (
        named.push(
          `${id} (${lang}) cites ${number}, which has gone. Another rule now has that number.`,
        ),
        number
      );
      set(place.file, `${addendumKey(id)}.title`, title, renumber(title, { unlink: cites }));
      set(place.file, `${addendumKey(id)}.text`, text, renumber(text, { unlink: cites }));
      const old = nameOf(...splitName(rule ?? ''));
      if (rule)
        set(place.file, `${addendumKey(id)}.rule`, rule, addressOf(moves.places.get(old) ?? old));
      if (moves.gone.has(old))
        named.push(
          `${id} (${lang}) hangs on ${rule}, which has gone. It now shows with that rule, among the changes.`,
        );
    }
  }
  for (const [file, some] of Map.groupBy(values, (value) => value.file))
    put(job, file, withValues(String(draft.get(file) ?? folder.text(file)), some));
  return named;
}

/** Its pictures, and its links to other sites. */
const addressesIn = ({ part }: Text): string =>
  [...(part?.tags.values() ?? [])]
    .flatMap(({ kind, open }) => (kind !== 'x' && open.includes('/') ? open : []))
    .join();

/** A translation that was current stays so if its original says the same. Gives how many have fallen behind. */
function moveRecord(job: Job, moves: Moves, before: Wording, after: Game): number {
  const { game, incoming } = job;
  const wording = after.wordings.get(before.lang);
  const [old, now] = [game, after].map(({ wordings }) =>
    textsOf(wordings.get(game.original) as Wording),
  );
  if (!wording || !before.record || !old || !now) return 0;
  const renumber = moves.renumberIn(incoming.numbering);
  const isSame = (first: Text, second: Text): boolean =>
    first.part
      ? saysTheSame(
          splitWords(first.words, incoming.numbering),
          splitWords(second.words, incoming.numbering),
          renumber,
        ) && addressesIn(first) === addressesIn(second)
      : [false, true].some(
          (amongFigures) => renumber(first.words, { amongFigures }) === second.words,
        );
  const record: TranslationRecord = { rules: new Map(), strings: new Map() };
  const own = textsOf(wording);
  let behind = 0;
  for (const kind of KINDS)
    for (const [name, entry] of before.record[kind]) {
      const next = (kind === 'rules' && moves.places.get(name)) || name;
      const [first, second, translation] = [
        old[kind].get(name),
        now[kind].get(next),
        own[kind].get(next),
      ];
      if (moves.gone.has(name) || !translation) continue;
      if (
        !first ||
        !second ||
        (first.hash === second.hash && translation.hash === entry.translation)
      ) {
        record[kind].set(next, entry);
        continue;
      }
      const wasCurrent = entry.from === first.hash;
      const isCurrent = wasCurrent && (first.hash === second.hash || isSame(first, second));
      if (wasCurrent && !isCurrent) behind++;
      record[kind].set(next, {
        ...currentEntry(second, translation.hash),
        ...(isCurrent ? { isMeant: entry.isMeant } : { from: entry.from, was: entry.was }),
        book: entry.book?.replace(` ${entry.translation}`, ` ${translation.hash}`),
      });
    }
  job.draft.set(recordFile(wording), recordText(record));
  return behind;
}

export function carryOver(job: Job, moves: Moves, slugs: string[]): Outcome['lists'] {
  const [{ id, original: lang }, drafted] = [job.game, job.folder.with(job.draft)];
  // One that cannot be read is reported below.
  const written: Written = new Map(
    slugs.map((slug) => [
      slug,
      readPage(drafted, { file: `games/${id}/${lang}/${slug}.mdx`, slug, lang })?.parts ??
        new Map(),
    ]),
  );
  const wordings = [...job.game.wordings.values()];
  reorder(job, moves, written);
  const before = new Set(job.draft.keys());
  const gone = wordings.map((wording) => movePages(job, moves, written, wording).length);
  const loose = [...moveValues(job, moves), ...moveNamedRules(job, moves)];
  const others = [...job.draft.keys()].filter(
    (file) =>
      /\.(mdx|yaml)$/.test(file) &&
      !before.has(file) &&
      !moves.pages.has(posix.basename(file, '.mdx')) &&
      !written.has(posix.basename(file, '.mdx')),
  );
  const after = gameAfter(job);
  const translations = wordings.flatMap((wording, at) => {
    const behind = moveRecord(job, moves, wording, after);
    return [
      ...(behind > 0 ? [`${wording.lang}: ${behind} now marked as out of date.`] : []),
      ...(gone[at]
        ? [
            `${wording.lang}: ${gone[at]} with no original any more, kept in ${wording.path}/${ASIDE}.`,
          ]
        : []),
    ];
  });
  return [
    ['Your own files in which links or cited numbers were changed', others],
    ['What hung on a rule that has gone', loose],
    ['Translated rules', translations],
  ];
}
