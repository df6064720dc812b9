import type { ButtonHTMLAttributes, JSX } from 'preact';

interface Props extends ButtonHTMLAttributes<HTMLButtonElement> {
  /** Further classes, such as `primary`. */
  kind?: string;
  /** While this is false it does nothing, but unlike a disabled button it keeps the focus. */
  can?: boolean;
}

export const Button = ({ kind, can, onClick, ...rest }: Props): JSX.Element => (
  <button
    type="button"
    class={kind ? `button ${kind}` : 'button'}
    aria-disabled={can === undefined ? undefined : !can}
    onClick={can === false ? undefined : onClick}
    {...rest}
  />
);

/** An arrow, since it stands beside Undo where there is little room. */
export const RedoButton = ({ title, ...rest }: Props & { title: string }): JSX.Element => (
  <Button data-redo kind="redo" aria-label={title} title={title} {...rest}>
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <path d="m15 4 5 5-5 5m5-5H10a5 5 0 0 0 0 11h3" />
    </svg>
  </Button>
);
