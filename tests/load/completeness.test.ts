// A gap is an error in a bundled language that the game calls complete, and a warning in a user's folder.
import { rmSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { vademecum } from '../support/command.ts';
import { BUNDLED } from '../support/content.ts';
import { copyOf } from '../support/workspace.ts';

async function newFaults(damage) {
  const folder = copyOf(BUNDLED, 'games/east-front');
  for (const other of ['alpine-front', 'civil-war', 'direct-fire'])
    rmSync(folder.path(`../${other}`), { recursive: true });
  if (!/^complete:/m.test(folder.read('game.yaml')))
    folder.edit('game.yaml', /$/, 'complete: [en, es, it, pl]\n');
  await vademecum('translated', 'east-front', '--content', folder.root);
  const read = () => [folder.faults({ bundled: folder.root }), folder.faults()];
  const before = read().flat();
  damage(folder);
  const [bundled, own] = read().map((faults) =>
    faults.filter((fault) => !before.includes(fault)).join('\n'),
  );
  return { bundled, own };
}

describe.each([
  [
    'a page',
    (folder) => rmSync(folder.path('it/movement.mdx')),
    'it/movement.mdx: %: This page is not translated into it.',
  ],
  [
    'an anchor',
    (folder) => folder.edit('pl/index.mdx', /^## .*{#source}$/m, ''),
    'pl/index.mdx: %: This page lacks #source',
  ],
  [
    'a string',
    (folder) => folder.edit('en/strings.yaml', /^summary:.*\n/m, ''),
    'en/strings.yaml: %: Not translated into en: summary.',
  ],
  [
    'a plural form',
    (folder) => folder.edit('pl/strings.yaml', /^ {2}lose-steps_few:.*\n/m, ''),
    '%: "orders.lose-steps" lacks the plural form _few.',
  ],
  [
    'a whole language',
    (folder) => rmSync(folder.path('it'), { recursive: true }),
    'it: %: This game is not translated into it.',
  ],
  [
    'the latest change',
    (folder) => folder.edit('es/index.mdx', /$/, '\nOtra regla.\n'),
    '%: These rules are stale, as their originals have changed: index#source.',
  ],
])('a translation that lacks %s', (_, damage, message) => {
  test('fails the bundled games, and warns a user', async () => {
    const { bundled, own } = await newFaults(damage);
    expect(bundled).toContain(message.replace('%', 'error'));
    expect(own).toContain(message.replace('%', 'warning'));
  });
});

test('an interface string cannot go missing from a bundled language', async () => {
  const { bundled } = await newFaults((folder) =>
    folder.edit('../../locales/pl.yaml', /^ {4}allGames:.*\n/m, ''),
  );
  expect(bundled).toContain('locales/pl.yaml: error: Not translated into pl: site.allGames.');
});

test.each([
  ['(combat#reslts)', 'leads to no anchor on /en/east-front/combat/. Did you mean "results"?'],
  ['(nowhere)', 'The link "nowhere" leads to no page.'],
])('the link %s is an error in any folder', async (link, message) => {
  const { bundled, own } = await newFaults((folder) =>
    folder.edit('en/index.mdx', '(combat#results)', link),
  );
  for (const faults of [bundled, own]) expect(faults).toMatch(/^en\/index.mdx:\d+: error: /);
  expect(own).toContain(message);
});
