export { default } from './BookPage.astro';
