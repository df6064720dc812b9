/** Starts the resolvers whose tables need more than a plain one does. */
import { explainStatusOrNeeds } from '../../core/tables/sentences/needs.ts';
import { mount } from '../../ui/island.ts';
import { whenResolvable } from '../../ui/mechanics.ts';
import { additions } from './additions.ts';
import { Resolver, type ResolverProps } from './Resolver.tsx';

additions.explainStatus = explainStatusOrNeeds;

whenResolvable<ResolverProps>(
  'fuller-resolver',
  ({ worded }) => [worded.table],
  () => mount('fuller-resolver', Resolver),
  ({ procedure, inputs }) => [
    ...(procedure ? [() => import('./procedure/Throws.tsx')] : []),
    ...(inputs.some((input) => 'marks' in input) ? [() => import('./procedure/Units.tsx')] : []),
  ],
);
