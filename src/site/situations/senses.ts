/** What a table's labels and its game's glossary mean to it, so that no author has to say. */
import { takeOriginals } from '../../core/book/behind.ts';
import { wordingsFor, type Game } from '../../core/book/model.ts';
import type { Translator } from '../../core/i18n/translator.ts';
import { cached } from '../../core/maps.ts';
import { labelOf } from '../../core/play/sentences.ts';
import { fold, wordsOf } from '../../core/search/grammar.ts';
import { GLOSSARY, OWN, PART, type Sense } from '../../core/situation/types.ts';
import { diceLabel } from '../../core/tables/sentences/names.ts';
import { gridOf } from '../../core/tables/steps/list.ts';
import { modifiersOf, multipliersOf } from '../../core/tables/steps/parts.ts';
import type { Condition, Dice, Fields, Table } from '../../core/tables/types.ts';

type Meaning = Omit<Sense, 'names'>;

const foldedIn = (text: string): string[] => wordsOf(text).map(({ folded }) => folded);
const hyphenated = (id: string): string => id.replace(/(?<=.)[A-Z]/g, '-$&').toLowerCase();

/** What a condition asks for, if that is one value of one input. */
function onlyValue({ inputs }: Table, when: Condition = []): Fields | undefined {
  const [test, other] = when.flat();
  const [value, another] = test?.oneOf ?? [];
  const isSingle = !other && another === undefined && typeof value !== 'object';
  const input = inputs.find(({ id }) => id === test?.input);
  return input && isSingle ? { [input.id]: String(value) } : undefined;
}

/** Each label with its meaning, and the id that a term of the glossary might share with it. */
function labelsOf(t: Translator, table: Table): [id: string, label: string, Meaning][] {
  const labels: [string, string, Meaning][] = [[table.id, t('table.name'), { kind: 'table' }]];
  for (const input of table.inputs) {
    const { id, type } = input;
    const meaning: Meaning = {
      kind: 'input',
      input: id,
      ...(type === 'flag' && { value: 'true' }),
    };
    labels.push(
      [id, t(`inputs.${id}.label`), meaning],
      [id, labelOf(t, input, table.inputs), meaning],
    );
    for (const value of type === 'choice' ? input.options : [])
      labels.push([value, t(`inputs.${id}.options.${value}`), { ...meaning, value }]);
  }
  for (const modifier of [...modifiersOf(table), ...multipliersOf(table)]) {
    const only = onlyValue(table, modifier.when);
    const [input, value] = Object.entries(only ?? {})[0] ?? [];
    const per = 'per' in modifier ? modifier.per : undefined;
    // Where modifiers share a figure, each one's name says which is meant.
    const isShared = modifiersOf(table).some((each) => each.per === per && each.id !== modifier.id);
    const meaning: Meaning = per
      ? { kind: 'input', input: per, ...(only && isShared && { implies: only }) }
      : { kind: 'input', input, value };
    if (meaning.input) labels.push([modifier.id, t(`modifiers.${modifier.id}.label`), meaning]);
  }
  return labels.map(([id, label, meaning]) => [hyphenated(id), takeOriginals(label).text, meaning]);
}

