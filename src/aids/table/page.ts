export { default as Legend } from './Legend.astro';
export { default as Modifiers } from './Modifiers.astro';
export { default as Table } from './Table.astro';
