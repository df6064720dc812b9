import { expect, test } from 'vitest';
import { vademecum } from '../../support/command.ts';
import { workspace } from '../../support/workspace.ts';

const TABLE = '| Die | 1:1 | 2:1 |\n| - | - | - |\n| 1-3 | AE | DR |\n| 4-6 | DR | DE |';

test('a table is named by its caption, or else by the nearest title, and never by a number', async () => {
  const folder = workspace();
  const book = folder.write(
    'book.md',
    [
      '# Ferry',
      '## 3.0 Fighting',
      '[3.1] Roll one die.',
      '**Boarding Table**',
      TABLE,
      '[3.2] At night, roll on this one.',
      TABLE,
    ].join('\n\n'),
  );
  const { out } = await vademecum('import-book', book, '--into', 'ferry', '--content', folder.root);
  expect(out.match(/(?<=--into ferry\/)\S+/g)).toEqual([
    'boarding-table',
    expect.stringMatching(/^fighting/),
  ]);
});
