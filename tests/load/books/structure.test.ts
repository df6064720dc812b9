import { describe, expect, test } from 'vitest';
import { openBundled } from '../../../src/cli/disk.ts';
import { languageOf, numberingFor } from '../../../src/load/books/language.ts';
import { readBook } from '../../../src/load/books/read.ts';
import { findingsOf } from '../../../src/load/books/findings.ts';
import { textOf } from '../../../src/load/books/nodes.ts';
import type { Section } from '../../../src/load/books/sections.ts';
import { sectionsOfBook, structureOf } from '../../../src/load/books/structure.ts';
import { bundledLocales } from '../../../src/load/text/locales.ts';

const locales = [...bundledLocales(openBundled())];
const read = (text: string, name = 'book.md') =>
  readBook(name, { bytes: Buffer.from(text), beside: () => undefined, progress: () => {} });
const bookOf = async (text: string, lang = 'en', name?: string) =>
  structureOf(await read(text, name), numberingFor(lang, locales));

/** A line for each section, as `number|title|text`, with a dot for each level down. */
const linesOf = ({ sections }: Section, indent = ''): string[] =>
  sections.flatMap((each) => [
    `${indent}${each.number}|${each.title}|${each.blocks.map(textOf).join('\n').trim().replaceAll('\n', ' / ')}`,
    ...linesOf(each, `${indent}.`),
  ]);
const outline = async (...args: Parameters<typeof bookOf>) => linesOf((await bookOf(...args)).root);
const blocks = (...all: string[]) => all.join('\n\n');

