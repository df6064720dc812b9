/** JSON Schemas, which let an editor complete and check content files as they are typed. */
import { hash } from 'node:crypto';
import { z } from 'zod';
import { tableSchema } from '../core/tables/descriptor/schema.ts';
import { folderSchemas, type Aid } from './aid.ts';
import { gameSchema } from './game.ts';
import { siteSchema } from './site.ts';
import { localeSchema } from './text/locales.ts';
import { stringsSchema } from './text/wording.ts';

const schemasOf = (aids: Aid[]): [name: string, schema: z.ZodType][] => [
  ...Object.entries({
    site: siteSchema,
    game: gameSchema,
    table: tableSchema,
    strings: stringsSchema,
    locale: localeSchema,
  }),
  ...aids.flatMap(({ schemas = {} }) => Object.entries(schemas)),
  // A file in charts/ is a chart.
  ...[...folderSchemas(aids)].map(([folder, schema]): [string, z.ZodType] => [
    folder.slice(0, -1),
    schema,
  ]),
];

const schemaHash = (schema: object): string => hash('sha256', JSON.stringify(schema)).slice(0, 12);
const signatureOf = (schema: object): string => `Written by Vademecum: ${schemaHash(schema)}`;

/** The schemas of version 0.1.0, which had no stamp. */
const UNSTAMPED = [
  'b0735279d2cd',
  '64b5da9bd08b',
  '1f64e5cf890d',
  'd1901630faf0',
  '4968e4714f75',
  'd1a97bc74ddf',
  '42eff4c3786a',
  '409cbd591839',
];

/** Text by path, from the content folder. */
export const schemaFiles = (aids: Aid[]): Map<string, string> =>
  new Map(
    schemasOf(aids).map(([name, source]) => {
      const schema = z.toJSONSchema(source, { io: 'input', target: 'draft-7' });
      const stamped = { ...schema, $comment: signatureOf(schema) };
      return [`schemas/${name}.json`, `${JSON.stringify(stamped, null, 2)}\n`];
    }),
  );

/** Whether a schema is as some release wrote it, layout aside, or holds nothing to lose. */
export function isOurSchema(text: string): boolean {
  if (/^[\s{}]*$/.test(text)) return true;
  try {
    const { $comment, ...schema } = JSON.parse(text) as Record<string, unknown>;
    return $comment ? $comment === signatureOf(schema) : UNSTAMPED.includes(schemaHash(schema));
  } catch {
    return false;
  }
}
