import type { ComponentChildren, JSX } from 'preact';
import { DotSeparatedText } from './dot-separated-text.tsx';
import './option-list.css';

export interface Option {
  readonly name: string;
  readonly about: string;
  readonly picture?: ComponentChildren;
  readonly onChoose: () => void;
  /** Set in a list in which one option is the current choice. */
  readonly isChosen?: boolean;
}

export function OptionList({
  options,
  title,
}: Readonly<{ options: readonly Option[]; title?: string | undefined }>): JSX.Element {
  return (
    <div class="options">
      {title && <h3 class="caption">{title}</h3>}
      {options.map(({ name, about, picture, isChosen, onChoose }, index) => (
        <button
          key={index}
          type="button"
          class={picture ? 'button has-portrait' : 'button'}
          aria-pressed={isChosen}
          onClick={onChoose}
        >
          {picture}
          <strong>{name}</strong> <DotSeparatedText line={about} />
        </button>
      ))}
    </div>
  );
}
