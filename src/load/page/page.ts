import { z } from 'zod';
import type { Page } from '../../core/book/model.ts';
import type { Folder } from '../../core/files/folder.ts';
import { readYaml } from '../../core/files/yaml.ts';
import { parseMdx } from './mdx.ts';
import { outlineOf } from './outline.ts';
import { partsOf } from './parts.ts';

const frontMatterSchema = z.strictObject({
  title: z.string().min(1),
  description: z.string().optional().describe('One sentence, for cards and search engines.'),
});

const FRONT_MATTER = /^---[ \t]*\n([^]*?\n)??---[ \t]*(?=\n|$)/;

export interface PageFile extends Pick<Page, 'file' | 'slug' | 'lang'> {
  /** It may then start at a heading, and leave the title and opening to its original. */
  isTranslation?: boolean;
}

export function readPage(
  folder: Folder,
  { file, slug, lang, isTranslation }: PageFile,
  source = folder.text(file),
): Page | undefined {
  if (source === undefined) return undefined;
  const text = source.replace(/\r\n?/g, '\n');
  if (/^\s+---\s*\n/.test(text))
    return void folder.report(
      { file, line: 1 },
      'There is space before the opening ---.',
      'Delete it.',
    );
  const [matter = '', yaml = ''] = FRONT_MATTER.exec(text) ?? [];
  if (!matter && !(isTranslation && /^(\s*<\/?\w+\b[^<>]*(?<!\/)>)*\s*##/.test(text)))
    folder.report(
      { file, line: 1 },
      'This page does not start with its title.',
      'Start it with three lines: ---, then title: and the title, then --- again.',
    );
  const part = { source: yaml, firstLine: 2 };
  const front = (matter &&
    readYaml(folder, file, frontMatterSchema, { allText: true, part })?.data) || { title: slug };
  const gap = matter.replace(/[^\n]/g, '');
  const body = gap + text.slice(matter.length);
  const parsed = parseMdx(folder, file, body);
  return (
    parsed && {
      ...front,
      ...outlineOf(folder, file, parsed.nodes),
      slug,
      lang,
      file,
      source,
      checked: `---\n${JSON.stringify(front)}${gap.slice(1)}---${parsed.text.slice(gap.length)}`,
      parts: partsOf({ ...front, lang }, matter, body, parsed),
    }
  );
}
