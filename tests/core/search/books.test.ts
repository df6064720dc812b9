/** Search over books, from their content alone: no page is drawn. */
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { readAndRecord } from '../../../src/cli/output/records.ts';
import { addRule, changeWord, wordOf, writeBook } from '../../bench/book.ts';
import { loadContent } from '../../support/content.ts';
import { folderWith } from '../../support/folder.ts';
import { serveSite } from '../../support/server.ts';
import { engineFor, filesFor, firstHits } from './measure.ts';

const BOOK = {
  'games/marsh/game.yaml': 'format: 1\noriginal: en\npages: [boats]\n',
  'games/marsh/en/strings.yaml': `title: Marsh
addenda:
  - { id: q1, rule: boats#r13-4-5, kind: question, title: May a heron ride?, text: Only alone }
  - { id: e1, rule: boats#r13-4-5, kind: erratum, text: Read punt for barge. }
`,
  'games/marsh/en/index.mdx': '---\ntitle: Marsh\n---\n',
  'games/marsh/en/boats.mdx': `---
title: 13 Boats
---

## 13.4 Loading {#r13-4}

Roll 7 or less to load (see 13.4.5 and 8.13). A boat drifts 1.5 hexes.

### 13.4.5 {#r13-4-5}

A barge holds two[^1]

- No mules

<div data-widget>Unsearched zebra</div>

[^1]: Ferrets are free.

## [8.13] {#r8-13}

Reeds.

## 1h1 {#r1h1}

Eels.

### 1h1a) {#r1h1a}

Elvers.

## Rule 7: Fog {#r7}

Grey.

## Step 7 Dusk {#step-7}

Dark.

## Step B {#step-b}

Bats.

## 9.2 Tides {#r9-2}

### 9.2.III.a {#r9-2-iii-a}

Ebb.

### 9.2.9 Springs {#r9-2-9}

#### 9.2.9.III {#r9-2-9-iii}

Flood.

## 9.5.2 Locks {#r9-5-2}

### 9.5.2.a {#r9-5-2-a}

Gates.

## 6.2 Silt {#r6-2}

## A.6.2 Dredging {#a-6-2}

## 7.21 Mist {#r7-21}

## 7.1 Haze {#r7-1}

## Ramming {#ramming}

A boat rams at 7:1 or better, and gives way at 1-4.

## F4.5 Oars {#f4-5}

## 4.5 Sails {#r4-5}

## 1.5 Rafts {#r1-5}

## 6.0 Mud {#r6}
`,
};

