import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'node-html-parser';
import { expect, test } from 'vitest';
import type { Card } from '../../src/core/search/files.ts';
import { DIST } from '../support/sites.ts';

/** Each of our readings, with the rules that state it, the terms that do, and the sheet's sections. */
const RULINGS = {
  'direct-fire': {
    'one-shot': ['opportunity#one-shot example#step-g example#step-h', 'activation', 'opportunity'],
    'pins-off': ['opportunity#pins-off example#step-h', 'pin-removal', 'opportunity'],
    'spent-gun-defence': ['example#step-h', '', ''],
  },
  'east-front': {
    d10: ['combat#die blitzkrieg#die', 'die-roll', 'combat blitzkrieg'],
    'off-table': ['combat#surrender', 'surrender', 'combat'],
    'above-7-to-1': ['combat#high-odds blitzkrieg#odds', 'maximum-odds', 'combat blitzkrieg'],
    'end-rows': ['combat#die', 'modified-roll', 'combat'],
    'air-adds-up': ['combat#air combat#modifiers', 'air-support', 'combat blitzkrieg'],
    'one-terrain': ['combat#terrain combat#modifiers examples#combat', 'terrain', 'combat'],
    'mountain-troops-add': ['combat#mountain-troops combat#modifiers', 'mountain-troops', 'combat'],
    'blitz-air': ['blitzkrieg#odds blitzkrieg#conditions examples#blitzkrieg', '', 'blitzkrieg'],
    'blitz-modifiers': ['blitzkrieg#die examples#blitzkrieg', '', 'blitzkrieg'],
    'slower-units': [
      'movement#impulse-1 movement#light-mud movement#mud',
      'light-mud mud',
      'movement',
    ],
    'impulse-2-labels': ['movement#impulse-2', 'second-impulse', 'movement'],
    'bomber-pairs': ['bombers#availability', 'box', 'bombers'],
    'bomber-turn-cap': [
      'bombers#availability bombers#may-dec examples#bombers-1941',
      'may-dec',
      'bombers',
    ],
  },
  'alpine-front': {
    'odds-round-down': ['assault#odds', 'odds', 'assault'],
    'shifts-netted': [
      'assault#modifiers bombardment#modifiers',
      'column-shift',
      'assault bombardment',
    ],
    'off-table': ['assault#off-table', 'off-table-odds', 'assault'],
    'firepower-rounds-down': ['bombardment#firepower', 'firepower', 'bombardment'],
    'bombardment-edges': ['bombardment#edges', '', 'bombardment'],
    'cover-sign': [
      'bombardment#cover bombardment#modifiers bombardment#high-mountain bombardment#defensive-fire examples#bombardment',
      'cover',
      'bombardment',
    ],
    'mountain-artillery-defends': [
      'bombardment#mountain-artillery bombardment#trench-damage bombardment#results',
      'mountain-artillery',
      'bombardment',
    ],
  },
  'civil-war': {
    'failed-order': ['turn#f4-1 example#second-corps', 'failed-order', 'turn activation'],
    'pending-reaction': [
      'turn#f4-3 example#reaction example#pending-order',
      'reaction',
      'turn activation',
    ],
    'both-react': ['turn#f4-3 example#pending-order', 'reaction', 'turn activation'],
    'keep-initiative': [
      'turn#f4-5 example#keep example#second-corps',
      'keep-initiative',
      'turn activation',
    ],
    'corps-in-a-row': ['turn#f4-7 example#in-a-row', '', 'turn activation'],
  },
};

const listed = (names: string) => names.split(' ').filter(Boolean);

for (const lang of ['en', 'es', 'it', 'pl']) {
  test(`every ruling is marked wherever it is stated, in ${lang}`, () => {
    const cards = globSync(join(DIST, lang, 'search/**/cards/*.json')).flatMap((file) =>
      Object.values<Card[]>(JSON.parse(readFileSync(file, 'utf8'))).flat(),
    );
    for (const [game, rulings] of Object.entries(RULINGS)) {
      const html = (slug) => readFileSync(join(DIST, lang, game, slug, 'index.html'), 'utf8');
      const [list, glossary, sheet] = ['rulings', 'glossary', 'sheet'].map((slug) =>
        parse(html(slug)),
      );
      for (const [id, [rules, terms, sections]] of Object.entries(rulings)) {
        const title = list.getElementById(id)!.text.trim();
        for (const [slug, anchor] of listed(rules).map((rule) => rule.split('#'))) {
          const rule = html(slug)
            .split(/(?=<h[2-4] id=)/)
            .find((part) => part.slice(4).startsWith(`id="${anchor}"`));
          expect(rule, `${slug}#${anchor}`).toMatch(new RegExp(`data-(note|mark)="${id}"`));
          const card = cards.find(
            (each) => each.game === game && each.path === `${slug}/#${anchor}`,
          );
          expect(card.marks, card.path).toContainEqual(
            expect.objectContaining({ standing: 'ruling', text: title }),
          );
        }
        for (const term of listed(terms))
          expect(
            glossary.querySelector(`#${term} .ruling[data-mark=${id}] a`)?.getAttribute('href'),
            term,
          ).toBe(`/${lang}/${game}/rulings/#${id}`);
        for (const section of listed(sections))
          expect(
            sheet.querySelector(`[data-section=${section}] .footnotes`)?.text,
            section,
          ).toContain(title);
      }
    }
  });
}
