/** JSON Schemas, which let an editor complete and check content files as they are typed. */
import { z } from 'zod';
import { chartSchema } from './charts/schema.ts';
import { exampleSchema } from './examples.ts';
import { gameSchema } from './game.ts';
import { sequenceSchema } from './sequence/schema.ts';
import { sheetSchema } from './sheet.ts';
import { tableSchema } from './table/schema.ts';
import { stringsSchema } from './text/edition.ts';
import { localeSchema } from './text/locales.ts';

const SCHEMAS = {
  game: gameSchema,
  table: tableSchema,
  strings: stringsSchema,
  locale: localeSchema,
  sequence: sequenceSchema,
  chart: chartSchema,
  example: exampleSchema,
  sheet: sheetSchema,
};

/** Text by path, from the content folder. */
export const schemaFiles = (): Map<string, string> =>
  new Map(
    Object.entries(SCHEMAS).map(([name, schema]) => [
      `schemas/${name}.json`,
      `${JSON.stringify(z.toJSONSchema(schema, { io: 'input', target: 'draft-7' }), null, 2)}\n`,
    ]),
  );

/** The first line of a file that lies `depth` folders down. */
export const schemaLine = (name: keyof typeof SCHEMAS, depth: number): string =>
  `# yaml-language-server: $schema=${'../'.repeat(depth)}schemas/${name}.json\n`;
