export { default } from './SheetPage.astro';
