export { default as TurnExample } from './example/TurnExample.astro';
export { default as Flow } from './steps/Flow.astro';
export { default as Steps } from './steps/Steps.astro';
export { default as TurnOutline } from './steps/TurnOutline.astro';
export { default as Tracker } from './tracker/Tracker.astro';
export { default } from './tracker/TurnPage.astro';