describe('schemes', () => {
  test('among rules that are sentences, a short one is no title', async () => {
    const rules = [...'abcdefgh'].map((letter) => `- 1${letter}) A ferry may wait at the bank.`);
    const text = blocks(
      '## Article 1: Ferries',
      ...rules,
      '- 1i) Tolls\n    - 1i1) A cart pays two.',
    );
    expect((await outline(text)).slice(-2)).toEqual(['.1i||Tolls', '..1i1||A cart pays two.']);
  });

  test('titles run in, in bold or in capitals', async () => {
    const text = blocks(
      '# Ferry',
      '## 4.0 Rivers',
      '**4.1 Fords.** A unit wades.',
      '4.2 BRIDGES: A unit walks.',
      '**4.2.1** *Pontoons:* They sink.',
      '**4.3** **Boats** carry two units.',
      '4.4 Exception: ice holds.',
    );
    expect(await outline(text)).toEqual([
      '4.0|Rivers|',
      '.4.1|Fords|A unit wades.',
      '.4.2|BRIDGES|A unit walks.',
      '..4.2.1|Pontoons|They sink.',
      '.4.3||Boats carry two units.',
      '.4.4||Exception: ice holds.',
    ]);
  });

  test('8.11 lies under 8.1 in the case system, and after 8.10 elsewhere', async () => {
    expect(
      await outline(
        blocks('# [8.0] MARCHING', '## [8.1] ROADS', '[8.11] One.', '[8.12] Two.', '## [8.2] MUD'),
      ),
    ).toEqual(['8.0|MARCHING|', '.8.1|ROADS|', '..8.11||One.', '..8.12||Two.', '.8.2|MUD|']);
    const rules = Array.from({ length: 12 }, (_, at) => `8.${at + 1} It holds.`);
    expect((await outline(blocks('# 8 Marching', ...rules))).slice(-3)).toEqual([
      '.8.10||It holds.',
      '.8.11||It holds.',
      '.8.12||It holds.',
    ]);
  });

  test('lettered chapters, with a level for each decimal', async () => {
    const text = blocks(
      '# A. INFANTRY',
      '**A1.1 SQUADS:** Ten men.',
      '**A1.11 CREWS:** Five men.',
      '**A1.111** They may ride.',
      '**A1.2 LEADERS:** One man.',
      '# B. TERRAIN',
      '**B1.1 OPEN:** No cover.',
    );
    expect(await outline(text)).toEqual([
      'A|INFANTRY|',
      '.A1.1|SQUADS|Ten men.',
      '..A1.11|CREWS|Five men.',
      '...A1.111||They may ride.',
      '.A1.2|LEADERS|One man.',
      'B|TERRAIN|',
      '.B1.1|OPEN|No cover.',
    ]);
  });

  test('Roman numerals and letters in a number', async () => {
    const text = blocks(
      '## 9. Otters',
      '9.1 Otters swim.',
      '9.1.I They dive.',
      '9.1.II They float.',
      '9.1.II.a On their backs.',
      '9.1.II.b In rafts.',
      '9.1.III They trade.',
      '9.2 Otters sleep.',
    );
    expect((await outline(text)).map((line) => line.split('|')[0])).toEqual([
      '9',
      '.9.1',
      '..9.1.I',
      '..9.1.II',
      '...9.1.II.a',
      '...9.1.II.b',
      '..9.1.III',
      '.9.2',
    ]);
  });

  test('numbers in nested bullets, with gaps', async () => {
    const text =
      '## Article 1: Umpires\n\n- 1a) One is named.\n- 1c) They decide:\n    - 1c1) who starts.\n        - first by lot\n    - 1c2) who wins.\n\n## Article A: Kit\n\n- A1) Dice are fair.';
    expect(await outline(text)).toEqual([
      '1|Umpires|',
      '.1a||One is named.',
      '.1c||They decide:',
      '..1c1||who starts. / first by lot',
      '..1c2||who wins.',
      'A|Kit|',
      '.A1||Dice are fair.',
    ]);
  });

  test.each([
    [
      'en',
      'Chapter 1: Play',
      'Rule 1: Turns',
      'Rule 2. Pass if you wish.',
      'Rule 1 says who starts.',
    ],
    [
      'es',
      'Capítulo 1.- Play',
      'Artículo 1.º Turns',
      'Artículo 2.- Pass if you wish.',
      'Artículo 1 dice quién empieza.',
    ],
    [
      'it',
      'Capitolo 1 – Play',
      'Art. 1 - Turns',
      'Art. 2 - Pass if you wish.',
      'Art. 1 dice chi comincia.',
    ],
    ['pl', 'Rozdział 1. Play', '§ 1. Turns', '§ 2. Pass if you wish.', '§ 1 mówi, kto zaczyna.'],
  ])('rules numbered with a word in %s', async (lang, chapter, first, second, mention) => {
    expect(
      await outline(blocks(`# ${chapter}`, first, 'Take turns.', second, mention), lang),
    ).toEqual(['1|Play|', '.1|Turns|Take turns.', `.2||Pass if you wish. / ${mention}`]);
  });

  test('lists that go 1, a, i are the numbering of a book that has little else', async () => {
    const text =
      '1. Moving\n\n   a. Units march along roads.\n\n   b. Units may wade:\n\n      i. in summer.\n\n      ii. at fords.\n\n2. Fighting\n\n   a. Roll one die.';
    expect(await outline(text)).toEqual([
      '1|Moving|',
      '.1.a||Units march along roads.',
      '.1.b||Units may wade:',
      '..1.b.i||in summer.',
      '..1.b.ii||at fords.',
      '2|Fighting|',
      '.2.a||Roll one die.',
    ]);
  });

  test('so are lists under a rule, if the book cites their items', async () => {
    const text = (cites: string) =>
      blocks(
        '## 9.1 Otters',
        'They swim.',
        '## 9.2 Day',
        'I. **Dive.** Draw a card.',
        'II. **Trade.** Sell it.',
        'a. Set a price.',
        'b. Take the coins.',
        '## 9.3 Night',
        cites,
      );
    expect((await outline(text('Repeat 9.2.I and 9.2.II.b.'))).slice(1, -1)).toEqual([
      '9.2|Day|',
      '.9.2.I|Dive|Draw a card.',
      '.9.2.II|Trade|Sell it.',
      '..9.2.II.a||Set a price.',
      '..9.2.II.b||Take the coins.',
    ]);
    expect(await outline(text('Sleep.'))).toHaveLength(3);
  });

  test('plain text, wrapped, with rules on lines of one paragraph', async () => {
    const text =
      'FERRY\n\n1. INTRODUCTION\n\nTwo play.\n\n2. MOVEMENT\n2.1 A unit pays 2*3 points to cross, unless it uses a bridge as in\n2.3. It then stops, or goes on to the next river if it has at least\n1.5 points left.\n2.2 A unit may not enter a lake, even when the weather is freez-\ning.\n2.3 Bridges are free.\n';
    const book = await bookOf(text, 'en', 'book.txt');
    expect(book.root.title).toBe('FERRY');
    expect(linesOf(book.root)).toEqual([
      '1|INTRODUCTION|Two play.',
      '2|MOVEMENT|',
      '.2.1||A unit pays 2*3 points to cross, unless it uses a bridge as in 2.3. It then stops, or goes on to the next river if it has at least 1.5 points left.',
      '.2.2||A unit may not enter a lake, even when the weather is freezing.',
      '.2.3||Bridges are free.',
    ]);
  });

  test('plain text, with a bullet before each number', async () => {
    const text =
      'Article 1: Kit\n\n- 1a) Dice are fair.\n    - 1a1) Mud gives:\n      - 1.5 hexes.\n- 1b) Maps are flat.';
    expect(await outline(text, 'en', 'book.txt')).toEqual([
      '1|Kit|',
      '.1a||Dice are fair.',
      '..1a1||Mud gives: / - 1.5 hexes.',
      '.1b||Maps are flat.',
    ]);
  });

  test('headings, where there are no numbers', async () => {
    const book = await bookOf(
      blocks(
        '# Ferry',
        'A game.',
        '## Moving',
        '1. Pick.\n2. Move.',
        '### Mud',
        '2.5 Points are lost.',
        '## Fighting',
        '1. Roll.\n2. Cry.',
      ),
    );
    expect([book.root.title, ...linesOf(book.root)]).toEqual([
      'Ferry',
      '|Moving|Pick. / Move.',
      '.|Mud|2.5 Points are lost.',
      '|Fighting|Roll. / Cry.',
    ]);
  });

  test('rules in a table, beside their numbers, but not a chart of figures', async () => {
    const rules = '| | |\n|-|-|\n| 1.1 | Roads help. |\n| 1.2 | Mud does not. |';
    const chart = '| Odds | Loss |\n|-|-|\n| 1.3 | None |\n| 1.4 | One |';
    expect(await outline(blocks('# 1 Moving', rules, chart))).toEqual([
      '1|Moving|',
      '.1.1||Roads help.',
      '.1.2||Mud does not. / Odds\tLoss / 1.3\tNone / 1.4\tOne',
    ]);
  });

  test('rules that all start with a small letter', async () => {
    const rules = [1, 2, 3, 4, 5].map((nth) => `1.${nth} si tira un dado.`);
    expect(await outline(blocks('# 1 Gioco', ...rules), 'it')).toHaveLength(6);
  });

  test('sub-headings that are set larger than their rules', async () => {
    const rules = [1, 2, 3].flatMap((nth) => [
      `### Rule ${nth}: Go`,
      '## How',
      'So.',
      '## When',
      'Now.',
      '## Who',
      'You.',
    ]);
    expect((await outline(blocks(...rules))).slice(0, 5)).toEqual([
      '1|Go|',
      '.|How|So.',
      '.|When|Now.',
      '.|Who|You.',
      '2|Go|',
    ]);
  });

  test('sub-rules that are indented as if they were code', async () => {
    expect(
      await outline(blocks('## 1.1 Roads', 'They help.', '    1.1.1 Mud *slows* them.')),
    ).toEqual(['1.1|Roads|They help.', '.1.1.1||Mud slows them.']);
  });
});

