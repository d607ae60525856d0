import type { JSX } from 'preact';
import type { Mood } from '../../game/opponent/mood.ts';
import { Portrait } from '../../game/opponent/portrait.tsx';
import { words } from '../../i18n/words.ts';
import { isComputer, type Person } from '../../protocol/room-replies.ts';
import { sailorOr, stripOf } from '../online/sailors.ts';
import { onlineWords } from '../online/words/index.ts';
import { roomWords } from './lazy-words/index.ts';

type Named = Person & { readonly hasLeft?: boolean };

/** A computer player is named after its avatar, and a member who gave no name after their number. */
export function nameOf(person: Named | null | undefined): string {
  if (!person || person.hasLeft) return roomWords.value.hasLeft;
  if (isComputer(person)) return onlineWords.value.player.sailors[sailorOr(person.avatar)];
  return person.name || words.value.ending.player(person.id);
}

export function Face({ person, mood }: Readonly<{ person: Person; mood?: Mood | undefined }>): JSX.Element {
  return <Portrait key={mood} src={stripOf(person.avatar)} mood={mood ?? 'calm'} />;
}

/** A name, with the label that a computer player always has. A long one is cut, but not the number that tells it apart. */
export function Name({ person, note }: Readonly<{ person: Named; note?: string | undefined }>): JSX.Element {
  const [name, number] = nameOf(person).split(/(?= \(\d+\)$)/);
  const notes = [isComputer(person) && roomWords.value.computer, note].filter(Boolean);
  return (
    <span class="person-name">
      <b translate={false}>
        <span>{name}</span>
        {number}
      </b>
      {notes.length > 0 && <small> {notes.join(' · ')}</small>}
    </span>
  );
}
