const MEGABYTE = 1024 * 1024;

/** What a file may hold round its chart. The chart itself is held to `GRID_LIMITS`. */
export const LIMITS = {
  text: MEGABYTE,
  workbook: 10 * MEGABYTE,
  unzipped: 20 * MEGABYTE,
  lines: 2000,
  fields: 500,
  sheets: 50,
};

export const megabytes = (bytes: number): string => `${bytes / MEGABYTE} MB`;
export const COPY_OUT = 'Copy the chart alone into a new file.';
