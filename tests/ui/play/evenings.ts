/** Seeded random play through the real store, held to a plain model after every move. */
import { deepStrictEqual as agree } from 'node:assert';
import { mock } from 'node:test';
import { isDeepStrictEqual } from 'node:util';
import * as fc from 'fast-check';
import { answerTo } from '../../../src/core/play/combat.ts';
import { formatQuery } from '../../../src/core/query.ts';
import { ON_PAPER } from '../../aids/practice/paper.ts';
import { tableTop } from '../../support/table-top.ts';
import { TABLES } from '../../support/tables.ts';
import * as paper from './model.ts';

/** The log is in order of time. On the real clock two tabs could act in one millisecond, as no hand can. */
const inTime = (arbitrary, play: (moves, tick: () => void) => void) =>
  fc.property(arbitrary, (moves) => {
    mock.timers.enable({ apis: ['Date'], now: Date.UTC(2026, 0) });
    try {
      play(moves, () => mock.timers.tick(1));
    } finally {
      mock.timers.reset();
    }
  });

const one = fc.constantFrom;
const move = (name: string, more = {}) =>
  fc.record({ do: one(name), tab: one(0, 0, 0, 1), ...more });
const often = (weight: number, arbitrary) => ({ weight, arbitrary });
const edit = (name: string, id: string, ...texts: string[]) =>
  move(name, { id: one(id), text: one(...texts) });
const ofState = (name: string) =>
  fc.oneof(
    edit(name, 'side', '', 'soviet'),
    edit(name, 'impulse', '', '2'),
    edit(name, 'date', '1941-09', '1941-10', '1943-07'),
  );

const LINKS = fc.record({
  state: fc.record({ side: one('', 'soviet'), impulse: one('', '2') }),
  form: fc.record({ attack: one('9', '21'), defence: one('3'), air: one('', '1'), die: one(0, 2) }),
});

const EAST_FRONT = fc.oneof(
  often(4, edit('edit', 'attack', '12', '12', '20', '2', '2+', '')),
  often(4, edit('edit', 'defence', '4', '4', '5', '13')),
  often(2, fc.oneof(edit('edit', 'air', '', '1', '3'), edit('edit', 'river', '', 'true'))),
  often(2, ofState('edit')),
  often(1, ofState('elsewhere')),
  often(5, move('die', { face: one(1, 4, 7, 10), bySite: one(false, false, true) })),
  often(3, move('next')),
  often(3, move('undo')),
  often(2, move('redo')),
  often(1, move('reload')),
  often(1, move('link', { link: LINKS, face: one(3, 8), isUsed: fc.boolean() })),
);

const lineOf = ({ moment, inputs, dice, rolled, result }) => ({
  ...{ side: '', impulse: '', air: '', river: '' },
  ...inputs,
  side: moment.side ?? '',
  date: moment.date,
  impulse: moment.impulse ?? '',
  dice,
  bySite: rolled,
  result,
});

