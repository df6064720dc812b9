/** Decides from a whole line of headers whether they are odds, bands or names. */
import { isWhole } from '../../tables/header.ts';
import type { AxisName, Span } from '../../tables/types.ts';
import {
  ChartError,
  kindsOf,
  nameOf,
  quoted,
  type Attempt,
  type AxisKind,
  type Cell,
  type Choice,
  type ChartAxis,
} from '../types.ts';
import { says } from '../words.ts';
import {
  breaksIn,
  closeUp,
  fromStarts,
  isFalling,
  openEnds,
  pickBands,
  refuseOverlaps,
  spansD66,
  storedBand,
  toThrows,
  type Band,
} from './bands.ts';
import { firstFigure } from './header.ts';
import { areFigures, headersOf, refuseDoubtful, type Header } from './line.ts';
import { readMonths } from './months.ts';
import { readOdds } from './odds.ts';

/** "Up to 3" and "under 4" both open an end. The neighbour tells which was meant. */
function openEnd({ min = 0, max = min }: Span, downward: boolean): Span[] {
  return downward ? [{ max }, { max: max - 1 }] : [{ min }, { min: min + 1 }];
}

function bandsOf(headers: Header[]): { bands: Band[]; falling: boolean } {
  const falling = isFalling(pickBands(headers.map(({ bands }) => bands)));
  const meanings = headers.map(({ bands, worded }, at) =>
    worded ? openEnd(bands[0] ?? {}, (at === 0) !== falling) : bands,
  );
  const picked = pickBands(meanings);
  const bands = headers.map(({ cell }, at) => ({ ...picked[at], cell }));
  const rising = closeUp(falling ? bands.reverse() : bands);
  const thrown = spansD66(rising) && (rising[0]?.min ?? 11) === 11;
  return { bands: thrown ? rising.map(toThrows) : rising, falling };
}

function kindOf(headers: Header[], name: AxisName): AxisKind {
  const [odds, bands] = [
    headers.filter(({ ratio }) => ratio),
    headers.filter((each) => each.bands.length > 0),
  ];
  const level = odds.filter(({ ratio, cell }) => ratio?.includes(1) || /:| to /.test(cell.text));
  const [odd] = odds.filter((each) => !level.includes(each));
  if (odd && odds.length > bands.length && level.length * 2 < odds.length)
    throw new ChartError(
      `"${odd.cell.text}" does not look like odds, and is not a band.`,
      `Give --${name} odds or --${name} names, or --${name} thresholds to read the first figure of each.`,
      odd.cell,
    ).asks('kind', kindsOf(name, 'odds', 'thresholds', 'names'));
  if (odds.length !== bands.length || odds.length < headers.length)
    return odds.length > bands.length ? 'odds' : 'bands';
  // Every header reads both ways, as 1-3 does. Bands join up, and odds keep to a 1 on one side.
  if (headers.length > 1 && breaksIn(bandsOf(headers).bands).length === 0) return 'bands';
  if (level.length > 1 && level.length * 2 > headers.length) return 'odds';
  const [{ cell } = { cell: undefined }] = headers;
  throw new ChartError(
    `"${cell?.text}" could be odds or a band of values.`,
    `Give --${name} odds or --${name} bands.`,
    cell,
  ).asks('kind', kindsOf(name, 'odds', 'bands'));
}

function readBands(headers: Header[], name: AxisName, { options, notes }: Attempt): ChartAxis {
  const { bands: printedBands, falling } = bandsOf(headers);
  const bands = options[name] === 'thresholds' ? fromStarts(printedBands) : printedBands;
  refuseOverlaps(bands, name);
  for (const band of bands) {
    const { worded, bands: meanings = [] } = headers.find(({ cell }) => cell === band.cell) ?? {};
    const [stored, text] = [storedBand(band), `"${band.cell.text.replaceAll('\n', ' ')}"`];
    const chosen = meanings.length > 1 || storedBand(meanings[0] ?? {}) !== stored;
    const told = notes.some((note) => note.startsWith(text) && note.endsWith(`"${stored}".`));
    if ((worded || (chosen && stored !== band.cell.text)) && !told)
      notes.push(`${text} (${nameOf(band.cell)}) was read as "${stored}".`);
  }
  const gaps = breaksIn(bands);
  const whole = bands.every(isWhole);
  const single = bands.every(({ min, max = min }) => (min ?? max) === max);
  // One gap in a column of die rolls is more likely a lost row.
  const stepped = !whole || (single && gaps.length > (name === 'rows' ? 1 : 0));
  const kind = options[name] ?? (stepped ? 'thresholds' : 'bands');
  const [[before, after] = []] = gaps;
  if (kind === 'bands' && (!whole || (before && after)))
    throw new ChartError(
      before && after
        ? `There is a gap between "${before.cell.text}" and "${after.cell.text}".`
        : 'A band is not whole.',
      `Mend the headers, or give --${name} thresholds if each means "this or more".`,
      (after ?? bands[0])?.cell,
    ).asks('gap', kindsOf(name, 'thresholds'));
  if (kind === 'thresholds' && !options[name])
    notes.push(`The ${name} skip values, so each header was read as "this or more".`);
  const printed = headers.map(({ cell }) => cell.text).join(' ');
  const measure = printed.includes('%')
    ? 'percentage'
    : /(^|[ <>≤≥=])[+-]\d/.test(printed.replaceAll(' - ', ''))
      ? 'difference'
      : undefined;
  return {
    kind,
    headers: bands.map(storedBand),
    falling,
    open: openEnds(bands),
    ...(measure && { measure }),
    ...(kind === 'thresholds' && !options[name] && { stepsGuessed: true }),
  };
}

