/** The forms that a content folder keeps to. A browser needs these without the schemas' library. */

export const FORMAT = 1;

export const SLUG = /^[a-z0-9]+(-[a-z0-9]+)*$/;

/** The first line of a file that lies `depth` folders down. */
export const schemaLine = (name: 'game' | 'table' | 'strings', depth: number): string =>
  `# yaml-language-server: $schema=${'../'.repeat(depth)}schemas/${name}.json\n`;
