import type { JSX } from 'preact';

interface Props {
  text: string;
  action: string;
  onAct: () => void;
}

/** A line with one button. Pressing it removes the line, so the focus goes to the stepper. */
export function Prompt({ text, action, onAct }: Props): JSX.Element {
  return (
    <p class="prompt">
      <span>{text}</span>
      <button
        type="button"
        class="button"
        onClick={({ currentTarget }) => {
          currentTarget.closest('.stepper')?.querySelector<HTMLElement>('[data-next]')?.focus();
          onAct();
        }}
      >
        {action}
      </button>
    </p>
  );
}
