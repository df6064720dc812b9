export { default as Resolver } from './Resolver.astro';
