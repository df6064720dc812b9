export { default } from './LogPage.astro';
