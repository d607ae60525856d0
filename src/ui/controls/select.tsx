import type { JSX } from 'preact';

interface Props<Value extends string | number> {
  readonly label: string;
  readonly value: Value;
  readonly options: readonly (readonly [Value, string])[];
  readonly onChoose: (value: Value) => void;
}

/** A native drop-down list, which every phone and screen reader already knows how to work. */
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
        // The choice may be asked about and declined, so the list shows only what the game confirms.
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
