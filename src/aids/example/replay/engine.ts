/** All that a what-if needs. It is loaded when the reader asks for one. */
export { loadMechanics } from '../../../ui/mechanics.ts';
export { viewSteps } from './view-steps.ts';
export { WhatIf } from './WhatIf.tsx';
