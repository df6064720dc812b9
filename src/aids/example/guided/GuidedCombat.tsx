import type { JSX } from 'preact';
import '../../../core/tables/sentences/composite.ts';
import type { Table } from '../../../core/tables/types.ts';
import { FullTable } from '../../../ui/grid/FullTable.tsx';
import { Reasoning, type ReasoningProps } from '../../../ui/stepper/Reasoning.tsx';
import type { TableBeat } from './beats.ts';

interface Props extends ReasoningProps<TableBeat> {
  table?: Table;
  /** The key of the grid to show until one is read. */
  first?: string;
}

export const GuidedCombat = ({ table, first, ...props }: Props): JSX.Element => (
  <Reasoning
    {...props}
    draw={({ lit }, t) =>
      table && <FullTable {...{ table, t }} lit={lit && [lit]} only={lit?.key ?? first} />
    }
  />
);
