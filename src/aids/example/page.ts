export { default as Guided } from './guided/Guided.astro';
export { default as Diagram } from './replay/Diagram.astro';
export { default as Replay } from './replay/Replay.astro';
export { default as Step } from './replay/Step.astro';
