import type { ComponentChildren, JSX } from 'preact';
import { addressOf } from '../../core/play/combat.ts';
import type { Action } from '../../core/play/types.ts';
import { formatQuery } from '../../core/query.ts';
import type { Fields } from '../../core/tables/types.ts';
import type { Playing } from './use-play.ts';

interface Props {
  game: Playing;
  /** The address of the game's home page. */
  home: string;
  table: string;
  /** What takes the player's own game there. The default moves the combat itself. */
  action?: Action;
  /** What a try-out takes there. The default is its inputs, without the dice that were rolled here. */
  fields?: () => Fields;
  children: ComponentChildren;
}

/** A link that goes on with this combat, or with its target, at another table. */
export function OnwardLink({ game, home, table, action, fields, children }: Props): JSX.Element {
  const taken = (): Fields => fields?.() ?? { ...addressOf(game.screen, game.fields), dice: '' };
  return (
    <a
      class="button"
      href={`${home}${table}/${game.trying ? formatQuery(taken()) : ''}`}
      onClick={() => game.trying || game.act(action ?? { kind: 'move', place: table })}
    >
      {children}
    </a>
  );
}
