/** Tells the author what an import made of the text round a chart. */
import { factorOf, type Modifier } from '../core/importer/plan/modifiers.ts';
import type { Plan } from '../core/importer/plan/plan.ts';
import { counted, inColumns } from './columns.ts';

const GUESSES = {
  kind: 'guessed: it may be for the roll or the columns',
  side: 'guessed: it may be the other side',
  reading: 'guessed: its words can be read in another way',
};

function effectOf({ does, by, of, every, most }: Modifier): string {
  const signed = (value: number): string => `${value < 0 ? '-' : '+'}${Math.abs(value)}`;
  const effect = {
    add: `${signed(by)} to the roll`,
    shift: `${counted(Math.abs(by), 'column')} ${by < 0 ? 'left' : 'right'}`,
    multiply: `${of} × ${factorOf(by)}`,
  }[does];
  const each = every && ` for each${every > 1 ? ` ${every}` : ''}`;
  return effect + (each ?? '') + (most ? `, up to ${most}` : '');
}

const short = (text: string): string =>
  text
    .trim()
    .replace(/\t+/g, ' | ')
    .replace(/^(.{97}).{4,}/u, '$1...');

const section = (lead: string, rows: string[][]): string[] =>
  rows.length > 0 ? [`\n${lead}\n${inColumns(rows.map((row) => ['', ...row]))}`] : [];

export function besideReport({ modifiers, codes, ends, unread }: Plan): string[] {
  const explained = codes.flatMap(({ code, meaning }) =>
    meaning ? [[code, short(meaning.text)]] : [],
  );
  const missing = codes.filter(({ meaning }) => !meaning).map(({ code }) => code);
  // A scan reads 1 as l, and 0 as O.
  const misread = missing.filter(
    (code) =>
      /[lIO]/.test(code) && codes.some((other) => other.code === code.replace(/[lIO\d]+/, '#')),
  );
  return [
    ...section(
      'These have a letter where others have a figure. Check them against the chart:',
      misread[0] ? [[misread.join(' ')]] : [],
    ),
    ...section(
      'Modifiers, to confirm against the rules:',
      modifiers.map((each) => [each.label, effectOf(each), each.guess ? GUESSES[each.guess] : '']),
    ),
    ...(modifiers.some(({ guess }) => guess === 'kind')
      ? ['Give --modifiers die or --modifiers shift to say what a bare figure is.']
      : []),
    ...section('Results, as the key explains them:', [
      ...explained,
      ...(explained[0] && missing[0] ? [[missing.join(' '), '(not in the key)']] : []),
    ]),
    ...section(
      'Ends, as the text settles them:',
      Object.entries(ends).flatMap(([axis, own]) =>
        own.map((end) => [`A value ${end} the ${axis} uses the nearest one.`]),
      ),
    ),
    ...section(
      'Not understood, and left out:',
      unread.map((line) => [short(line)]),
    ),
  ];
}
