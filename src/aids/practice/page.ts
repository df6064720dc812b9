export { default } from './PracticePage.astro';