/** Edits, dice, Next, Undo, links, reloads and two tabs. Gives how often the log was added to, corrected and undone. */
export async function playEvenings(numRuns: number) {
  const seen = { entries: 0, corrections: 0, undone: 0 };
  await fc.assert(
    inTime(fc.array(EAST_FRONT, { minLength: 8, maxLength: 16 }), (moves, tick) => {
      const top = tableTop('east-front');
      top.newTab()('bombers').set({ date: '1941-09' });
      const game = paper.newGame();
      const tabs = [0, 1].map(() => {
        const open = top.newTab();
        return { open, seat: open('combat'), page: paper.newPage() };
      });
      const opening = [0, 1].flatMap((tab) => [
        { do: 'edit', tab, id: 'attack', text: '12' },
        { do: 'edit', tab, id: 'defence', text: '4' },
      ]);

      for (const each of [...opening, ...moves]) {
        tick();
        const tab = tabs[each.tab];
        const { open, seat, page } = tab;
        const before = game.log;
        if (each.do === 'reload') tab.seat = open('combat', seat.view().query);
        else if (each.do === 'elsewhere') {
          open('bombers').set({ [each.id]: each.text });
          paper.setState(game, each.id, each.text);
          tab.seat = open('combat', '?attack=99', true);
        } else if (each.do === 'link') {
          const { state, form } = each.link;
          const trial = open(
            'combat',
            formatQuery({
              ...state,
              ...form,
              die: '',
              dice: String(form.die || ''),
              from: 'club',
            }),
          );
          trial.tap(each.face);
          if (each.isUsed) {
            trial.leave(true);
            paper.play(game, page, { do: 'use', state, form: { ...form, die: each.face } });
          } else {
            trial.set({ side: 'soviet', date: '1945-01' });
            trial.next();
            trial.undo();
          }
          tab.seat = open('combat');
        } else if (each.do === 'undo' || each.do === 'redo') {
          seat[each.do]();
          paper.travel(game, page, each.do === 'undo');
          seen.undone += Number(game.log.length < before.length);
        } else {
          if (each.do === 'edit') seat.set({ [each.id]: each.text });
          else if (each.do === 'die') seat.tap(each.face, 0, each.bySite);
          else seat.next();
          paper.play(game, page, each);
          seen.corrections += Number(
            game.log.length === before.length && !isDeepStrictEqual(game.log, before),
          );
        }

        for (const other of opening.includes(each) ? [] : tabs) {
          const { fields, play, trying } = other.seat.view();
          const { result, status } = answerTo(TABLES.combat, fields);
          agree(
            [
              trying,
              fields.side,
              fields.date,
              fields.impulse,
              Number(fields.flown),
              Number(fields.flown2),
              result ?? status,
              play.log.map(lineOf),
            ],
            [
              false,
              ...Object.values(game.state),
              ...paper.flown(game),
              paper.answer(game, paper.formOn(game, other.page)).result,
              game.log.map(({ id: _, ...line }) => line),
            ],
          );
        }
      }
      seen.entries += game.log.length;
    }),
    { seed: 12, numRuns },
  );
  return Object.values(seen);
}

const ALPINE_FRONT = fc.oneof(
  often(
    5,
    move('fire', {
      step: one('bombardment', 'bombardment', 'defensive-fire', 'assault'),
      faces: fc.array(one(1, 2, 3), { minLength: 1, maxLength: 2 }),
      then: one('next', 'next', 'undo', 'walk off'),
    }),
  ),
  often(2, move('dig', { trench: one(0, 1, 2, 3), cover: one('none', 'wood') })),
  often(1, move('newTarget')),
);

/** A hex keeps its trench and cover through any order of fire, corrections and tabs. */
export async function fightOverHexes(numRuns: number) {
  await fc.assert(
    inTime(fc.array(ALPINE_FRONT, { minLength: 5, maxLength: 12 }), (moves, tick) => {
      const top = tableTop('alpine-front');
      const tabs = [top.newTab(), top.newTab()];
      let hex = { trench: 0, cover: 'none' };
      const results = [];
      for (const each of moves) {
        tick();
        const open = tabs[each.tab];
        const seat = open('assault');
        if (each.do !== 'fire') {
          seat.next();
          hex = { trench: each.trench ?? 0, cover: each.cover ?? 'none' };
          if (each.do === 'dig') seat.set(hex);
          else seat.act({ kind: 'newTarget' });
          continue;
        }
        const table = each.step === 'assault' ? 'assault' : 'bombardment';
        seat.act({ kind: 'step', id: each.step });
        const there = open(table);
        there.set(table === 'assault' ? { attack: 12, defence: 4 } : { firepower: 26 });
        for (const face of each.faces) there.tap(face);
        if (each.then === 'undo') {
          new Set(each.faces).forEach(() => there.undo());
        } else {
          const facts = each.step === 'defensive-fire' ? { firerTrench: hex.trench } : hex;
          const [, result] = ON_PAPER[`alpine-front/${table}`](
            { attack: 12, defence: 4, firepower: 26, ...facts },
            each.faces.slice(-1),
          );
          results.push(result);
          if (each.step === 'bombardment' && result.includes('T'))
            hex = { ...hex, trench: Math.max(0, hex.trench - 1) };
          if (each.then === 'next') there.next();
        }
        agree(top.results(), results);
        const { trench, cover } = top.newTab()('assault').view().fields;
        agree({ trench: Number(trench), cover: cover || 'none' }, hex);
      }
    }),
    { seed: 12, numRuns },
  );
}
