import type { JSX } from 'preact';

interface Props<Value extends string | number> {
  readonly label: string;
  readonly value: Value;
  readonly options: readonly (readonly [Value, string])[];
  readonly onChoose: (value: Value) => void;
}

/** A native drop-down list, which works on every phone and with every screen reader. */
export function Select<Value extends string | number>({
  label,
  value,
  options,
  onChoose,
}: Props<Value>): JSX.Element {
  return (
    <select
      class="choice"
      aria-label={label}
      value={String(value)}
      onChange={({ currentTarget }) => {
        const chosen = options[currentTarget.selectedIndex];
        // The player may still cancel the change, so the list shows only the value that it is given.
        currentTarget.value = String(value);
        if (chosen) onChoose(chosen[0]);
      }}
    >
      {options.map(([each, text]) => (
        <option key={text} value={String(each)}>
          {text}
        </option>
      ))}
    </select>
  );
}
