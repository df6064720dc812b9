/** What every combat uses. On a phone it lies under the thumb and grows only upwards, so no die or button moves. */
import type { ComponentType, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { leftNow } from '../../core/play/budget.ts';
import { figuresIn, followUpFields, isSame, throwsIn, withEntry } from '../../core/play/combat.ts';
import { stateOf } from '../../core/play/state.ts';
import { parseFaces, rollDie } from '../../core/tables/dice.ts';
import type { Dice } from '../../core/tables/types.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { Said, UndoButtons } from '../../ui/play/Undo.tsx';
import { additions } from './additions.ts';
import type { Combat } from './combat.ts';
import { keepClear } from './keypad.ts';
import type { TraysProps } from './Trays.tsx';
import { Summary, Verdict } from './Verdict.tsx';

const randomBits = (): number => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;

/** More than is left is only a warning: the players may know better. */
function Overspent({ game, answer, t }: Combat): JSX.Element | null {
  const { screen, play, draft, trying } = game;
  const { budget } = screen;
  const spent = !trying && budget?.spentBy && Number(answer.trace.values[budget.spentBy]);
  const left = spent
    ? leftNow(budget, stateOf(screen, withEntry(play, draft.logged?.entry.id)))
    : undefined;
  if (!spent || left === undefined || spent <= left) return null;
  return (
    <p class="said error" role="alert" data-overspent>
      {t('resolver.overspent', {
        name: t(`charts.${budget.id}.name`),
        spent,
        left: Math.max(0, left),
      })}
    </p>
  );
}

export function Dock({
  Trays,
  ...combat
}: Combat & { Trays: ComponentType<TraysProps> }): JSX.Element {
  const { table, game, answer, t } = combat;
  const { fields, draft, trying, act } = game;
  const { status, trace } = answer;
  const throws = throwsIn(table, answer);

  const dock = useRef<HTMLFieldSetElement>(null);
  useEffect(() => void (dock.current && keepClear(dock.current)), []);
  // A combat in progress keeps its dock while the player reads the rules below.
  const isHeld = !!fields.dice || figuresIn(table).some((id) => draft.fields[id]);

  /** The dice of one throw are undone together. A correction stands alone. */
  const runOf = (from: number): string | undefined =>
    status === 'resolved' && !draft.retyped ? undefined : `dice ${from}`;

  /** Throws the dice that are still to come, or else all of them again. */
  function roll(): void {
    const { from = 0, dice } = throws.at(status === 'resolved' ? 0 : -1) ?? {};
    if (!dice) return;
    const entered = status === 'needs-roll' && !draft.retyped ? trace.dice.length - from : 0;
    const one = (each: Dice): number => rollDie(each, randomBits);
    const faces =
      (table.procedure && additions.procedure?.rollOn(table, fields, from + entered, one)) ||
      Array.from({ length: dice.count - entered }, () => one(dice));
    act({ kind: 'throw', at: from + entered, faces, rolled: true }, runOf(from));
  }

  function next({ currentTarget: { form } }: JSX.TargetedMouseEvent<HTMLButtonElement>): void {
    if (trying) game.leave();
    else act({ kind: 'next' });
    // With the keypad open, the next combat can be typed at once.
    const box =
      form?.querySelector('[type=text]:focus') && form.querySelector<HTMLElement>('.figures input');
    box?.focus({ preventScroll: true });
    (box ?? form?.querySelector('.inputs > *'))?.scrollIntoView({ block: 'nearest' });
  }

  const enter: TraysProps['enter'] = ({ from }, die, faces) =>
    act({ kind: 'throw', at: from + die, faces, rolled: false }, runOf(from));
  // A slip of the thumb must not replace a real die.
  const isThrown =
    status === 'resolved' && !draft.retyped && !trying && draft.rolled?.includes(false);
  const isCorrected =
    !trying && draft.earlier && (draft.retyped || !isSame(draft.earlier, draft.logged?.entry));
  return (
    // Keeping the focus where it is keeps the keypad, and so the dock, where they are.
    <fieldset
      class={isHeld ? 'dock held' : 'dock'}
      ref={dock}
      disabled={!game.ready}
      onMouseDown={(event) => event.target instanceof HTMLSelectElement || event.preventDefault()}
    >
      <div class="notices">
        <Said game={game} t={t} />
        <Overspent {...combat} />
        {game.reopened && <p class="said">{t('resolver.reopened')}</p>}
        {isCorrected && !game.said && (
          <p class="said">
            {t('resolver.correcting')}{' '}
            <Button data-split onClick={() => act({ kind: 'split' })}>
              {t('resolver.split')}
            </Button>
          </p>
        )}
        <div class="actions">
          {table.followUps.map(
            (followUp) =>
              !draft.retyped &&
              followUpFields(game.screen, followUp, fields) && (
                <Button kind="onward" onClick={() => act({ kind: 'next', followUp: followUp.id })}>
                  {t(`followUps.${followUp.id}`)}
                </Button>
              ),
          )}
        </div>
      </div>
      <Summary {...combat} />
      <Verdict {...combat} />
      <Trays {...{ ...combat, throws, enter }} slots={parseFaces(fields.dice)} />
      <div class="actions">
        <UndoButtons game={game} t={t} />
        <Button data-roll can={!!throws[0] && !isThrown} onClick={roll}>
          {t('resolver.roll')}
        </Button>
        <Button kind="primary" data-next onClick={next}>
          {t(trying ? 'play.leave' : 'resolver.next')}
        </Button>
      </div>
    </fieldset>
  );
}
