/** A list of units: their strengths are typed as a sum, and each mark is a tap on the units that bear it. */
import type { JSX } from 'preact';
import { withoutMarks } from '../../../core/tables/inputs.ts';
import type { NumberInput } from '../../../core/tables/types.ts';
import { parseUnits, withMarks } from '../../../core/tables/unit-lists.ts';
import { extraControls, NumberControl, type ControlProps } from '../../../ui/controls/Field.tsx';

function Units(props: ControlProps<NumberInput>): JSX.Element {
  const { input, t, text, onChange } = props;
  const units = parseUnits(text);
  const typed = withoutMarks(input, text);

  function toggle(place: number, mark: string): void {
    const next = units.map(({ figure, marks }, at) => ({
      figure,
      marks: (input.marks ?? []).filter(
        (each) => marks.includes(each) !== (at === place && each === mark),
      ),
    }));
    onChange(withMarks(typed, next));
  }
  return (
    <>
      <NumberControl
        {...props}
        text={typed}
        onChange={(next) =>
          onChange(
            withMarks(
              next,
              units.map((unit) => ({
                ...unit,
                marks: unit.marks.filter((mark) => input.marks?.includes(mark)),
              })),
            ),
          )
        }
      />
      {units[0] &&
        input.marks?.map((mark) => (
          <fieldset class="marks" data-mark={mark}>
            <legend class="label">{t(`modifiers.${mark}.label`)}</legend>
            {units.map(({ figure, marks }, at) => (
              <button
                type="button"
                class="number"
                aria-pressed={marks.includes(mark)}
                onMouseDown={(event) => event.preventDefault()}
                onClick={() => toggle(at, mark)}
              >
                {figure}
              </button>
            ))}
          </fieldset>
        ))}
    </>
  );
}

extraControls.Units = Units;
