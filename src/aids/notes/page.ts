export { default as Note } from '../../ui/marks/Note.astro';
export { default as Notes } from './Notes.astro';
