import type { JSX } from 'preact';

interface Props<Id extends string> {
  readonly ids: readonly Id[];
  readonly chosen?: Id;
  readonly texts: Record<Id, { readonly name: string; readonly about: string }>;
  readonly onChoose: (id: Id) => void;
}

/** A list of choices, each with its one-line description. */
export function Options<Id extends string>({ ids, chosen, texts, onChoose }: Props<Id>): JSX.Element {
  return (
    <div class="options">
      {ids.map((id) => (
        <button
          key={id}
          type="button"
          class="button"
          aria-pressed={chosen && id === chosen}
          onClick={() => onChoose(id)}
        >
          <strong>{texts[id].name}</strong> <small>{texts[id].about}</small>
        </button>
      ))}
    </div>
  );
}
