import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { BUNDLED } from '../../support/content.ts';
import { readPdf } from '../../support/pdf.ts';
import { buildLog, siteDir, type SiteName } from '../../support/sites.ts';

const LANGUAGES = { en: 'English', es: 'Español', it: 'Italiano', pl: 'Polski' };
const PAPERS = { a4: [595, 842], letter: [612, 792] };
const GAMES = ['alpine-front', 'civil-war', 'direct-fire', 'east-front'];

const pdfOf = (lang: string, game: string, paper = 'a4', site: SiteName = 'published') =>
  readPdf(readFileSync(join(siteDir(site), lang, game, 'sheet', `${game}-${lang}-${paper}.pdf`)));

/** Each line of each printed grid, without spaces. */
function gridLines(game: string): string[] {
  const folder = join(BUNDLED, 'games', game, 'tables');
  if (game === 'direct-fire' || !existsSync(folder)) return [];
  return readdirSync(folder)
    .filter((name) => name.endsWith('.tsv'))
    .flatMap((name) => readFileSync(join(folder, name), 'utf8').trimEnd().split('\n').slice(1))
    .map((line) => line.split('\t').slice(1).join('').replaceAll('-', '–'));
}

async function expectWholeSheets(site: SiteName, game: string, lang: string, lines: string[]) {
  for (const [paper, size] of Object.entries(PAPERS)) {
    const { pages, text } = await pdfOf(lang, game, paper, site);
    const which = `${lang} ${paper}`;
    expect.soft(pages.length, which).toBeLessThanOrEqual(2);
    for (const [at, page] of pages.entries()) {
      expect.soft(page.size, which).toEqual(game === 'alpine-front' ? size.toReversed() : size);
      expect.soft(page.smallest, which).toBeGreaterThanOrEqual(9);
      expect.soft(page.margin, which).toBeGreaterThan(25);
      expect.soft(page.tags, which).toContain('"H2"');
      expect
        .soft(page.text, which)
        .toMatch(new RegExp(`${LANGUAGES[lang]} · \\S+ [0-9a-f]{7} · ${at + 1}/${pages.length}`));
    }
    expect.soft(text, which).not.toMatch(/Vademecum|paper\.\w|sheet\.\w|{{/);
    const bare = text.replace(/[\s†‡§¶]/g, '');
    for (const line of lines) expect.soft(bare, which).toContain(line);
  }
}

test('pdf builds the site with its sheets printed', async () => {
  expect(buildLog('coded')).toContain('PDF 1/');
  await expectWholeSheets('coded', 'paso', 'es', ['B1', 'B2']);
});

test('pdf states the sides that each file has, and names what two do not hold', async () => {
  const lines = [...buildLog('coded').matchAll(/^PDF \S+ (\S+\/sheet\/\S+) \((\d+) sides?\)/gm)];
  expect(lines.filter(([, path]) => path.includes('outsize'))).toHaveLength(4);
  for (const [, path, sides] of lines)
    expect((await readPdf(readFileSync(join(siteDir('coded'), path)))).pages, path).toHaveLength(
      Number(sides),
    );
  expect(buildLog('coded')).toMatch(
    /outsize-en-letter.pdf .*\n( .*\n)* +What does not fit on 2 sides.*The wordy table/,
  );
  expect(buildLog('coded').match(/(?<=No font here has ).*(?=, so)/g)).toEqual(
    Array(4).fill('\u{10d50}'),
  );
});

for (const game of GAMES)
  test(
    `the ${game} PDFs are one whole, legible sheet in each language and paper`,
    { tag: '@slow' },
    async () => {
      for (const lang of Object.keys(LANGUAGES))
        await expectWholeSheets('published', game, lang, gridLines(game));
    },
  );

test(
  'the PDFs hold what each game needs, with Polish letters intact',
  { tag: '@slow' },
  async () => {
    expect(GAMES.flatMap(gridLines)).toHaveLength(13 + 4 + 6 + 6);
    expect(buildLog('published').match(/^PDF \d+\/\d+: \S+\/sheet\//gm)).toHaveLength(32);

    const fire = await pdfOf('pl', 'direct-fire');
    expect(fire.text).toContain('Ogień okazyjny, przygwożdżenie i aktywacja');
    expect(fire.text).toContain('Odległość');
    expect(fire.pages[0].tags).toContain('"TH"');

    const turn = await pdfOf('en', 'civil-war');
    expect(new Set(turn.pages[0].text.match(/F\d\.\d/g)).size).toBe(17);
    expect(new Set(turn.pages[1].text.match(/F4\.\d/g)).size).toBe(7);
    expect(turn.pages[1].text).toContain('No: F4.5');

    const alpine = await pdfOf('en', 'alpine-front');
    expect(alpine.pages[1].text).toMatch(
      /Attacker\/Defender.*D1 ?§ ?\/D1R.*§ Doubtful:.*may be 1D1/,
    );

    const east = await pdfOf('en', 'east-front');
    expect(east.text).toMatch(/German 1941 9\/4.*Lost: The bomber figures/);
  },
);