describe('what is no rule', () => {
  test('a figure, a broken reference and an ordinary list', async () => {
    const text = blocks(
      '## 1 Moving',
      '1.1 A unit moves.',
      '1.2 A slow unit pays more.',
      '1.3 hexes is its usual reach.',
      '## 2 Fighting',
      '2.1 A unit attacks once in each turn, but for what is said in Cases 1.2,',
      '2.3 and 2.4. It then rests.',
      '2.2 Do this:',
      '1. Pick a hex\n2. Add up\n3. Roll\n4. Retreat',
      '2.3 Guns fire twice.',
      '## 3 Winning',
    );
    expect((await outline(text)).slice(2, -2)).toEqual([
      '.1.2||A slow unit pays more. / 1.3 hexes is its usual reach.',
      '2|Fighting|',
      '.2.1||A unit attacks once in each turn, but for what is said in Cases 1.2, 2.3 and 2.4. It then rests.',
      '.2.2||Do this: / Pick a hex / Add up / Roll / Retreat',
    ]);
  });

  test('a list that runs into the next chapter', async () => {
    const text = blocks(
      '1. MOVING',
      '1.1 Do this:',
      '1. Pick.\n2. Move.\n3. Stop.',
      '2. FIGHTING',
      '2.1 Roll.',
    );
    expect(await outline(text)).toEqual([
      '1|MOVING|',
      '.1.1||Do this: / Pick. / Move. / Stop.',
      '2|FIGHTING|',
      '.2.1||Roll.',
    ]);
  });

  test('the mark of a page, in a word or between two rules', async () => {
    const long = 'A unit that is beaten must leave its hex at once, and the';
    const text = blocks(
      `[1.1] ${long} retreat-`,
      '<!-- page 4 -->',
      `ing unit is spent. ${long}`,
      '<!-- page 5 -->',
      `Phasing Player follows. ${long} end`,
      '<!-- page 6 -->',
      '[1.2] It rests.',
    );
    expect(await outline(text)).toEqual([
      `1.1||${long} retreating unit is spent. ${long} Phasing Player follows. ${long} end`,
      '1.2||It rests.',
    ]);
  });

  const body = blocks(
    '## 1 Moving',
    '1.1 Roads',
    'Fast.',
    '1.2 Mud',
    'Slow.',
    '## 2 Fighting',
    '2.1 Odds',
    'Divide.',
  );
  test.each([
    '1 Moving ..... 2\n1.1 Roads ..... 2\n1.2 Mud ..... 3\n2 Fighting ..... 4',
    '- [Moving](#1-moving)\n  - [Roads](#roads)\n- [Fighting](#2-fighting)',
    blocks('1 Moving', '1.1 Roads', '1.2 Mud', '2 Fighting', '2.1 Odds'),
    '| Rule | Page |\n|-|-|\n| 1 Moving | 2 |\n| 1.1 Roads | 2 |\n| 2 Fighting | 4 |',
  ])('a table of contents is left out, and named: %#', async (contents) => {
    const book = await bookOf(blocks('# Ferry', '## Contents', contents, body));
    expect(linesOf(book.root)).toEqual(await outline(body));
    expect(book.remarks).toEqual([expect.stringMatching(/table of contents.*from "Contents"/)]);
  });

  test('a list of phases is no table of contents', async () => {
    const text = blocks(
      '## Setting up',
      'Sit.',
      '## The turn',
      '1. Weather\n2. Moving\n3. Fighting',
      ...['Weather', 'Moving', 'Fighting'].flatMap((name) => [`## ${name}`, 'Do it.']),
    );
    expect(await outline(text)).toContain('|The turn|Weather / Moving / Fighting');
  });
});

