import type { JSX } from 'preact';
import { Portrait } from '../../game/opponent/portrait.tsx';
import { Phrases } from './phrases.tsx';

export interface Option {
  readonly name: string;
  readonly about: string;
  readonly portrait?: string;
  readonly onChoose: () => void;
  /** Set where one of the options is in force. */
  readonly isChosen?: boolean;
}

/** A list of choices, each with its one-line description. */
export function Options({ options }: { readonly options: readonly Option[] }): JSX.Element {
  return (
    <div class="options">
      {options.map(({ name, about, portrait, isChosen, onChoose }, index) => (
        <button
          key={index}
          type="button"
          class={portrait ? 'button has-portrait' : 'button'}
          aria-pressed={isChosen}
          onClick={onChoose}
        >
          {portrait && <Portrait src={portrait} mood={isChosen ? 'gleeful' : 'calm'} />}
          <strong>{name}</strong> <Phrases line={about} />
        </button>
      ))}
    </div>
  );
}
