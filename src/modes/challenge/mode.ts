import type { Mode } from '../../shell/mode.ts';
import { isLink } from '../../storage/links/challenge-link.ts';
import { challengeWords } from './words/index.ts';

const load = () => import('./screens.tsx');

/** Play by link: hide a fleet for a friend, hunt a friend's fleet, and watch the hunt that a friend sends back. */
export const challenge: Mode = {
  load,
  address: { matches: ({ link = '' }) => isLink(link) },

  gameTypes: [
    { id: 'hide', name: () => challengeWords.value.hide.name, isSameDevice: true, isUnlisted: true },
    { id: 'challenge', name: () => challengeWords.value.name, isContest: true },
    // A friend's hunt of the player's fleet. It is stored, but counts for nobody.
    {
      id: 'reply',
      name: () => challengeWords.value.reply,
      allows: () => true,
      playerName: () => challengeWords.value.friend,
      isUnranked: true,
      figures: () => [],
    },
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