test('misprints at the end of a chapter start no chapter of their own', async () => {
  const text = blocks(
    ...['# 7.0 Boats', '[7.1] Row.', '[7.2] Steer.', '[2.21] Bail.', '[2.22] Swim.'],
    ...['# 8.0 Carts', '[8.1] Pull.'],
  );
  expect((await bookOf(text)).root.sections.map(({ number }) => number)).toEqual(['7.0', '8.0']);
});

test('unnumbered headings and a misprint leave a chapter whole, and errata stand apart', async () => {
  const text = blocks(
    '# 1.0 Moving',
    '### Cases',
    '## 1.1 Roads',
    '[1.11] One.',
    '# Example',
    'So.',
    '[7.12] Two.',
    '[1.13] Three.',
    '# 2.0 Fighting',
    '[2.1] Roll.',
    '### Errata',
    '[1.11] Not one.',
    '[1.13] Not three.',
  );
  expect((await outline(text)).map((line) => line.replace(/\|[^|]*$/, ''))).toEqual([
    '1.0|Moving',
    '.|Cases',
    '.1.1|Roads',
    '..1.11|',
    '..|Example',
    '..7.12|',
    '..1.13|',
    '2.0|Fighting',
    '.2.1|',
    '|Errata',
    '.1.11|',
    '.1.13|',
  ]);
});

test('gaps, repeats and references that lead nowhere are found', async () => {
  const book = await bookOf(
    blocks(
      '## 1 Moving',
      '1.1 See rule 1.4 and rule 9.9.',
      '1.4 Two.',
      '1.4 Again.',
      '## 2 Fighting',
      '2.1 Roll.',
    ),
  );
  const { gaps, repeats, lost } = findingsOf(sectionsOfBook(book), numberingFor('en', locales));
  expect(gaps.map((pair) => pair.map(({ number }) => number))).toEqual([['1.1', '1.4']]);
  expect(repeats.map(({ number }) => number)).toEqual(['1.4']);
  expect([...lost].map(([number, by]) => [number, by.number])).toEqual([['9.9', '1.1']]);
});

test.each([
  ['en', 'a.md', 'The attacker adds up the strength of his units and rolls a die on the table.'],
  ['es', 'a.md', 'El atacante suma la fuerza de sus unidades y tira un dado en la tabla.'],
  ['it', 'a.md', 'Il giocatore somma la forza delle sue unità e tira un dado sulla tabella.'],
  ['pl', 'a.md', 'Gracz sumuje siłę i rzuca kością, a wynik odczytuje się z tabeli na planszy.'],
  [
    'de',
    'regeln.de.md',
    'Der Angreifer zählt die Stärke seiner Einheiten und würfelt in der Tabelle.',
  ],
  [
    'fr',
    'a.md',
    '---\nlang: fr-FR\n---\nLe joueur fait la somme de la force de ses unités et lance un dé sur la table des combats.',
  ],
])('the language is told: %s', async (lang, name, text) => {
  expect(languageOf(await read(text), name, locales)?.[0]).toBe(lang);
});
