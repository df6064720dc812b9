import type { JSX } from 'preact';
import { refitFor } from '../../../core/play/refit.ts';
import { extraControls } from '../../../ui/controls/Field.tsx';
import { Resolver, type ResolverProps } from '../Resolver.tsx';
import { Throws } from './Throws.tsx';
import { Units } from './Units.tsx';

extraControls.Units = Units;

/** The resolver of any table that is more than a grid. Plain tables do not load it. */
export function Procedure(props: ResolverProps): JSX.Element {
  const { table } = props.worded;
  return (
    <Resolver
      {...props}
      procedure={table.procedure ? { Trays: Throws, refit: refitFor(table) } : undefined}
    />
  );
}