describe('a numbered book', async () => {
  const dir = folderWith(await filesFor(folderWith(BOOK).path)).path;
  const site = await serveSite({ dir });
  afterAll(site.close);
  const engine = await engineFor(dir, site.url, 'en');
  const first = async (query: string) => (await firstHits(engine, query))[0];

  test.each([
    ['13.4.5', 'r13-4-5', '13.4.5'],
    ['13.4', 'r13-4', '13.4'],
    ['what does 13.4.5 say?', 'r13-4-5', '13.4.5'],
    ['[8.13]', 'r8-13', '8.13'],
    ['§8.13', 'r8-13', '8.13'],
    ['case 8,13', 'r8-13', '8.13'],
    ['1h1a', 'r1h1a', '1h1a'],
    ['1H1a)', 'r1h1a', '1h1a'],
    ['1h1', 'r1h1', '1h1'],
    ['rule 7', 'r7', '7'],
    ['Step 7', 'step-7', '7'],
    ['B.', 'step-b', 'B'],
    ['step b', 'step-b', 'B'],
    ['9.2.iii.a', 'r9-2-iii-a', '9.2.III.a'],
    ['9.2.9.III', 'r9-2-9-iii', '9.2.9.III'],
    ['9.2.9iii', 'r9-2-9-iii', '9.2.9.III'],
    ['9.2.9 III', 'r9-2-9-iii', '9.2.9.III'],
    ['9.5.2a', 'r9-5-2-a', '9.5.2.a'],
    ['9.5.2(a)', 'r9-5-2-a', '9.5.2.a'],
    ['rule 9,5,2 a', 'r9-5-2-a', '9.5.2.a'],
    ['what is 9.5.2a about?', 'r9-5-2-a', '9.5.2.a'],
    ['9.5.2', 'r9-5-2', '9.5.2'],
    ['9.5.2z', 'r9-5-2', '9.5.2'],
    ['9 5 2', 'r9-5-2', '9.5.2'],
    ['A.6.2', 'a-6-2', 'A.6.2'],
    ['a6.2', 'a-6-2', 'A.6.2'],
    ['6.2', 'r6-2', '6.2'],
    ['[7.21]', 'r7-21', '7.21'],
    ['7-21', 'r7-21', '7.21'],
    ['§7.1', 'r7-1', '7.1'],
    ['7-1', 'ramming', undefined],
    ['1:4', 'ramming', undefined],
    ['rule7', 'r7', '7'],
    ['7', 'r7', '7'],
    ['r8.13', 'r8-13', '8.13'],
    ['08.13', 'r8-13', '8.13'],
    ['813', 'r8-13', '8.13'],
    ['8.1.3', 'r8-13', '8.13'],
    ['f 4.5', 'f4-5', 'F4.5'],
    ['f45', 'f4-5', 'F4.5'],
    ['4.5', 'r4-5', '4.5'],
    ['6', 'r6', '6.0'],
    ['6.0', 'r6', '6.0'],
    ['chapter 13', '', '13'],
    ['roll 7', 'r13-4', '13.4'],
    ['1.5 hexes', 'r13-4', '13.4'],
  ])('"%s" puts #%s first', async (query, anchor, number) => {
    expect(await first(query)).toMatchObject({
      path: `boats/${anchor && `#${anchor}`}`,
      ...(number && { number }),
    });
  });

  test('a number finds the rules that cite it next, and one that is not there finds nothing', async () => {
    expect((await firstHits(engine, '8.13')).map(({ number }) => number)).toEqual(['8.13', '13.4']);
    expect(await firstHits(engine, '13.4.6')).toEqual([]);
    expect(await firstHits(engine, 'B.6.2')).toEqual([]);
  });

  test('a bare heading shows the start of its first rule', async () => {
    expect(await first('tides')).toMatchObject({ number: '9.2', context: '9.2.III.a Ebb.' });
  });

  test('an untitled rule shows where it is, with its footnote and without widgets', async () => {
    expect(await first('ferrets')).toMatchObject({
      page: '13 Boats › 13.4 Loading',
      heading: '13.4.5',
      text: 'A barge holds two. Ferrets are free. No mules.',
    });
    expect(await first('zebra')).toBeUndefined();
  });

  test.each(['heron', 'punt', 'erratum'])(
    '"%s" leads from an addendum to its rule',
    async (query) => {
      expect(await first(query)).toMatchObject({
        path: 'boats/#r13-4-5',
        addenda: [
          { kind: 'erratum', label: 'Erratum', text: 'Read punt for barge.' },
          { kind: 'question', label: 'Question', text: 'May a heron ride? Only alone.' },
        ],
      });
    },
  );
});

test('a translation that falls behind is marked on its hits, at the cost of a few files', async () => {
  const { path } = folderWith();
  writeBook(path, 80, ['en', 'pl']);
  readAndRecord(path, {});
  const before = await filesFor(path);
  changeWord(path, 1);
  const after = await filesFor(path);
  expect(
    Object.keys(after).filter((file) => /^pl/.test(file) && !before[file]?.equals(after[file]))
      .length,
  ).toBeLessThan(7);

  const dir = folderWith(after).path;
  const site = await serveSite({ dir });
  onTestFinished(site.close);
  const [hit] = await firstHits(await engineFor(dir, site.url, 'pl'), `1.4.2 ${wordOf('pl', 0)}`);
  expect(hit.marks).toMatchObject([{ lang: 'en', text: expect.stringContaining('Seldom') }]);
});

test('a book with a record of thousands of translated rules is read again', () => {
  const { path } = folderWith();
  writeBook(path, 2100, ['en', 'pl']);
  readAndRecord(path, {});
  expect(loadContent(path).faults).toEqual([]);
});

test('1,500 rules take few files, and a small edit changes few of them', async () => {
  const { path } = folderWith();
  writeBook(path, 1500, ['en']);
  let before = await filesFor(path);
  // Four languages and their pages have to fit in 2,000.
  expect(Object.keys(before).length).toBeLessThan(450);
  // Were Pagefind to size its files otherwise, a search would fetch too much.
  expect(Object.keys(before).filter((file) => file.endsWith('.pf_index'))).toHaveLength(64);

  const size = (files: [string, Buffer][]) => files.reduce((sum, [, each]) => sum + each.length, 0);
  async function shareChangedBy(edit: typeof addRule, chapter: number) {
    edit(path, chapter);
    const after = await filesFor(path);
    const all = Object.entries(after);
    const changed = all.filter(([file, bytes]) => !before[file]?.equals(bytes));
    expect(changed.length).toBeGreaterThan(0);
    before = after;
    return Math.max(changed.length / all.length, size(changed) / size(all));
  }
  expect(await shareChangedBy(changeWord, 1)).toBeLessThan(0.12);
  // Each of a new rule's words is in some chunk, and so are those of the rules that share its record.
  const shares = [await shareChangedBy(addRule, 2), await shareChangedBy(addRule, 3)];
  expect(Math.min(...shares)).toBeLessThan(0.33);
});
