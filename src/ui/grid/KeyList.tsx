import type { JSX } from 'preact';

interface Props {
  title?: string;
  lines: { term: string; text: string }[];
}

/** A legend, or a list of modifiers. */
export function KeyList({ title, lines }: Props): JSX.Element {
  return (
    <>
      {title && <p class="kicker">{title}</p>}
      <dl class="key">
        {lines.map(({ term, text }) => (
          <div>
            <dt>{term}</dt>
            <dd>{text}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}
