/** Gettext's PO files, as Poedit and Weblate read and write them. */
import { po, type GetTextTranslation, type GetTextTranslations } from 'gettext-parser';
import { decodeUnicode } from '../../core/files/text.ts';
import { ChartError } from '../../core/importer/types.ts';
import {
  INTERFACE,
  stampsIn,
  stampText,
  type Desk,
  type Entry,
  type Returned,
  type ReturnedFile,
} from './entry.ts';
import { pluralsOf } from './plurals.ts';

const quoted = (text: string): string =>
  `"${text.replace(/[\\"]/g, '\\$&').replaceAll('\n', '\\n').replaceAll('\t', '\\t')}"`;

/** A string's plural forms are one message. */
function messageOf(forms: Entry[]): GetTextTranslation {
  const { id, name, source, plural, behind, earlier, number, context, notes, place } =
    forms[0] as Entry;
  const [was, wasPlural] = [earlier, plural && forms.at(-1)?.earlier];
  return {
    msgctxt: plural ? name : id,
    msgid: plural?.[0] ?? source,
    ...(plural && { msgid_plural: plural[1] }),
    msgstr: forms.map(({ target }) => target),
    comments: {
      reference: place.file.replaceAll(' ', '_') + (place.line ? `:${place.line}` : ''),
      extracted: [
        number && `Rule ${number}`,
        context !== name && context,
        ...notes.slice(plural ? 1 : 0),
        `Stamp: ${forms.map(stampText).join(' ')}`,
      ]
        .filter(Boolean)
        .join('\n'),
      ...(behind && { flag: 'fuzzy' }),
      ...(behind &&
        was && {
          previous: [
            `msgid ${quoted(was)}`,
            ...(wasPlural ? [`msgid_plural ${quoted(wasPlural)}`] : []),
          ].join('\n'),
        }),
    },
  };
}

export function poOf({ game, original, wording }: Desk, entries: Entry[]): Buffer {
  const now = `${new Date().toISOString().slice(0, 16).replace('T', ' ')}+0000`;
  const messages = [
    ...Map.groupBy(entries, (entry) => (entry.plural ? `\0${entry.name}` : entry.id)).values(),
  ].map(messageOf);
  return po.compile({
    charset: 'utf-8',
    headers: {
      'Project-Id-Version': game?.id ?? INTERFACE,
      'POT-Creation-Date': now,
      'PO-Revision-Date': now,
      'Last-Translator': '',
      'Language-Team': '',
      Language: wording.lang.replaceAll('-', '_'),
      'MIME-Version': '1.0',
      'Content-Type': 'text/plain; charset=UTF-8',
      'Content-Transfer-Encoding': '8bit',
      'Plural-Forms': pluralsOf(wording.lang).header,
      'X-Source-Language': original.lang.replaceAll('-', '_'),
    },
    translations: Object.fromEntries(
      messages.map((message) => [message.msgctxt, { [message.msgid]: message }]),
    ),
  });
}

function parsed(text: string): GetTextTranslations {
  try {
    return po.parse(text, { validation: true });
  } catch (error) {
    const { message } = error as Error;
    // Too few plural forms cost only their own entry.
    if (message.includes('range error')) return po.parse(text);
    throw new ChartError(
      `This PO file is damaged or cut short. ${message.replace(/^Error parsing PO data: /, '').slice(0, 300)}`,
      'Mend it there, or save it again from the program that made it.',
    );
  }
}

export const isPo = (bytes: Uint8Array): boolean =>
  /^\W{0,3}msg(id|ctxt) +"/m.test(
    Buffer.from(bytes.subarray(0, 100_000)).toString('latin1').replaceAll('\0', ''),
  );

export function readPo(bytes: Uint8Array, lang: string, encoding?: string): ReturnedFile {
  const stated = /charset=(?!CHARSET)([\w-]+)/.exec(
    Buffer.from(bytes.subarray(0, 100_000)).toString('latin1'),
  )?.[1];
  const text = decodeUnicode(bytes, encoding ?? stated);
  if (text === undefined)
    throw new ChartError(
      `The file is not ${encoding ?? stated ?? 'UTF-8'} text.`,
      'Save it as UTF-8. Or name its encoding, as in --encoding windows-1250.',
    );
  const { headers = {}, translations } = parsed(text.replace(/\r\n?/g, '\n'));
  const { forms } = pluralsOf(lang);
  const entries = Object.values(translations)
    .flatMap((messages) => Object.values(messages))
    .filter(({ msgid }) => msgid)
    .flatMap(({ msgctxt = '', msgid, msgid_plural: other, msgstr, comments }) => {
      const stamps = stampsIn(comments?.extracted);
      const isFuzzy = /(^|[\s,])fuzzy\b/.test(comments?.flag ?? '');
      return (other === undefined ? [''] : forms).map((form, at): Returned => ({
        id: form ? `${msgctxt}_${form}` : msgctxt,
        source: !form || form === 'one' ? msgid : other,
        // Poedit gives some languages a form for millions, before the last.
        target:
          msgstr[
            at === forms.length - 1 && form === 'other' && msgstr.length > at
              ? msgstr.length - 1
              : at
          ] ?? '',
        stamp: stamps[at],
        isFuzzy,
        isDraft: isFuzzy,
      }));
    });
  return {
    entries,
    lang: headers.Language?.replaceAll('_', '-'),
    project: headers['Project-Id-Version'],
    translator: headers['Last-Translator']?.replace(
      /^(FULL NAME|Automatically generated|Anonymous).*/,
      '',
    ),
  };
}
