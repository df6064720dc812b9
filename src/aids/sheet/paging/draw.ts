/** Makes leaves of paper of the sides that were dealt. */
import { element } from '../../../ui/dom.ts';
import { cutAt } from '../../../ui/paper/cut.ts';
import { copyOf, type Sheet } from './blocks.ts';
import { resumes, type Run, type Side } from './deal.ts';
import type { Measured } from './measure.ts';

/** Takes the blocks off the bench. */
export function drawSides(
  sheet: Sheet,
  { slices, footOf }: Measured,
  sides: Side[],
): HTMLElement[] {
  // Ranges keep their places while the text before them is cut away.
  const ends = new Map<number, Range>();
  for (const [, to] of sides.flatMap(({ bands }) => bands.flat())) {
    const place = slices[to]?.cut?.place();
    const range = new Range();
    if (place) range.setStart(...place);
    if (place) ends.set(to, range);
  }

  function columnOf([from, to]: Run, at: number, band: Run[]): HTMLElement {
    const blocks = [...new Set(slices.slice(from, to).map(({ block }) => block))].map((block) => {
      if (block !== slices[to]?.block) return block;
      const end = ends.get(to);
      const front = cutAt(block, end && [end.startContainer, end.startOffset]);
      // A list of modifiers means nothing without its title.
      const title = [...front.querySelectorAll('.lines > h3')].at(-1);
      const rest = block.querySelector('.lines.continued');
      if (!title || !rest || rest.querySelector('h3')) return front;
      const again = rest.insertBefore(copyOf(title), rest.firstChild);
      // One that heads the column before serves this one too.
      again.classList.toggle('said', !!band[at + 1] && block === slices[from]?.block);
      return front;
    });
    return element('div', { class: 'column' }, ...blocks);
  }

  return sides.map(({ run: [from], bands, notes }, at) => {
    const name = resumes(slices, from) && sheet.parts[slices[from]?.section ?? 0]?.name;
    const colophon = copyOf(sheet.colophon);
    colophon.querySelector('[data-folio]')?.replaceChildren(`${at + 1}/${sides.length}`);
    const drawn = bands.map((columns) => {
      const isWide = slices[columns[0]?.[0] ?? 0]?.band === undefined;
      return element(
        'div',
        { class: isWide ? 'band' : 'band in-columns' },
        ...columns.map(columnOf),
      );
    });
    return element(
      'div',
      { class: 'leaf' },
      element(
        'div',
        { class: 'bands' },
        name ? element('p', { class: 'resumed' }, sheet.resumed(name)) : '',
        ...drawn,
      ),
      element('div', { class: 'foot' }, footOf(notes)),
      colophon,
    );
  });
}
