/** Books with no glossary, asked in a player's own words. */
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { folderWith } from '../../support/folder.ts';
import { serveSite } from '../../support/server.ts';
import { engineFor, filesFor, firstHits } from './measure.ts';

const page = (title: string, rules: Record<string, string>) =>
  `---\ntitle: ${title}\n---\n\n${Object.entries(rules)
    .map(([heading, text]) => `${heading}\n\n${text}\n`)
    .join('\n')}`;

const GAME = {
  'game.yaml': 'format: 1\noriginal: en\npages: [otters, herons, places]\n',
  'en/strings.yaml': 'title: Fen\n',
  'en/index.mdx': page('Fen', {
    '## Ambush {#ambush}': 'The defender may play a reed card.',
    '## Empty deck {#deck}': 'Shuffle the spent cards to form a new deck.',
    '## Ruins {#ruins}': 'A ruin holds one item.',
    '## Raid {#raid}': 'Take a card from a rival.',
    '## Buying {#buying}': 'Purchase a punt for 2 eels.',
    '## Order {#order}': 'The first player rows, and then the others.',
    '## Ties {#ties}': 'The player who moored first wins a tie. That player is first to be served.',
    '## Posts {#posts}': 'A courier is carried free.',
  }),
  'en/otters.mdx': page('The Otters', {
    '## Setup {#setup}': 'Place three warriors on the bank.',
    '## Scoring {#scoring}': 'Gain a point for each dam.',
  }),
  'en/herons.mdx': page('The Herons', {
    '## Setup {#setup}': 'Place one nest on the bank.',
    '## Scoring {#scoring}': 'Gain a point for each egg, as the otters do for theirs.',
  }),
  'en/places.mdx': page('Places', {
    '## 4.1 {#r4-1}': 'No lantern may be lit in these spaces:',
    '### 4.1.a {#r4-1-a}': 'The barn.',
    '## 4.2 {#r4-2}': 'A punt may be left in these spaces:',
    '### 4.2.a {#r4-2-a}': 'The barn.',
  }),
  'pl/strings.yaml': 'title: Bagno\n',
  'pl/index.mdx': page('Bagno', {
    '## Droga {#ambush}': 'Kosztuje pół punktu.',
    '## Las {#deck}': 'Zasłania widok.',
    '## Zasadzka {#ruins}': 'Na moście nikt się nie kryje.',
  }),
  'es/strings.yaml': 'title: Marisma\n',
  'es/index.mdx': page('Marisma', {
    '## Salto {#ambush}':
      'Los para&shy;cai&shy;distas caen al alba.[^a]\n\n[^a]: Salvo los pontoneros.',
  }),
  'es/otters.mdx': page('Las nutrias', { '## Preparación {#setup}': 'Pon tres guerreras.' }),
  'es-419/strings.yaml': 'title: Marisma\n',
  'es-419/index.mdx': page('Marisma', { '## Salto {#ambush}': 'Caen al alba.' }),
};

const content = folderWith(
  Object.fromEntries(Object.entries(GAME).map(([path, text]) => [`games/fen/${path}`, text])),
);
const dir = folderWith(await filesFor(content.path)).path;
const site = await serveSite({ dir });
afterAll(site.close);
const english = await engineFor(dir, site.url, 'en');
const paths = async (query: string, count = 3) =>
  (await firstHits(english, query, count)).map(({ path }) => path);

test.each([
  ['cancel ambush', '#ambush'],
  ['my brother swears that an ambush is hopeless on Tuesdays', '#ambush'],
  ['deck runs out', '#deck'],
  ['bought punt', '#buying'],
  ['otter scoring', 'otters/#scoring'],
  ['how do the herons set up', 'herons/#setup'],
  ['riuns', '#ruins'],
  ['ambesh', '#ambush'],
  ['shufle cards', '#deck'],
])('"%s" puts %s first', async (query, path) => expect(await paths(query, 1)).toEqual([path]));

test('an item of a list is found by the words that lead to it', async () => {
  const barns = async (query: string) => (await paths(query, 9)).filter((path) => /a$/.test(path));
  expect((await barns('lantern barn'))[0]).toBe('places/#r4-1-a');
  expect((await barns('punt barn'))[0]).toBe('places/#r4-2-a');
  expect(await firstHits(english, '4.1.a', 1)).toMatchObject([
    { context: 'No lantern may be lit in these spaces:', text: 'The barn.' },
  ]);
});

test.each([
  'deck runs out',
  'runs',
  'get rid of',
  'rid',
  'deck carrier',
  'deck rains',
  'deck maid',
  'fourier',
])('the real words of "%s" are left as they are', async (query) => {
  expect((await english.search(query)).instead).toBeUndefined();
  expect((await paths(query, 9)).filter((path) => /ruins|raid/.test(path))).toEqual([]);
});

test('a slip is mended aloud', async () => {
  expect((await english.search('defnder card')).instead).toBe('defender card');
});

test.each(['"first player"', '“first players”', '«first player» rows', '"first player'])(
  '%s is kept together',
  async (query) => expect(await paths(query)).toEqual(['#order']),
);

test('a phrase that no rule has is searched as words, and the reader is told', async () => {
  expect(await paths('first player')).toEqual(expect.arrayContaining(['#order', '#ties']));
  expect(await paths('"player first"')).toEqual(await paths('player first'));
  expect((await english.search('"player first"')).isPhraseLost).toBe(true);
  expect((await english.search('"first player"')).isPhraseLost).toBe(false);
});

test.each([
  ['pl', 'drodze', '#ambush'],
  ['pl', 'w lesie', '#deck'],
  ['pl', 'most', '#ruins'],
  ['es', 'paracaidistas', '#ambush'],
  ['es', 'para\u00adcai\u00addistas', '#ambush'],
  ['es', 'pontoneros', '#ambush'],
  ['es-419', 'guerreras', 'otters/#setup'],
])('in %s, "%s" finds %s', async (lang, query, path) => {
  expect(await firstHits(await engineFor(dir, site.url, lang), query, 1)).toMatchObject([{ path }]);
});

test('a word of any script or shape leads to its own rule, and moves no other', async () => {
  const words = [
    ...['переправа', 'ΟΔΟΣ', 'İstanbul', 'Straße', '渡河作戦', '한국어', 'ข้ามแม่น้ำ', 'नदी', 'نهر'],
    ...['camelCase', 'x2y', '3x3x3', '½', 'ﬁord', 'ǂǃǂ', '𝔉𝔢𝔫𝔰', 'q'.repeat(300), 'last'],
  ];
  const rules = words.map((word, at) => [`## Zone {#z${at}}`, `🙂 a_b — ${word} … 🇵🇱 \u200b .`]);
  const odd = folderWith({
    'games/odd/game.yaml': 'format: 1\noriginal: en\n',
    'games/odd/en/strings.yaml': 'title: Odd\n',
    'games/odd/en/index.mdx': page('Odd', Object.fromEntries(rules)),
  });
  const files = folderWith(await filesFor(odd.path)).path;
  const served = await serveSite({ dir: files });
  onTestFinished(served.close);
  const engine = await engineFor(files, served.url, 'en');
  for (const [at, word] of words.entries())
    expect.soft(await firstHits(engine, word, 1), word).toMatchObject([{ path: `#z${at}` }]);
});
