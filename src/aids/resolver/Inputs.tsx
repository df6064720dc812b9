/** All that a combat is told, from what every one needs down to what waits under "More". */
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { addressOf, figuresIn } from '../../core/play/combat.ts';
import { inShort, isSet } from '../../core/play/sentences.ts';
import { carriedNames, stepAt, targetOf } from '../../core/play/target.ts';
import { formatQuery } from '../../core/query.ts';
import { readInputs } from '../../core/tables/inputs.ts';
import type { Input } from '../../core/tables/types.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { FieldList } from '../../ui/controls/FieldList.tsx';
import { StateLine } from '../../ui/play/StateLine.tsx';
import { WakeLock } from '../../ui/store/WakeLock.tsx';
import { additions } from './additions.ts';
import type { Combat } from './combat.ts';

/** Enter goes on to the next figure that is missing, or puts the keypad away. */
function onFigureKey({ key, target, currentTarget }: JSX.TargetedKeyboardEvent<HTMLElement>): void {
  if (key !== 'Enter' || !(target instanceof HTMLInputElement)) return;
  const empty = [...currentTarget.querySelectorAll('input')].find(
    (box) => box !== target && !box.value,
  );
  if (empty) empty.focus();
  else if (matchMedia('(pointer: coarse)').matches) target.blur();
}

/** `common` are the ids of the modifiers that are one tap away. */
export function Inputs({ common, ...combat }: Combat & { common: string[] }): JSX.Element {
  const { table, extras, home, game, t } = combat;
  const { screen, fields, ready, edit } = game;
  const { chain } = screen;
  const step = stepAt(screen, fields);
  const figures = figuresIn(table);
  const ofSteps = step && chain.length > 1 ? Object.keys(step.set) : [];
  const { shown, problems } = readInputs(table.inputs, fields);

  // What the table cannot do without is asked for here too, and stays while it is being set.
  const [lacking, setLacking] = useState(new Set<string>());
  if (ready) for (const { input } of problems) if (!fields[input]) lacking.add(input);
  const main = shown.filter(({ id, keep }) => (keep ? lacking.has(id) : figures.includes(id)));
  const rare = [...shown, ...extras].filter(
    (input) =>
      !input.keep &&
      !main.includes(input) &&
      !common.includes(input.id) &&
      !ofSteps.includes(input.id),
  );
  const [wanted, setWanted] = useState(false);
  const open = wanted || problems.some(({ input }) => rare.some(({ id }) => id === input));
  const rareSet = rare.filter((input) => isSet(input, fields[input.id])).length;
  const more = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (wanted) more.current?.scrollIntoView({ block: 'nearest' });
  }, [wanted]);
  const isBlank = !figures.some((id) => game.draft.fields[id]);
  useLayoutEffect(() => {
    if (!isBlank) return;
    setWanted(false);
    setLacking(new Set());
  }, [isBlank]);

  const groups = [undefined, ...table.inputs.map(({ group }) => group)];
  // What a modifier brings in comes last in its group, so that it moves nothing under the thumb.
  const placeOf = ({ keep, group, when = [] }: Input): number =>
    keep
      ? 2 * groups.length
      : 2 * groups.indexOf(group) + Number(when.flat().some(({ input }) => common.includes(input)));
  // Each input keeps its place in the list, shown or not, so that none is ever moved.
  const ordered = [...table.inputs, ...extras].sort((a, b) => placeOf(a) - placeOf(b));
  function list(inputs: Input[]): ComponentChildren {
    let last: string | undefined;
    return ordered.map((input) => {
      if (!inputs.includes(input)) return null;
      const isFirst = input.group && input.group !== last;
      last = input.group;
      return (
        <>
          {isFirst && <p class="kicker">{t(`groups.${input.group}`)}</p>}
          <FieldList inputs={[input]} among={table.inputs} fields={fields} t={t} onEdit={edit} />
        </>
      );
    });
  }

  const target = step && targetOf(chain, game.play);
  const known = carriedNames(chain).flatMap((id) => {
    const input = table.inputs.find((each) => each.id === id);
    return input && isSet(input, target?.[id]) ? inShort(t, input, target?.[id]) : [];
  });
  return (
    <fieldset class="inputs" disabled={!ready}>
      <StateLine
        {...{ game, t }}
        without={main.map(({ id }) => id)}
        more={step && [`${t('resolver.target')}: ${known.join(', ') || '–'}`]}
      >
        {step && (
          <Button data-new-target onClick={() => game.act({ kind: 'newTarget' })}>
            {t('resolver.newTarget')}
          </Button>
        )}
      </StateLine>
      {step && chain.length > 1 && additions.Chain && <additions.Chain {...combat} step={step} />}
      <div class="fields figures" onKeyDown={onFigureKey}>
        {list(main)}
      </div>
      <div class="fields modifiers">
        {list(shown.filter(({ id }) => common.includes(id)))}
        <Button kind="more" data-more aria-expanded={open} onClick={() => setWanted(!open)}>
          {t('resolver.more')}
          {rareSet > 0 && ` (${rareSet})`}
        </Button>
      </div>
      <div class={open ? 'fields modifiers rare open' : 'fields modifiers rare'} ref={more}>
        {list(rare)}
        <WakeLock t={t} />
        <Button data-copy-link={`${home}${table.id}/${formatQuery(addressOf(screen, fields))}`}>
          {t('play.copyLink')}
        </Button>
      </div>
    </fieldset>
  );
}
