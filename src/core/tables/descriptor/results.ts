/** Checks results against a legend, and remembers what they use. */
import { listOf, type Place } from '../../files/faults.ts';
import type { Folder } from '../../files/folder.ts';
import { groupBy, range } from '../../maps.ts';
import { splitCell, type Key, type Part } from '../legend.ts';
import { ENDLESS } from '../steps/value.ts';
import { LOST, type Input } from '../types.ts';
import type { StoredGrid } from './grid.ts';
import { findInput, type Scope } from './scope.ts';

type Say = (found: string, mend: string) => void;

/** Every value of a wider range is taken to read as its ends do. */
const MOST_TRIED = 100;

const tighten = (text: string): string => text.replace(/\s/g, '');

export class ResultReader {
  /** Each result that was read, with its codes. */
  readonly results = new Map<string, Part[]>();
  readonly key: Key;
  /** Is told of each answer in words. */
  readonly onText: (text: string, place?: Place) => void;

  constructor(key: Key, onText: ResultReader['onText']) {
    this.key = key;
    this.onText = onText;
  }

  /** The codes of all those results. */
  get parts(): Part[] {
    return [...this.results.values()].flat();
  }

  /** Gives the result as it is stored: spaces go, unless a code needs them. */
  read(text: string, complain: Say, place?: Place): string {
    // "1 2" is two numbers, not twelve.
    const isTight = !this.key.text && !/\d\s+\d/.test(text) && splitCell(tighten(text), this.key);
    return this.readAsWritten(isTight ? tighten(text) : text, complain, place);
  }

  /** A step's result keeps the spaces that its author gave it, if the legend allows. */
  readAsWritten(text: string, complain: Say, place?: Place): string {
    if (text === LOST) return text;
    const { sides, legend } = this.key;
    const tight = tighten(text);
    const stored =
      splitCell(text, this.key) || /\d\s+\d/.test(text) || !splitCell(tight, this.key)
        ? text
        : tight;
    const parts = splitCell(stored, this.key);
    if (parts) {
      this.results.set(stored, parts);
      for (const part of parts) if (part.orders) this.onText(part.text, place);
    } else if (sides && text.split('/').length !== sides.length) {
      complain(
        `"${text}" does not have one part for each side.`,
        `Write it as ${sides.join('/')}, with - for no effect.`,
      );
    } else if (!sides && splitCell(tight, { legend, sides: text.split('/') })) {
      complain(
        `The legend explains the parts of "${text}", but not its /.`,
        'If each part is for one side, add "sides: [attacker, defender]". Otherwise part the codes with a comma.',
      );
    } else {
      const codes = legend.map(({ code }) => code);
      complain(
        `The legend does not explain "${text}".`,
        `Mend the result, or add its code to the legend (${listOf(codes, 20) || 'now empty'}).`,
      );
    }
    return stored;
  }

  /** A result that the legend cannot explain is one fault, however many cells hold it. */
  readCells(folder: Folder, grid: StoredGrid): string[][] {
    const all = grid.cells.flatMap((cells, row) =>
      cells.map((text, column) => ({ text, row, column })),
    );
    const stored = new Map<string, string>();
    for (const [text, holders] of groupBy(all, (cell) => cell.text)) {
      const [first, ...others] = holders.map(({ row, column }) => grid.placeOf(row, column));
      const also =
        others.length > 0 ? ` It is also in ${listOf(others.map(({ cell }) => cell ?? ''))}.` : '';
      const complain: Say = (found, mend) => first && folder.report(first, found + also, mend);
      stored.set(text, this.read(text || LOST, complain, first));
    }
    return grid.cells.map((cells) => cells.map((text) => stored.get(text) ?? LOST));
  }

  /** Reads a result in which `{name}` stands for a value, with each value that it may have. */
  readTemplate(template: string, scope: Scope): string {
    const bare = scope.inputs.find(({ id }) => id === template && !splitCell(template, this.key));
    const [touching] = /}{|\d{|}\d/.exec(template) ?? [];
    if (bare)
      scope.complain(
        [],
        `"${template}" is a value, and no code.`,
        `Write '{${template}}', with the quotes.`,
      );
    else if (touching)
      scope.complain(
        [],
        `In "${template}", two figures could run together as one.`,
        'Put a space or a letter between them.',
      );
    if (bare ?? touching) return template;
    const names = [...template.matchAll(/{(.+?)}/g)].map(([, name = '']) => name);
    const tried = new Map(names.map((name) => [name, valuesOf(findInput(scope, name), scope)]));
    const filled = (name?: string, value?: string): string =>
      template.replace(/{(.+?)}/g, (_, each: string) =>
        String(each === name ? value : tried.get(each)?.[0]),
      );
    if ([...tried.values()].some((values) => !values[0])) return template;
    const samples = [...tried].flatMap(([name, all]) => all.map((value) => filled(name, value)));
    const faults: [found: string, mend: string][] = [];
    for (const sample of [filled(), ...samples]) {
      if (names[0] && splitCell(sample, this.key)?.some(({ orders }) => orders))
        faults.push([
          `"${sample}" could not be translated.`,
          'Make it a code of the legend, with # for its number.',
        ]);
      else this.readAsWritten(sample, (...fault) => faults.push(fault));
    }
    if (faults[0]) scope.complain([], ...faults[0]);
    return splitCell(filled(), this.key) ? template : tighten(template);
  }
}

/** None, for a value that cannot stand in a result. */
function valuesOf(input: Input | undefined, { complain }: Scope): string[] {
  if (!input || input.type === 'choice') return input?.options ?? [];
  const refuse = (why: string, mend: string): string[] => {
    complain([], `"${input.id}" ${why}, so it cannot stand in a result.`, mend);
    return [];
  };
  if (!('max' in input)) return refuse(`is a ${input.type}`, 'Give each case a step, with "when".');
  const { id, type, min = 0, max } = input;
  const through = (key: string): string =>
    `Add "${key}" to the step that gives it, or to a new one with sum: [${id}].`;
  if (type !== 'count') return refuse('may be a fraction', through('round: down'));
  if (min < 0) return refuse('may be negative', through('limit: 0..'));
  if (max >= ENDLESS) return refuse('may be endless', through('limit: 0..999'));
  return (max - min > MOST_TRIED ? [min, max] : range(min, max)).map(String);
}
