export { default } from './ChangesPage.astro';
