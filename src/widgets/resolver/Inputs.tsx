import type { JSX } from 'preact';
import { FieldRow, type FieldListProps } from '../controls/FieldList.tsx';

/** What is set once for the game, then this combat's inputs, group by group. */
export function Inputs({ inputs, ...rest }: FieldListProps): JSX.Element {
  const kept = inputs.filter(({ keep, group }) => keep && !group);
  const loose = inputs.filter(({ keep, group }) => !keep && !group);
  const groups = [...new Set(inputs.flatMap(({ group }) => group ?? []))];
  return (
    <>
      {kept.length > 0 && (
        <div class="settings">
          <FieldRow inputs={kept} {...rest} />
        </div>
      )}
      <FieldRow inputs={loose} {...rest} />
      {groups.map((name) => (
        <fieldset key={name} class="group">
          <legend class="kicker">{rest.t(`groups.${name}`)}</legend>
          <FieldRow inputs={inputs.filter(({ group }) => group === name)} {...rest} />
        </fieldset>
      ))}
    </>
  );
}
