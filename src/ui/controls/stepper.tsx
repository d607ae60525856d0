import type { ComponentChildren, JSX } from 'preact';
import { words } from '../../i18n/words.ts';
import { Button } from './button.tsx';

interface Props {
  readonly label: string;
  readonly value: number;
  readonly min?: number;
  readonly max: number;
  readonly shown?: string;
  readonly class?: string;
  readonly onChange: (value: number) => void;
  readonly children?: ComponentChildren;
}

export function Stepper(props: Props): JSX.Element {
  const { label, value, min = 0, max, shown, onChange, children } = props;
  const { fewer, more } = words.value.house;
  const step = (icon: 'minus' | 'plus', name: string, next: number): JSX.Element => {
    const isIdle = next < min || next > max;
    return (
      <Button look="bare" icon={icon} label={name} isIdle={isIdle} onPress={() => isIdle || onChange(next)} />
    );
  };
  return (
    <div class={`stepper ${props.class ?? ''}`}>
      <span>
        {children}
        {label}
      </span>
      {step('minus', fewer(label), value - 1)}
      <output aria-label={label}>{shown ?? value}</output>
      {step('plus', more(label), value + 1)}
    </div>
  );
}
