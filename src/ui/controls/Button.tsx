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
