import { idsOf, withParents } from '../../core/book/model.ts';
import { formatFault, listOf, type Fault } from '../../core/files/faults.ts';
import { freshFaults } from '../../load/content.ts';
import { entriesOf } from '../../load/texts/desk.ts';
import { INTERFACE, type Desk, type Entry } from '../../load/texts/entry.ts';
import { draftTexts, sortOut, type Sorted } from '../../load/texts/take.ts';
import { fingerprintOf, textsOf } from '../../load/translations/fingerprints.ts';
import { currentEntry, recordFile, recordText } from '../../load/translations/record.ts';
import { SLIP } from '../../load/translations/slips.ts';
import { counted, forTerminal } from '../columns.ts';
import { defineCommand, Failure, links, toRead, UsageError } from '../command.ts';
import { folderToWrite } from '../content-folder.ts';
import { openFolder } from '../disk.ts';
import { IMPORT_OPTIONS, readingOptions } from '../import-options.ts';
import { replacing } from '../output/add-files.ts';
import { changeFolder } from '../output/swap.ts';
import { deskOf, languageOf, readReturned, TEXT_OPTIONS } from '../texts.ts';

const MOST_NAMED = 200;

/** Notes that what was taken is current, unless a part of it was passed over. */
function record(
  { original, wording }: Desk,
  entries: Entry[],
  { taken }: Sorted,
  by?: string,
): void {
  const [now, own] = [textsOf(original), textsOf(wording)];
  const done = new Set(taken.map(({ entry }) => entry));
  const waiting = new Set(
    entries
      .filter((entry) => entry.behind && !entry.isOptional && !done.has(entry))
      .map(({ name }) => name),
  );
  for (const { kind, name } of done) {
    const [source, translation, last] = [
      now[kind].get(name),
      own[kind].get(name),
      wording.record?.[kind].get(name),
    ];
    if (source && translation && last)
      wording.record?.[kind].set(name, {
        ...(waiting.has(name) ? last : currentEntry(source, translation.hash)),
        book: last.book,
        by,
      });
  }
}

function reportOf({ taken, left }: Sorted, slips: Fault[], lang: string): string {
  const last = taken.find(({ isShort }) => isShort);
  const count = new Set(taken.map(({ entry }) => entry.name)).size;
  const replaced = (kind: string, lead: string): string | false => {
    const ids = taken.flatMap(({ entry, replaces }) => (replaces === kind ? entry.id : []));
    return ids.length > 0 && `${lead}: ${listOf(ids, 20)}.`;
  };
  const named = left
    .slice(0, MOST_NAMED)
    .map(({ id, number, why }) => `- ${id}${number ? ` (${number})` : ''} ${why}.`);
  if (left.length > MOST_NAMED) named.push(`- and ${left.length - MOST_NAMED} more.`);
  return forTerminal(
    [
      count > 0 ? `Took ${counted(count, 'text')} in ${lang}.` : 'Nothing has changed.',
      replaced('own', 'Corrected by the same translator since the last import'),
      replaced(
        'unseen',
        'These had lost their stamps, so they took the place of whatever was there',
      ),
      left.length > 0 &&
        `Left as ${left.length > 1 ? 'they were' : 'it was'} (${left.length}):\n${named.join('\n')}`,
      last?.isShort &&
        `The file ends in the middle of a sentence of ${last.entry.id}. See that it is not cut short.`,
      slips.length > 0 && `Taken, but look again:\n${slips.map(formatFault).join('\n')}`,
    ]
      .filter(Boolean)
      .join('\n\n'),
  );
}

export default defineCommand({
  summary: "Take back a translator's file.",
  usage: 'import-texts FILE (--into GAME | --interface) --lang TAG',
  details:
    'FILE is one that "vademecum export-texts" wrote, or a part of one: PO or CSV.\nAn entry that cannot be taken is named, and left as it was.',
  positionals: [1, 1],
  options: {
    into: { type: 'string', value: 'GAME', help: 'The game that it translates.' },
    ...TEXT_OPTIONS,
    replace: {
      type: 'boolean',
      help: 'Also take the entries that someone else has changed meanwhile.',
    },
    encoding: IMPORT_OPTIONS.encoding,
    ...links,
  },
  async run(args, context) {
    const {
      values,
      positionals: [file = ''],
    } = args;
    const { into: id, replace } = values;
    if (!id === !values.interface) throw new UsageError('Give either --into GAME or --interface.');
    const lang = languageOf(values);
    const root = folderToWrite(args, context);
    const returned = await readReturned(
      file,
      lang,
      readingOptions({ encoding: values.encoding }).encoding,
    );
    if (
      returned.lang &&
      withParents(returned.lang.toLowerCase()).at(-1) !== withParents(lang).at(-1)
    )
      throw new Failure(
        `${file} says that it is in ${returned.lang}, not ${lang}. Nothing was written.`,
      );
    const by = returned.translator ? fingerprintOf(returned.translator) : undefined;
    const isNarrow = !/^(utf|$)/i.test(values.encoding ?? '');

    let report = '';
    await changeFolder(root, () => {
      const desk = deskOf(
        openFolder(root, toRead(values), ['games', 'locales', 'schemas']),
        id,
        lang,
      );
      const { project = '' } = returned;
      if (
        project !== (id ?? INTERFACE) &&
        [INTERFACE, ...idsOf(desk.content.games)].includes(project)
      )
        throw new Failure(
          `${file} is for ${project}, not ${id ?? 'the interface'}. Nothing was written.`,
        );
      const entries = entriesOf(desk);
      const sorted = sortOut(desk, entries, returned.entries, { by, replace, isNarrow });
      const draft = draftTexts(desk, sorted);
      report = reportOf(sorted, [], lang);
      if (sorted.taken.length === 0) return [];

      const after = deskOf(desk.folder.with(draft), id, lang);
      const fresh = freshFaults(desk.content, after.content);
      record(after, entries, sorted, by);
      if (after.wording.record)
        draft.set(recordFile(after.wording), recordText(after.wording.record));
      report = reportOf(
        sorted,
        fresh.filter(({ found }) => found.includes(SLIP) || found.includes('is not shown')),
        lang,
      );
      return replacing(root, draft);
    });
    context.print(report);
    return 0;
  },
});