export function sensesOf(t: Translator, game: Game, table: Table, dice: Dice[]): Sense[] {
  const senses = new Map<string, Sense>();
  function add(meaning: Meaning, rank: 0 | 1 | 2, ...texts: string[]): void {
    const { names } = cached(senses, JSON.stringify(meaning), (): Sense => ({
      ...meaning,
      names: [[], [], []],
    }));
    for (const text of texts.map((each) => fold(takeOriginals(each).text).replace(/['’()/]/g, ' ')))
      if (
        !names
          .slice(0, rank + 1)
          .flat()
          .includes(text)
      )
        names[rank].push(text);
  }
  const labels = labelsOf(t, table);
  const typeOf = ({ input }: Meaning): string | undefined =>
    table.inputs.find(({ id }) => id === input)?.type;
  const isFigure = (meaning: Meaning): boolean => /number|count/.test(typeOf(meaning) ?? '');
  const name = fold(t('table.name'));
  for (const [, label, meaning] of labels) {
    add(meaning, OWN, label);
    // A word that is only a part of a label needs a figure beside it to count.
    if (isFigure(meaning)) add(meaning, PART, ...foldedIn(label));
    if (typeOf(meaning) === 'choice' && name.includes(fold(label)))
      add({ kind: 'table' }, OWN, label);
  }

  // A word of the table's name must not hide one that would set something.
  const isUsual = ({ input, value }: Meaning): boolean =>
    table.inputs.some(
      (each) => each.id === input && 'options' in each && each.options[0] === value,
    );
  const telling = labels.flatMap(([, label, meaning]) =>
    meaning.value && !isUsual(meaning) && name.includes(fold(label)) ? foldedIn(label) : [],
  );
  const titles = foldedIn(takeOriginals(`${name} ${t('title')}`).text);
  add({ kind: 'table' }, OWN, t('title'));
  add({ kind: 'table' }, PART, ...titles.filter((word) => !telling.includes(word)));
  for (const each of dice)
    add({ kind: 'roll' }, OWN, diceLabel(t, each), diceLabel(t, each).replace(/^1(?=\D)/, ''));
  for (const axis of ['rows', 'columns'] as const) {
    const source = gridOf(table)?.[axis].source;
    if (source?.kind === 'roll') add({ kind: 'roll' }, OWN, t(`table.${axis}`));
    else if (source && 'of' in source) add({ kind: 'filler' }, OWN, t(`table.${axis}`));
  }

  // A table may go by what it requires, as in "armour only". Those words then say that it is so.
  const required = table.requires.flatMap(({ when }) => Object.keys(onlyValue(table, when) ?? {}));
  const demanded = (text: string): Meaning | undefined =>
    labels.find(
      ([, label, { input = '', value }]) =>
        value &&
        required.includes(input) &&
        foldedIn(text).every((word) => fold(label).includes(word.slice(0, 5))),
    )?.[2];
  // An alias leads to a rule, which is also where "downhill" is answered.
  const contrary = foldedIn(t('situation.words.contrary'));
  const rules = Object.entries(game.file.data.glossary);
  const said = labels.flatMap(([, label, { input }]) => (input ? foldedIn(label) : []));
  for (const [id, rule] of rules) {
    const entry = wordingsFor(game, t.lang).flatMap(({ terms }) => terms.get(id) ?? [])[0];
    if (!entry) continue;
    const isOnly = rules.every(([other, place]) => other === id || place !== rule);
    const same = [
      ...labels.filter(([key, label]) => key === id || fold(label) === fold(entry.term)),
      ...(id === game.id || rule === table.id ? labels.slice(0, 1) : []),
    ];
    const underRule = labels.filter(
      ([key, , meaning]) =>
        rule.endsWith(`#${key}`) &&
        /flag|count|number/.test(typeOf(meaning) ?? '') &&
        (isOnly || typeOf(meaning) === 'count'),
    );
    const names = [entry.term, ...entry.aliases].filter(
      (text) => !foldedIn(text).some((word) => contrary.includes(word)),
    );
    const meanings = (same[0] ? same : underRule).map(([, , meaning]) => meaning);
    // A term for the whole table, such as "bombardment", sets nothing.
    const whole = meanings.find(({ kind }) => kind === 'table');
    for (const meaning of whole ? [whole] : meanings) {
      for (const text of names) add((whole && demanded(text)) ?? meaning, GLOSSARY, text);
      if (meaning.value && name.includes(fold(entry.term)))
        add({ kind: 'table' }, GLOSSARY, ...names);
    }
    // "Attacking marshal" may be said with any other word for a marshal.
    const short = names.map(fold).filter((text) => !text.includes(' '));
    for (const [, label, meaning] of meanings[0] ? [] : labels) {
      const own = foldedIn(label);
      const word = own[1] && typeOf(meaning) === 'flag' && own.find((each) => short.includes(each));
      if (word) add(meaning, GLOSSARY, ...short.map((other) => fold(label).replace(word, other)));
    }
    // "Mountain troops" says nothing of the terrain.
    const words = foldedIn(entry.term);
    if (!meanings[0] && words[1] && words.some((word) => word[3] && said.includes(word)))
      add({ kind: 'other' }, GLOSSARY, entry.term);
  }
  return [...senses.values()];
}
