import type { JSX } from 'preact';
import './form.css';

interface Props {
  readonly label: string;
  readonly isOn: boolean;
  readonly onChange: (isOn: boolean) => void;
}

export function Switch({ label, isOn, onChange }: Props): JSX.Element {
  return (
    <label>
      <span>{label}</span>
      <input
        type="checkbox"
        checked={isOn}
        onChange={({ currentTarget }) => {
          // The change may be refused, so the switch moves only when `isOn` does.
          currentTarget.checked = isOn;
          onChange(!isOn);
        }}
      />
    </label>
  );
}
