/** Lays a sheet out in one setting, out of sight, and gives it as slices. */
import { element } from '../../../ui/dom.ts';
import { cached } from '../../../core/maps.ts';
import { copyOf, fontSizeOf, paperOf, type Part, type Setting, type Sheet } from './blocks.ts';
import { cutsIn, type Cut } from './cuts.ts';
import { bindOpening, type Frame, type Seam, type Slice } from './deal.ts';
import { fitTables, placeBlocks, type Bench } from './widths.ts';

export interface Measured {
  slices: (Slice & { block: HTMLElement; cut?: Cut })[];
  frame: Frame;
  /** The list of some notes, for the foot of a side. */
  footOf: (notes: number[]) => HTMLElement | '';
  /** How many times too wide the widest table was. */
  excess: number;
  smallest: number;
}

/** A block that is cut may come out a little taller. */
const SLACK_PX = 4;

/** Gives a paper its size and type. */
export function setPaper(paper: HTMLElement, sheet: Sheet, setting: Setting): void {
  paper.classList.add('paper');
  paper.classList.toggle('large', !!sheet.isLarge);
  paper.classList.toggle('bilingual', !!sheet.isBilingual);
  paper.dataset.paper = paperOf(sheet, setting);
  paper.style.fontSize = fontSizeOf(setting.size);
  paper.style.setProperty('--columns', String(setting.columns));
}

const notesOf = ({ blocks }: Part): HTMLElement[] =>
  blocks.flatMap((block) => [...block.querySelectorAll<HTMLElement>('.notes [data-note]')]);

/** A note that several sections have is given once, in full if any of them asks for that. */
function footOf(notes: HTMLElement[]): HTMLElement | '' {
  const byId = new Map<string | undefined, HTMLElement>();
  for (const note of notes)
    if (!byId.get(note.dataset.note)?.matches('.explained')) byId.set(note.dataset.note, note);
  const sorted = [...byId.values()].sort(
    (a, b) => Number(a.dataset.order) - Number(b.dataset.order),
  );
  return sorted[0] ? element('ul', { class: 'footnotes' }, ...sorted.map(copyOf)) : '';
}

function slicesOf(
  blocks: HTMLElement[],
  { wide, room }: Bench,
  section: number,
  notes: Map<string | undefined, number>,
): Measured['slices'] {
  const isWide = (block: Element): boolean => block.parentElement === wide;
  // Sections that lie wholly in columns follow one another down them.
  const band = blocks.some(isWide) ? section : -1;
  const slices = blocks.flatMap((block, at) => {
    const { top, bottom } = block.getBoundingClientRect();
    const cuts = cutsIn(block, room, 0, block.matches('.lead-in') ? 'column' : 'free');
    const pointers = [block, ...block.querySelectorAll<HTMLElement>('[data-notes]')].map(
      (each) => ({
        box: each.getBoundingClientRect(),
        notes: each.dataset.notes?.split(' ').flatMap((id) => notes.get(id) ?? []) ?? [],
      }),
    );
    return [undefined, ...cuts].map((cut, nth) => {
      const [from, to] = [cut?.y ?? top, cuts[nth]?.y ?? bottom];
      return {
        block,
        cut,
        height: to - from,
        repeat: cut ? cut.repeat + parseFloat(getComputedStyle(block).paddingTop) : 0,
        seam: cut?.seam ?? seamAfter(blocks[at - 1]),
        section,
        band: isWide(block) ? undefined : band,
        notes: pointers.flatMap(({ box, notes: own }) =>
          box.bottom > from + 2 && box.top < to - 2 ? own : [],
        ),
      };
    });
  });
  // What nothing points to goes with the title.
  const pointed = slices.flatMap((slice) => slice.notes);
  slices[0]?.notes.push(...[...notes.values()].filter((note) => !pointed.includes(note)));
  return slices;
}

const seamAfter = (block?: Element): Seam =>
  block?.matches('.opening') ? 'none' : block?.matches('.lead-in') ? 'column' : 'free';

/** What it gives holds good until `paper` is used again. No table is set under `smallest` points. */
export function measure(
  paper: HTMLElement,
  sheet: Sheet,
  setting: Setting,
  smallest: number,
): Measured {
  const box = (name: string, ...children: Node[]): HTMLElement =>
    element('div', { class: name }, ...children);
  const resumed = element('p', { class: 'resumed' }, sheet.resumed(''));
  const [space, foot, wide, narrow] = [
    box('bands', resumed),
    box('foot'),
    box('column'),
    box('column'),
  ];
  setPaper(paper, sheet, setting);
  paper.replaceChildren(
    box('leaf', space, copyOf(sheet.colophon)),
    box('leaf', foot, box('band', wide), box('band in-columns', narrow)),
  );
  const bench = { wide, narrow, room: space.offsetHeight - SLACK_PX };
  const placed = placeBlocks(sheet.parts, bench, setting);
  const [excess, least] = fitTables(bench, setting.size, smallest);

  const own = sheet.parts.map(notesOf);
  const notes = own.flat();
  const slices = placed.flatMap((blocks, section) =>
    slicesOf(
      blocks,
      bench,
      section,
      new Map(own[section]?.map((note) => [note.dataset.note, notes.indexOf(note)])),
    ),
  );
  // The masthead has no side to itself.
  slices.forEach((slice, at) => {
    if (!slice.cut) slice.seam = seamAfter(slices[at - 1]?.block);
  });
  bindOpening(slices, bench.room);
  const listOf = (some: number[]): HTMLElement | '' =>
    footOf(some.flatMap((at) => notes[at] ?? []));
  const heights = new Map<string, number>();
  const heightOfNotes = (some: number[]): number =>
    cached(heights, some.join(), () => {
      foot.replaceChildren(listOf(some));
      const height = foot.offsetHeight;
      // The cuts know their places by where they lie.
      foot.replaceChildren();
      return height;
    });
  const frame = {
    room: bench.room,
    columns: setting.columns,
    resumed: resumed.offsetHeight,
    heightOfNotes,
  };
  return { slices, frame, footOf: listOf, excess, smallest: least };
}
