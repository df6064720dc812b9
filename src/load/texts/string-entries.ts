/** An entry for each string and each of its plural forms, each term and each addendum. */
import { posix } from 'node:path';
import { addendumKey } from '../../core/book/addenda.ts';
import { splitName } from '../../core/book/parts.ts';
import { bookOf } from '../../core/book/rules.ts';
import type { Place } from '../../core/files/faults.ts';
import { baseKey, pluralForms } from '../../core/i18n/strings.ts';
import { formFor } from '../../core/book/behind.ts';
import { termKey } from '../translations/fingerprints.ts';
import type { Desk, Entry } from './entry.ts';
import { pluralsOf } from './plurals.ts';
import { Refusal } from './untag.ts';
import type { Value } from './yaml-values.ts';

/** In a legend, `#` stands for the number in the code. */
const placeholdersOf = (key: string, text: string): string[] => [
  ...[...text.matchAll(/{{\s*([^{}]*?)\s*}}/g)].map(([, name]) => `{{${name}}}`),
  ...(/(^|\.)legend\..*#/.test(key) && /#(?!\d)/.test(text) ? ['#'] : []),
];

/** Where a text of the translation is, or else the file named as its original's, which may be a grid. */
const fileFor = ({ game, wording }: Desk, first: Place, own?: Place): string =>
  own?.file ??
  (game
    ? `${wording.path}/${posix.basename(first.file).replace(/\.tsv$/, '.yaml')}`
    : `${wording.path}.yaml`);

const behindOf = (
  { wording }: Desk,
  name: string,
): Pick<Entry, 'kind' | 'name' | 'behind' | 'earlier'> => {
  const behind = wording.behind.find((each) => each.kind === 'strings' && each.name === name);
  return { kind: 'strings', name, behind, earlier: behind?.was?.trim() };
};

function entriesOfString(desk: Desk, name: string, keys: string[], ownKeys: string[]): Entry[] {
  const { original, wording } = desk;
  const texts = keys.flatMap((key) => original.strings.get(key) ?? []);
  const { place } = texts[0] as (typeof texts)[0];
  const known = texts.flatMap(({ text }) => placeholdersOf(name, text));
  const shared = behindOf(desk, name);

  function entryOf(id: string, source: string, target = '', mayLack: string[] = []): Entry {
    const own = wording.strings.get(id) ?? wording.strings.get(ownKeys[0] ?? '');
    const needed = placeholdersOf(name, source).filter(
      (each) =>
        !mayLack.includes(each) &&
        (!target || shared.behind || placeholdersOf(name, target).includes(each)),
    );
    function edit(value: string): { values: Value[] } {
      const given = placeholdersOf(name, value);
      const lost = needed.filter((each) => !given.includes(each));
      const spare = given.filter(
        (each) =>
          ![
            ...known,
            ...placeholdersOf(name, target),
            ...(id === name ? [] : ['{{count}}']),
          ].includes(each),
      );
      if (lost.length > 0) throw new Refusal(`lacks ${[...new Set(lost)].join(' and ')}`);
      if (spare.length > 0)
        throw new Refusal(`has ${spare.join(' and ')}, which the original does not`);
      return { values: [{ file: fileFor(desk, place, own?.place), key: id, value }] };
    }
    const notes = known[0]
      ? [`Keep ${[...new Set(known)].join(' and ')}: the site fills that in.`]
      : [];
    return { ...shared, id, source, target, context: name, notes, place, edit };
  }

  const isCounted =
    known.includes('{{count}}') || [...keys, ...ownKeys].some((key) => key !== name);
  if (!isCounted) return [entryOf(name, texts[0]?.text ?? '', wording.strings.get(name)?.text)];

  const { forms, countsOf } = pluralsOf(wording.lang);
  const plural = [1, 5].map((count) => formFor(original, name, count) ?? '') as [string, string];
  const extras = [
    ...pluralForms(wording.lang),
    ...([...keys, ...ownKeys].includes(`${name}_zero`) ? ['zero'] : []),
  ];
  return [...new Set([...forms, ...extras])].map((form) => {
    const [id, counts] = [
      `${name}_${form}`,
      form === 'zero' && !forms.includes(form) ? [0] : countsOf(form),
    ];
    const isOptional = !forms.includes(form);
    const source =
      isOptional && form === 'zero'
        ? (formFor(original, name, 0) ?? '')
        : plural[form === 'one' ? 0 : 1];
    const target =
      wording.strings.get(id)?.text ?? (isOptional ? '' : wording.strings.get(name)?.text);
    // A form for a single count may spell it out.
    const entry = entryOf(
      id,
      source,
      target,
      form !== 'other' && counts.filter(Number.isInteger).length === 1 ? ['{{count}}'] : [],
    );
    const lines = shared.earlier?.split('\n');
    return {
      ...entry,
      earlier: form === 'one' ? lines?.[0] : lines?.at(-1),
      notes: [`For ${counts.join(', ')}${counts.length > 1 ? '…' : ''}`, ...entry.notes],
      ...(isOptional ? { isOptional, behind: target ? entry.behind : undefined } : { plural }),
    };
  });
}

function twoLines(typed: string, what: string): [string, string] {
  const [first = '', ...others] = typed.split('\n');
  if (!others.join('').trim())
    throw new Refusal(`has only one line. The first is the ${what}, and its text goes under that`);
  return [first.trim(), others.join('\n').trim()];
}

/** One field of a term or an addendum, which it can do without. */
const extraOf = (
  main: Entry,
  file: string,
  field: string,
  note: string,
  source?: string,
  target = '',
): Entry[] =>
  source
    ? [
        {
          ...main,
          id: `${main.id}.${field}`,
          source,
          target,
          behind: undefined,
          notes: [note],
          isOptional: true,
          edit: (typed) => ({
            values: [
              {
                file,
                key: `${main.id}.${field}`,
                value: field === 'aliases' ? typed.split(/\s*[;\n]\s*/).filter(Boolean) : typed,
                isListed: field === 'source',
              },
            ],
          }),
        },
      ]
    : [];

function termEntries(desk: Desk): Entry[] {
  return [...desk.original.terms].flatMap(([term, first]) => {
    const [id, own] = [termKey(term), desk.wording.terms.get(term)];
    const file = fileFor(desk, first.place, own?.place);
    const main: Entry = {
      ...behindOf(desk, id),
      id,
      source: `${first.term}\n${first.definition}`,
      target: own ? `${own.term}\n${own.definition}` : '',
      context: 'Glossary',
      notes: ['The first line is the term, and then comes what it means.'],
      place: first.place,
      edit: (typed) => ({
        values: twoLines(typed, 'term').map((value, at) => ({
          file,
          key: `${id}.${at ? 'definition' : 'term'}`,
          value,
        })),
      }),
    };
    return [
      main,
      ...extraOf(
        main,
        file,
        'aliases',
        `Other words that players search "${first.term}" by, with ; between them. Give your own.`,
        first.aliases.join('; ') || first.term,
        own?.aliases.join('; '),
      ),
      ...extraOf(
        main,
        file,
        'falseFriend',
        `A word that "${first.term}" is mistaken for, if your language has one.`,
        first.falseFriend ?? (own?.falseFriend && first.term),
        own?.falseFriend,
      ),
    ];
  });
}

function addendumEntries(desk: Desk): Entry[] {
  const { content, game, original, wording } = desk;
  return [...original.addenda].flatMap(([name, first]) => {
    const [id, own] = [addendumKey(name), wording.addenda.get(name)];
    const file = fileFor(desk, first.place, own?.place);
    const [slug, anchor] = splitName(first.rule ?? '');
    const rule = game && bookOf(content, game, original.lang).pages.get(slug)?.get(anchor);
    const title = first.title && `${first.title.replaceAll('\n', ' ')}\n`;
    const main: Entry = {
      ...behindOf(desk, id),
      id,
      source: (title ?? '') + first.text,
      target: own
        ? ((title && own.title ? `${own.title.replaceAll('\n', ' ')}\n` : title) ?? '') + own.text
        : '',
      number: rule?.number,
      context: `The ${first.kind?.replace('-', ' ')} on ${rule?.heading ?? first.rule}`,
      notes: title
        ? [`The first line is the ${first.kind === 'question' ? 'question' : 'title'}.`]
        : [],
      place: first.place,
      edit: (typed) => ({
        values: (title ? twoLines(typed, 'title') : [typed]).map((value, at, all) => ({
          file,
          key: `${id}.${at < all.length - 1 ? 'title' : 'text'}`,
          value,
          isListed: true,
        })),
      }),
    };
    return [main, ...extraOf(main, file, 'source', 'Who says so.', first.source, own?.source)];
  });
}

/** The glossary comes first, since the rest should use its terms. */
export function stringEntries(desk: Desk): [terms: Entry[], others: Entry[]] {
  const own = Map.groupBy(desk.wording.strings.keys(), baseKey);
  const strings = [...Map.groupBy(desk.original.strings.keys(), baseKey)].flatMap(([name, keys]) =>
    entriesOfString(desk, name, keys, own.get(name) ?? []),
  );
  return [termEntries(desk), [...addendumEntries(desk), ...strings]];
}
