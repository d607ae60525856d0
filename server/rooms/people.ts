import type { Person } from '../../src/protocol/room-replies.ts';
import type { Member } from './room.ts';
import { COMPUTERS } from './round-setup.ts';

const known = new WeakMap<readonly Member[], ReadonlyMap<number, Person>>();

/** A name that an earlier member has already gets a number, as in "Ana (2)". An empty one is left to the page. */
function withDistinctNames(members: readonly Member[]): Person[] {
  const taken = new Set<string>();
  return members.map(({ id, player, givenName }) => {
    const wanted = givenName ?? player.name;
    let name = wanted;
    for (let count = 2; name !== '' && taken.has(name.toLowerCase()); count++) name = `${wanted} (${count})`;
    taken.add(name.toLowerCase());
    return { id, name, avatar: player.avatar };
  });
}

/** What a room shows of its members and of the computer players, by id. */
export function peopleOf(members: readonly Member[]): ReadonlyMap<number, Person> {
  const cached = known.get(members);
  if (cached) return cached;
  const computers = COMPUTERS.map(({ id, avatar }) => ({ id, name: '', avatar }));
  const people = new Map([...withDistinctNames(members), ...computers].map((person) => [person.id, person]));
  known.set(members, people);
  return people;
}
