export { default as Chart } from './Chart.astro';
export { default as PaperChart } from './PaperChart.astro';
