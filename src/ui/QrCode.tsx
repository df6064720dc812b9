import type { JSX } from 'preact';
import { encode } from 'uqr';

interface Props {
  address: string;
  label: string;
  /** How much of it may be smudged. A screen needs the least. */
  ecc?: 'L' | 'M';
}

export function QrCode({ address, label, ecc = 'M' }: Props): JSX.Element {
  const { data, size } = encode(address, { ecc, border: 0 });
  const strokes = data.flatMap((row, y) =>
    [...row.map(Number).join('').matchAll(/1+/g)].map(
      ({ index, 0: run }) => `M${index} ${y}.5h${run.length}`,
    ),
  );
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label}>
      <path d={strokes.join('')}></path>
    </svg>
  );
}
