import type { JSX } from 'preact';
import type { Person } from '../../../protocol/room-replies.ts';
import { roomWords } from '../lazy-words/index.ts';
import { Face, Name } from '../people.tsx';
import './champions.css';

export function Champions({ winners }: { readonly winners: readonly Person[] }): JSX.Element {
  return (
    <section class="champions" data-frame="stars">
      <h2 class="caption">{roomWords.value.tournament.champion}</h2>
      {winners.map((person) => (
        <p key={person.id}>
          <Face person={person} mood="gleeful" />
          <Name person={person} />
        </p>
      ))}
    </section>
  );
}
