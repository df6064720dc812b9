/** Text with styles, as a workbook or Markdown holds it, becomes plain text that means the same. */
import type { Shown } from '../types.ts';

export interface Run {
  text: string;
  strikethrough?: boolean;
  vertAlign?: 'superscript' | 'subscript';
}

const SMALL = {
  superscript: '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻᴬᴮᴰᴱᴳᴴᴵᴶᴷᴸᴹᴺᴼᴾᴿᵀᵁⱽᵂ',
  subscript: '₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ',
};
/** A raised mark at the end of a text. */
export const RAISED = new RegExp(` ?[${SMALL.superscript}][${SMALL.superscript}, ]*$`);

/** Signs such as * and † read the same on the line. */
const smallForm = (sign: string, place: keyof typeof SMALL): string | undefined =>
  [...SMALL[place]].find((small) => small.normalize('NFKC').replace('−', '-') === sign) ??
  (/[\p{L}\d]/u.test(sign) ? undefined : sign);

export function joinRuns(all: Run[]): Shown {
  const inked = all.filter(({ text }) => text.trim());
  const struck = inked.find(({ strikethrough }) => strikethrough);
  const runs = inked.every(({ strikethrough }) => strikethrough)
    ? all
    : all.filter((run) => !run.strikethrough || !run.text.trim());
  // A cell that is raised as a whole is only set high.
  const level = inked.every(({ vertAlign }) => vertAlign === inked[0]?.vertAlign);
  const signs = runs.flatMap(({ text, vertAlign }) =>
    vertAlign && !level ? [...text].map((sign) => smallForm(sign, vertAlign)) : text,
  );
  const text = signs.join('');
  if (struck)
    return {
      text,
      doubt: [`"${struck.text}" is struck out.`, 'Delete what is struck out, or clear the line.'],
    };
  if (!signs.includes(undefined)) return { text };
  return {
    text,
    doubt: [
      `"${all.map((run) => run.text).join('')}" has a raised or lowered letter that plain text cannot hold.`,
      'Put it on the line, in brackets, or delete it.',
    ],
  };
}
