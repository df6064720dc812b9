import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatNumber, formatSigned } from '../../../core/i18n/format.ts';
import type { Translator } from '../../../core/i18n/translator.ts';
import { isUsable, offeredBy } from '../../../core/workshop/draft.ts';
import { withList, withModifier } from '../../../core/workshop/edit.ts';
import { OWN_LIMITS, type OwnChart, type OwnModifier } from '../../../core/workshop/format.ts';
import { Button } from '../../../ui/controls/Button.tsx';
import { NumberControl } from '../../../ui/controls/Field.tsx';
import { Dialog, ListBox, Segments, Select, Text, type FormProps } from './controls.tsx';

const FACTORS = [2, 3, 4, 1.5, 0.75, 2 / 3, 0.5, 1 / 3, 0.25];
const FRACTIONS: Record<string, string> = {
  1.5: '1½',
  0.75: '¾',
  0.667: '⅔',
  0.5: '½',
  0.333: '⅓',
  0.25: '¼',
};

const factorText = (lang: string, by: number): string =>
  `×${FRACTIONS[Number(by.toFixed(3))] ?? formatNumber(lang, by)}`;

const strengthName = (t: Translator, of = 'column'): string =>
  t(`starter.${of === 'column' || of === 'row' ? `${of}Value` : of}`);

/** Such as "1 column left", as the grid on the screen lies. */
export function effectOf(t: Translator, chart: OwnChart, modifier: OwnModifier): string {
  const { does, by, of, every } = modifier;
  const { measured, hands } = offeredBy(chart);
  const effect = {
    add:
      t('workshop.effects.add', { by: formatSigned(t.lang, by) }) +
      (hands ? ` (${strengthName(t, of)})` : ''),
    shift: t(`workshop.effects.${measured?.name ?? 'columns'}.${by < 0 ? 'back' : 'on'}`, {
      count: Math.abs(by),
    }),
    multiply: `${strengthName(t, of)} ${factorText(t.lang, by)}`,
  }[does];
  if (!isUsable(chart, modifier)) return t('workshop.effects.idle');
  return every
    ? t(every > 1 ? 'workshop.effects.every' : 'workshop.effects.each', { effect, every })
    : effect;
}

/** The kinds of modifier that a chart has a use for. */
export function kindsFor(chart: OwnChart): OwnModifier['does'][] {
  const { rolls, measured } = offeredBy(chart);
  return (['shift', 'add', 'multiply'] as const).filter((kind) =>
    kind === 'add' ? rolls : measured,
  );
}

interface Props extends FormProps<OwnChart> {
  /** Missing for a new one. */
  old?: OwnModifier;
  problem?: string;
  onClose: () => void;
}

export function ModifierForm({ t, chart, change, old, problem, onClose }: Props): JSX.Element {
  const { measured, hands } = offeredBy(chart);
  const kinds = kindsFor(chart);
  const strengths = (hands ?? measured?.inputs ?? []) as NonNullable<OwnModifier['of']>[];
  const isFactor = old?.does === 'multiply';
  const [form, setForm] = useState({
    label: old?.label ?? '',
    does: kinds.find((kind) => kind === old?.does) ?? kinds[0] ?? 'add',
    sign: old && !isFactor && old.by > 0 ? '+' : '-',
    amount: String(old && !isFactor ? Math.abs(old.by) : 1),
    factor: String(isFactor ? old.by : 2),
    of: strengths.find((each) => each === old?.of) ?? strengths.at(-1) ?? 'column',
    counts: old?.every ? 'each' : 'once',
  });
  const [slip, setSlip] = useState<string>();
  const [listed, setListed] = useState(0);
  const { label, does, sign, amount, factor, of, counts } = form;
  const bind = <Key extends keyof typeof form>(name: Key) => ({
    name,
    label: t(`workshop.modifier.${name}`),
    value: form[name],
    onChange: (value: (typeof form)[Key]) => setForm((was) => ({ ...was, [name]: value })),
  });
  const named = <Value extends string>(
    values: Value[],
    start = 'workshop.modifier',
  ): [Value, string][] => values.map((value) => [value, t(`${start}.${value}`)]);
  const multiplies = does === 'multiply';
  const isListOnly = listed > 0 && !label.trim();

  function save(): unknown {
    if (isListOnly) return false;
    const wrong = !label.trim()
      ? 'unnamed'
      : !multiplies && !/^\s*[1-9]\d?\s*$/.test(amount) && 'amount';
    setSlip(wrong ? t(`workshop.problems.${wrong}`) : undefined);
    const every = !multiplies && counts === 'each' ? (old?.every ?? 1) : undefined;
    const made = {
      ...{ id: old?.id, label: label.trim(), does, every, most: every && old?.most },
      rule: label === old?.label ? old.rule : undefined,
      by: multiplies ? Number(factor) : Number(sign + amount.trim()),
      of: multiplies || hands ? of : undefined,
    };
    return wrong || change('modifier', (was) => withModifier(was, made));
  }

  function takeList(text: string): string[] {
    let unread: string[] = [];
    change('list', (was) => {
      const next = withList(was, text);
      unread = next.unread;
      setListed(listed + next.chart.modifiers.length - was.modifiers.length);
      return next.chart;
    });
    return unread;
  }

  const remove = (): void => {
    change('deleteModifier', (was) => ({
      ...was,
      modifiers: was.modifiers.filter(({ id }) => id !== old?.id),
    }));
    onClose();
  };
  const ways = does === 'shift' ? `workshop.modifier.${measured?.name}` : 'workshop.modifier.roll';
  const submit = t(
    isListOnly ? 'play.close' : old ? 'workshop.modifier.save' : 'workshop.modifier.addIt',
  );
  return (
    <Dialog
      {...{ t, onClose }}
      title={t(old ? 'workshop.modifier.old' : 'workshop.modifier.new')}
      problem={slip ?? problem}
      submit={[submit, save]}
    >
      <Text {...bind('label')} most={OWN_LIMITS.name} placeholder={t('workshop.modifier.sample')} />
      {kinds[1] && <Segments {...bind('does')} options={named(kinds, 'workshop.modifier.kinds')} />}
      {(multiplies || hands) && strengths[1] && (
        <Segments
          {...bind('of')}
          options={strengths.map((each) => [each, strengthName(t, each)])}
        />
      )}
      {multiplies ? (
        <Select
          {...bind('factor')}
          options={[...new Set([...FACTORS, Number(factor)])].map((by) => [
            String(by),
            factorText(t.lang, by),
          ])}
        />
      ) : (
        <>
          <div class="pair">
            <Segments
              {...bind('sign')}
              options={[
                ['-', t(`${ways}.back`)],
                ['+', t(`${ways}.on`)],
              ]}
            />
            <div class="field count">
              <NumberControl
                {...bind('amount')}
                {...{ t, id: 'amount', text: amount, aria: {} }}
                input={{ id: 'amount', type: 'count', min: 1, max: 99 }}
              />
            </div>
          </div>
          <Segments {...bind('counts')} options={named(['once', 'each'])} />
        </>
      )}
      {old ? (
        <Button onClick={remove}>{t('workshop.modifier.delete')}</Button>
      ) : (
        !hands && <ListBox t={t} kind="list" take={takeList} />
      )}
      <p class="hint" role="status">
        {listed > 0 && t('workshop.list.added', { count: listed })}
      </p>
    </Dialog>
  );
}
