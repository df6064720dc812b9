/** Gives each printed modifier an input, and its place in the descriptor. */
import type { AxisSource, ModifiersSource } from '../../tables/descriptor/schema.ts';
import type { AxisName } from '../../tables/types.ts';
import type { PrintedModifier } from '../beside/modifiers.ts';
import { ChartError, LIMITS, type PrintedChart } from '../types.ts';
import { folded, freeId, says } from '../words.ts';

export const MODIFIER_KINDS = ['die', 'shift'] as const;
export type ModifierKind = (typeof MODIFIER_KINDS)[number];

export interface Modifier {
  id: string;
  /** The flag or count that brings it about. Modifiers with one cause share it. */
  input: string;
  does: 'add' | 'shift' | 'multiply';
  by: number;
  /** The input that it multiplies. */
  of?: string;
  every?: number;
  most?: number;
  label: string;
  /** The whole cause, where the label is only its start or says "for each" by itself. */
  rule?: string;
  /** What had to be guessed. */
  guess?: 'kind' | 'side' | 'reading';
}

/** What a table offers for its modifiers to work on. */
export interface Setting {
  rolls: boolean;
  /** The axis of figures that is not the roll, and the inputs that it reads. */
  measured?: { name: AxisName; inputs: string[] };
  /** The author's word on what a bare `-1` is. */
  bare?: ModifierKind;
  /** Ids that mean something already. */
  taken: string[];
}

export const RESERVED_IDS =
  'attack defence column row line shift modifier date dice natural doubles'.split(' ');
const LONGEST_LABEL = 48;

function labelOf(cause: string): Pick<Modifier, 'label' | 'rule'> {
  const rule = cause.charAt(0).toUpperCase() + cause.slice(1);
  if (rule.length <= LONGEST_LABEL)
    return { label: rule, rule: says('apiece', rule) ? rule : undefined };
  const clause = rule.replace(/ \(.*?\)|[.;] .*/g, '');
  const label =
    clause.length > LONGEST_LABEL ? clause.slice(0, LONGEST_LABEL).replace(/,? \S*$/, '…') : clause;
  return { label, rule };
}

type Placing = Pick<Modifier, 'does' | 'by' | 'of' | 'guess'>;

function placingOf(
  { does, by, directed, side, unsure }: PrintedModifier,
  chart: Partial<PrintedChart>,
  { rolls, measured, bare }: Setting,
): Placing | undefined {
  const reading = unsure && 'reading';
  if (does === 'multiply') {
    // Ground mostly doubles a defender, and hardship halves an attacker.
    const [only, other] = measured?.inputs ?? [];
    const of = other ? (side ?? (by > 1 ? 'defence' : 'attack')) : side !== 'defence' && only;
    return of
      ? { does, by, of, guess: other && (!side || unsure) ? 'side' : undefined }
      : undefined;
  }
  const kind = does ?? ((bare ? bare === 'die' : rolls) ? 'add' : 'shift');
  const guess = !does && !bare && measured ? 'kind' : reading;
  if (kind === 'add') return rolls ? { does: kind, by, guess } : undefined;
  if (!measured) return undefined;
  // The grid is stored rising, which turns left into right.
  const falling = chart[measured.name]?.falling;
  const isClear = directed ? measured.name === 'columns' : !falling;
  return {
    does: kind,
    by: directed && falling ? -by : by,
    guess: guess ?? (isClear ? undefined : 'reading'),
  };
}

/** `unread` has the lines of those that this table has nothing for, such as a shift with no columns. */
export function placeModifiers(
  printed: PrintedModifier[],
  chart: Partial<PrintedChart>,
  setting: Setting,
): { modifiers: Modifier[]; unread: string[] } {
  if (printed.length > LIMITS.modifiers)
    throw new ChartError(
      `There are over ${LIMITS.modifiers} modifiers round the chart.`,
      'Leave out those of other charts with --range.',
    ).asks('large');
  const reserved = [...RESERVED_IDS, ...setting.taken];
  const [inputIds, ids] = [new Set(reserved), new Set(reserved)];
  const inputs = new Map<string, string>();
  const modifiers: Modifier[] = [];
  const unread: string[] = [];
  for (const each of printed) {
    const { cause, every, most, line } = each;
    const placing = placingOf(each, chart, setting);
    if (!placing || placing.by === 0) {
      unread.push(line);
      continue;
    }
    const key = `${every}/${folded(cause)}`;
    const known = inputs.get(key);
    // A list that is printed twice counts once.
    const twin = modifiers.find(
      ({ input, does, of }) => input === known && does === placing.does && of === placing.of,
    );
    if (twin?.by === placing.by) continue;
    const input = (!twin && known) || freeId(cause, inputIds);
    inputs.set(key, input);
    modifiers.push({ ...placing, ...labelOf(cause), id: freeId(cause, ids), input, every, most });
  }
  return { modifiers, unread };
}

/** A third is written as a fraction, since 0.33 falls short of it. */
export const factorOf = (by: number): number | string =>
  Number(by.toFixed(3)) === by ? by : `${Math.round(by * 3)}/3`;

/** As the descriptor lists them. */
export const sourcesOf = (modifiers: Modifier[], kind: 'add' | 'shift'): ModifiersSource =>
  modifiers
    .filter(({ does }) => does === kind)
    .map(({ id, input, by, every }) => ({
      id,
      by,
      ...(every
        ? { per: input, every: every > 1 ? every : undefined }
        : { when: [{ [input]: [true] }] }),
    }));

export const multipliersOf = (modifiers: Modifier[]): AxisSource['multiply'] =>
  modifiers
    .filter(({ does }) => does === 'multiply')
    .map(({ id, input, by, of = '' }) => ({
      id,
      input: of,
      by: factorOf(by),
      when: [{ [input]: [true] }],
    }));
