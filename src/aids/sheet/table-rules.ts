import type { Translator } from '../../core/i18n/translator.ts';
import { parseBand } from '../../core/tables/header.ts';
import { idsTiedTo, type KeyLine } from '../../core/tables/sentences/key.ts';
import { headerLabel, resultLabel } from '../../core/tables/sentences/labels.ts';
import { gridsIn, type Shown } from '../../core/tables/steps/grids.ts';
import { stepsOf } from '../../core/tables/steps/list.ts';
import { tablesIn } from '../../core/tables/steps/parts.ts';
import { NO_EFFECT, type Table } from '../../core/tables/types.ts';
import type { SheetSection } from './load.ts';

/** Where there are several grids, each line names its own. */
function edgeLines(t: Translator, table: Table, { grid, title }: Shown): KeyLine[] {
  const named = gridsIn(table)[1] ? `${t(`${title}.name`)}: ` : '';
  return (['columns', 'rows'] as const).flatMap((name) =>
    (['below', 'above'] as const).flatMap((end) => {
      const axis = grid[name];
      const edge = axis[end];
      const last = end === 'below' ? 0 : axis.headers.length - 1;
      const band = parseBand(axis.headers[last] ?? '');
      const isOpen = band && band[end === 'below' ? 'min' : 'max'] === undefined;
      if (!edge || isOpen) return [];
      // Each line of headers ends somewhere else.
      const header = axis.lines ? t(`paper.ends.${name}.${end}`) : headerLabel(t, axis, last);
      const text =
        typeof edge === 'string'
          ? t(edge === 'nearest' ? `paper.nearest.${name}` : 'paper.unavailable')
          : edge.result === NO_EFFECT
            ? t('explain.noEffect')
            : t('paper.automatic', { result: resultLabel(t, table, edge.result) });
      const notes = idsTiedTo(table, 'at', `${end}-${name}`);
      return [{ term: named + t(`paper.${end}`, { header }), text, notes }];
    }),
  );
}

/** What a player must know besides the grid, less what the author's rules in brief cover. */
export const ruleLines = (
  t: Translator,
  table: Table,
  covers: SheetSection['covers'],
): KeyLine[] => [
  ...(['requires', 'specials'] as const)
    .filter((kind) => !covers.includes(kind))
    .flatMap((kind) =>
      tablesIn(table)
        .flatMap((each): { id?: string }[] =>
          kind === 'requires' ? each.requires : stepsOf(each).filter((step) => 'result' in step),
        )
        .flatMap(({ id }) => (id ? { term: '', text: t(`${kind}.${id}`), notes: [] } : [])),
    ),
  ...(covers.includes('edges')
    ? []
    : gridsIn(table).flatMap((shown) => edgeLines(t, table, shown))),
];
