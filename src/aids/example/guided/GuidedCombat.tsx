import type { JSX } from 'preact';
import type { Table, Values } from '../../../core/tables/types.ts';
import { FullTable } from '../../../ui/grid/FullTable.tsx';
import { Reasoning, type ReasoningProps } from '../../../ui/stepper/Reasoning.tsx';
import type { TableBeat } from './beats.ts';

interface Props extends ReasoningProps<TableBeat> {
  table?: Table;
  values?: Values;
}

export const GuidedCombat = ({ table, values, ...props }: Props): JSX.Element => (
  <Reasoning
    {...props}
    draw={({ row, column }, t) => table && <FullTable {...{ table, t, row, column, values }} />}
  />
);
