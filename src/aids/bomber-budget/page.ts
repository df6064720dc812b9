export { default as Chart } from './Chart.astro';
export { default as Guided } from './example/Guided.astro';
export { default as PaperChart } from './PaperChart.astro';
