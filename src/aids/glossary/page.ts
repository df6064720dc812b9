export { default } from './GlossaryPage.astro';
