import type { Mode } from '../../shell/mode.ts';
import { isLink } from '../../storage/links/challenge-link.ts';
import { challengeWords } from './words/index.ts';

const load = () => import('./screens.tsx');

/** Play by link: hide a fleet for a friend, hunt a friend's fleet, and send the hunt back. */
export const challenge: Mode = {
  load,
  address: { matches: ({ link = '' }) => isLink(link) },

  gameTypes: [
    { id: 'hide', name: () => challengeWords.value.hide.name, isSameDevice: true, isUnlisted: true },
    { id: 'challenge', name: () => challengeWords.value.name, isContest: true },
  ],

  menuItems(app) {
    const { name, about } = challengeWords.value.hide;
    return [
      {
        place: 'friends',
        label: name,
        about,
        onPress: () => app.loader.run(load, (code) => code.hideAFleet(app)),
      },
    ];
  },
};
