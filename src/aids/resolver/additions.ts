/** What only some tables need. Each adds itself here as it loads, so that no other page pays for it. */
import type { ComponentType } from 'preact';
import type { refitFor, rollOn } from '../../core/play/refit.ts';
import type { ChainStep } from '../../core/play/types.ts';
import type { explainStatus } from '../../core/tables/sentences/answer.ts';
import type { Combat } from './combat.ts';
import type { TraysProps } from './Trays.tsx';

export const additions: {
  Chain?: ComponentType<Combat & { step: ChainStep }>;
  explainStatus?: typeof explainStatus;
  procedure?: {
    Trays: ComponentType<TraysProps>;
    refitFor: typeof refitFor;
    rollOn: typeof rollOn;
  };
} = {};
