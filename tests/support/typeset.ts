/** Writes tiny PDFs. All text is in Courier, so at 10 points each letter is 6 points wide. */
const HEIGHT = 800;

interface Type {
  size?: number;
  font?: 'plain' | 'bold' | 'italic';
}

const latin = (text: string) =>
  text
    .replace(/[()\\]/g, '\\$&')
    .replaceAll('•', '\x95')
    .replaceAll('ˇ', '\x01')
    .replaceAll('ﬁ', '\x02');

/** `y` is the baseline's distance from the top. */
export const text = (
  x: number,
  y: number,
  words: string,
  { size = 10, font = 'plain' }: Type = {},
) => `BT /${font} ${size} Tf ${x} ${HEIGHT - y} Td (${latin(words)}) Tj ET`;

/** Lines that are 12 points apart. An empty one leaves a gap. */
export const column = (x: number, y: number, lines: string[], type?: Type) =>
  lines.map((line, at) => text(x, y + at * 12, line, type));

export const rule = (x: number, y: number, toX: number, toY: number) =>
  `${x} ${HEIGHT - y} m ${toX} ${HEIGHT - toY} l S`;

/** One pixel of a colour such as `ff0000`, stretched. */
export const bitmap = (x: number, y: number, width: number, height: number, colour: string) =>
  `q ${width} 0 0 ${height} ${x} ${HEIGHT - y - height} cm BI /W 1 /H 1 /CS /RGB /BPC 8 /F /AHx ID ${colour}> EI Q`;

export function pdfOf(pages: string[][], trailer = ''): Uint8Array {
  const fonts = Object.entries({ plain: '', bold: '-Bold', italic: '-Oblique' }).map(
    ([name, cut]) =>
      `/${name} <</Type/Font/Subtype/Type1/BaseFont/Courier${cut}/Encoding<</BaseEncoding/WinAnsiEncoding/Differences[1/caron/fi]>>>>`,
  );
  const kids = pages.map((_, at) => `${3 + at * 2} 0 R`).join(' ');
  const objects = [
    '<</Type/Catalog/Pages 2 0 R>>',
    `<</Type/Pages/Count ${pages.length}/Kids[${kids}]/MediaBox[0 0 600 ${HEIGHT}]/Resources<</Font<<${fonts.join('')}>>>>>>`,
    ...pages.flatMap((marks, at) => [
      `<</Type/Page/Parent 2 0 R/Contents ${4 + at * 2} 0 R>>`,
      `<</Length ${marks.join('\n').length}>>\nstream\n${marks.join('\n')}\nendstream`,
    ]),
  ];
  let file = '%PDF-1.4\n';
  const places = objects.map((object, at) => {
    const place = `${String(file.length).padStart(10, '0')} 00000 n \n`;
    file += `${at + 1} 0 obj\n${object}\nendobj\n`;
    return place;
  });
  const size = objects.length + 1;
  return Buffer.from(
    `${file}xref\n0 ${size}\n0000000000 65535 f \n${places.join('')}trailer\n<</Size ${size}/Root 1 0 R${trailer}>>\nstartxref\n${file.length}\n%%EOF\n`,
    'latin1',
  );
}