function readNames(cells: Cell[], name: AxisName): ChartAxis {
  const headers = cells.map(({ text }) => text.replaceAll('\n', ' '));
  const twice = cells.find((_, at) => headers.indexOf(headers[at] ?? '') < at);
  if (twice)
    throw new ChartError(
      `"${twice.text}" heads two ${name}.`,
      'Rename one. If the chart has no line of headers, add one.',
      twice,
    ).asks('twice');
  return { kind: 'names', headers, open: [] };
}

/** Words beside a figure must say that its end is open: "6 Critical" is not "6 or more". */
function unopened(headers: Header[], kind: AxisKind): Header[] {
  const sizes = headers.map(({ ratio, bands: [band] }) =>
    kind === 'odds' && ratio ? ratio[0] / ratio[1] : (band?.min ?? band?.max ?? 0),
  );
  const falling = (sizes[0] ?? 0) > (sizes.at(-1) ?? 0);
  return headers.filter(
    ({ worded, cell: { text } }, at) =>
      worded && !/^[?=]/.test(text) && !says((at === 0) !== falling ? 'lower' : 'higher', text),
  );
}

/** The ways to write a figure that stands among words, which leave no doubt. */
function endsOf(text: string): Choice[] {
  const [figure = ''] = /[+-]?\d(?:[\d.,:/-]*\d)?%?/.exec(text) ?? [];
  return ['≤', '', '≥'].map((sign) => ({ text: sign + figure }));
}

export function readAxis(cells: Cell[], name: AxisName, attempt: Attempt): ChartAxis {
  const given = attempt.options[name];
  const texts = cells.map(({ text }) => text);
  const months = (!given || given === 'months') && readMonths(texts, !!given);
  if (months) return { kind: 'months', headers: months, open: [] };
  if (given === 'months')
    throw new ChartError(
      `The ${name} do not hold each month once.`,
      `Write them as Mar-Oct and Nov-Feb, or give --${name} names.`,
      cells[0],
    ).asks('header', kindsOf(name, 'names'));
  if (given ? given === 'names' : !areFigures(cells)) {
    const numbered =
      !given &&
      cells.length > 1 &&
      cells.filter(({ text }) => /\d/.test(text)).length * 2 >= cells.length;
    if (numbered) {
      attempt.notes.push(
        `The ${name} were read as names to choose from. If they are figures, give --${name} odds, bands or thresholds.`,
      );
      const choices = kindsOf(name, 'names', 'odds', 'bands', 'thresholds');
      attempt.asks?.push({ about: 'kind', cell: cells[0], choices });
    }
    return readNames(cells, name);
  }
  const whole = headersOf(cells);
  const kind = given ?? kindOf(whole, name);
  const fits = ({ ratio, bands }: Header): boolean =>
    kind === 'odds' ? !!ratio : bands.length > 0;
  // Told what they are, it reads the first figure of headers that hold more.
  const bare = !whole.slice(1, -1).some(({ cell }) => /\p{L}/u.test(cell.text));
  const unknown = unopened(whole, kind);
  const headers = whole.map((header): Header => {
    const { cell } = header;
    return !given || (fits(header) && (!header.worded || (bare && !unknown.includes(header))))
      ? header
      : { ...firstFigure(cell.text, kind === 'odds'), cell, trimmed: true };
  });
  const misfit = headers.find((header) => !fits(header));
  if (misfit && !misfit.cell.text)
    throw new ChartError(
      'This header is empty.',
      'Fill it in. A line of headers may stop short only on the right: import one that starts later as a table of its own.',
      misfit.cell,
    ).asks('noHeader');
  if (misfit)
    throw new ChartError(
      `"${misfit.cell.text}" is not ${kind === 'odds' ? 'odds' : 'a number or a band'}, as the other headers are.`,
      `Write it as ${kind === 'odds' ? '3:1' : '5, 4-6 or 36+'}. Or leave it out with --range, or give --${name} names.`,
      misfit.cell,
    ).asks('header', kindsOf(name, 'names'));
  refuseDoubtful(headers, name, !!given);
  if (unknown[0] && !given)
    throw new ChartError(
      `It is not clear whether "${unknown[0].cell.text}" takes in the values beyond it.`,
      `If it does, write it with ≤ or ≥. If not, delete the words, or give --${name} ${kind}.`,
      unknown[0].cell,
    ).asks('open', endsOf(unknown[0].cell.text));
  const trimmed = headers.filter((header) => header.trimmed).map(({ cell }) => cell);
  if (trimmed.length > 0)
    attempt.notes.push(
      `Only the figure was kept, with no footnote mark or unit, of ${quoted(trimmed)}.`,
    );
  const mangled = headers.find(({ date, time }) => date ?? time);
  if (mangled) attempt.asks?.push({ about: 'restored', cell: mangled.cell });
  if (mangled)
    attempt.notes.push(
      `A spreadsheet turned headers into ${mangled.date ? 'dates' : 'times'}, such as "${mangled.cell.text}" (${nameOf(mangled.cell)}). They were turned back: check them.`,
    );
  const axis =
    kind === 'odds' ? { kind, ...readOdds(headers, attempt) } : readBands(headers, name, attempt);
  if (axis.falling)
    attempt.notes.push(
      `The ${name} were printed from high to low, and are stored from low to high.`,
    );
  return axis;
}
