import type { JSX } from 'preact';

export const Lines = ({ lines }: { lines: string[] }): JSX.Element => (
  <ul>
    {lines.map((line) => (
      <li>{line}</li>
    ))}
  </ul>
);
