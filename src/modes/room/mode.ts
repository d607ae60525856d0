import { computed } from '@preact/signals-core';
import { codeIn } from '../../protocol/game-codes.ts';
import type { MenuItem, Mode } from '../../shell/mode.ts';
import { onlineMenuWords } from '../online/menu-words/index.ts';
import { roomMenuWords } from './words/index.ts';

const load = () => import('./room-chunk.ts');

/** A lasting group behind one code, with races, a daily table and tournaments. The server holds all of it. */
export const room: Mode = {
  load,
  loadingText: () => ({ ...onlineMenuWords.value, title: roomMenuWords.value.name }),
  address: {
    name: 'room',
    parameters: {
      // A value that holds no code is passed on as it is, so that the refusal can quote it.
      room: (text) => codeIn(`room=${text}`) ?? text,
      screen: ['0', '1'],
      tab: ['race', 'daily', 'tournament'],
    },
    matches: (address) => address.room !== undefined,
  },

  menuItems({ profile, open }) {
    const text = roomMenuWords.value;
    const rooms = (profile.player.value?.rooms ?? []).map(
      ({ code, name, members, isRacing }): MenuItem => ({
        place: 'resume',
        id: code,
        icon: 'friends',
        label: name || text.name,
        description: isRacing ? text.racing : text.members(members),
        ...(isRacing ? { rank: 1, class: 'is-fresh' } : { rank: 2 }),
        onPress: () => open({ room: code }),
      }),
    );
    return [
      { place: 'friends', label: text.create, about: text.about, onPress: () => open({ mode: 'room' }) },
      ...rooms,
    ];
  },

  // A member's daily is posted from whatever screen they are on.
  start(app) {
    computed(() => Boolean(app.profile.player.value?.rooms.length)).subscribe(
      (isMember) =>
        isMember &&
        void app.loader
          .load(load)
          .then((code) => code.startPosting(app))
          .catch(() => 'reported when opened'),
    );
  },
};
