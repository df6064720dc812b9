import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { markText, marksFor } from '../../../src/aids/sheet/marks.ts';
import { bindOpening, deal, type Slice } from '../../../src/aids/sheet/paging/deal.ts';

const NOTE = 5;
const FRAME = { room: 100, columns: 2, resumed: 4, heightOfNotes: ({ length }) => length * NOTE };
const slice = (height: number, more: Partial<Slice> = {}): Slice => ({
  height,
  repeat: 0,
  seam: 'free',
  section: 0,
  notes: [],
  ...more,
});
const runs = (...args: Parameters<typeof deal>) =>
  deal(...args).map(({ bands }) => bands.flat().join(' '));

test('columns are made even, under what runs across the side', () => {
  const text = [10, 10, 10, 30].map((height) => slice(height, { band: 0 }));
  expect(runs([slice(50), ...text], FRAME)).toEqual(['0,1 1,4 4,5']);
});

test('a title goes overleaf with what follows it', () => {
  const second = [slice(10, { section: 1 }), slice(30, { section: 1, seam: 'none' })];
  expect(runs([slice(80), ...second], FRAME)).toEqual(['0,1', '1,3']);
});

test('a line goes overleaf when its note has no room', () => {
  const sides = deal([slice(60), slice(38, { notes: [7] })], FRAME);
  expect(sides.map(({ notes }) => notes)).toEqual([[], [7]]);
});

test('a section is kept whole, and a side begun, where that is wished', () => {
  const slices = [slice(50), slice(40, { section: 1 }), slice(40, { section: 1 })];
  expect(runs(slices, FRAME)).toEqual(['0,2', '2,3']);
  expect(runs(slices, FRAME, { whole: true })).toEqual(['0,1', '1,3']);
  expect(runs(slices.slice(0, 2), FRAME, { newSides: [1] })).toEqual(['0,1', '1,2']);
});

test('a short table is cut only when no side can hold it, and its header is then allowed for', () => {
  const rows = (count: number) =>
    Array.from({ length: count }, (_, at) =>
      slice(32, at ? { seam: 'last-resort', repeat: 10 } : {}),
    );
  expect(runs([slice(30), ...rows(3)], FRAME)).toEqual(['0,1', '1,4']);
  expect(runs(rows(6), FRAME)).toEqual(['0,3', '3,5', '5,6']);
});

test('every slice is dealt once and in order, with its notes, and no side that could be cut is too full', () => {
  const any = fc.record({
    height: fc.integer({ min: 1, max: 120 }),
    repeat: fc.nat(8),
    seam: fc.constantFrom('free', 'free', 'column', 'last-resort', 'none'),
    band: fc.constantFrom(undefined, -1, 1),
    notes: fc.uniqueArray(fc.nat(5), { maxLength: 2 }),
  });
  const property = fc.property(
    fc.array(fc.array(any, { minLength: 1 })),
    fc.boolean(),
    (sections, whole) => {
      const slices = sections.flatMap((own, section) => own.map((each) => ({ ...each, section })));
      const sides = deal(slices, FRAME, { whole, newSides: [2] });
      const dealt = sides.flatMap(({ bands }) =>
        bands.flat().flatMap((run) => slices.slice(...run)),
      );
      expect(dealt).toEqual(slices);
      for (const { run, bands, notes } of sides) {
        const own = slices.slice(...run);
        const heights = bands.map((columns) =>
          Math.max(
            ...columns.map(([from, to]) =>
              slices.slice(from, to).reduce((sum, { height }) => sum + height, slices[from].repeat),
            ),
          ),
        );
        expect(new Set(notes)).toEqual(new Set(own.flatMap((each) => each.notes)));
        expect(bands.every(({ length }) => length <= 2)).toBe(true);
        if (run[0] > 0) expect(own[0].seam).not.toBe('none');
        if (own.slice(1).some(({ seam }) => seam !== 'none'))
          expect(
            heights.reduce((sum, height) => sum + height, notes.length * NOTE),
          ).toBeLessThanOrEqual(100);
      }
    },
  );
  return fc.assert(property, { seed: 17, numRuns: 300 });
});

test('no two notes share a mark, and one that a figure carries has its sign everywhere', () => {
  const notes = [...'abcdefg'].map((id) => ({ id, standing: 'ruling', mark: '†' }) as const);
  const plain = ['x', 'b', 'y', 'x'].map((id) => ({ id, standing: 'lost' }) as const);
  const marks = marksFor([...plain, ...notes]);
  expect(Object.values(marks).join(' ')).toBe('† ‡ § ¶ ◊ ∆ †† [1] [2]');
  expect(markText(marks, ['y', 'b', 'x'])).toBe('‡\u00a0[1,2]');
});

test('a line under the masthead does not make a side of it, though the next section would fill one', () => {
  const slice = (section: number, height: number) =>
    ({ section, height, repeat: 0, seam: 'free', notes: [] }) as const;
  const slices = [slice(0, 8), slice(0, 4), ...[30, 30, 35].map((height) => slice(1, height))];
  const frame = { room: 100, columns: 2, resumed: 0, heightOfNotes: () => 0 };
  bindOpening(slices as never, frame.room);
  expect(deal(slices as never, frame, { whole: true }).map(({ run }) => run)).toEqual([
    [0, 4],
    [4, 5],
  ]);
});
