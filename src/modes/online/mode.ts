import { computed } from '@preact/signals-core';
import { words } from '../../i18n/words.ts';
import { codeIn } from '../../protocol/game-codes.ts';
import type { Mode } from '../../shell/mode.ts';
import { friendsItems } from './friends-items.ts';
import { onlineMenuWords } from './menu-words/index.ts';
import { challengeItems, seatItems } from './resume-items.ts';
import { describeRivalry } from './rivalry.ts';
import { startClient } from './start-client.ts';

/** A duel with a friend elsewhere. The server holds the game, which is stored on this device only once it is over. */
export const online: Mode = {
  load: () => import('./screens.tsx'),
  address: {
    name: 'online',
    // A value that holds no code is passed on as it is, so that the refusal can quote it.
    parameters: { join: (text) => codeIn(`join=${text}`) ?? text, rival: String },
    matches: ({ join }) => join !== undefined,
  },
  gameTypes: [
    {
      id: 'online',
      name: () => onlineMenuWords.value.name,
      namesOpponent: true,
      figures: ({ wins, played }) => [[words.value.records.wins, words.value.records.outOf(wins, played)]],
    },
  ],

  menuItems: (app) => [...friendsItems(app), ...challengeItems(app), ...seatItems(app)],

  recordsLine({ profile }) {
    const rivalries = profile.player.value?.rivals.map(describeRivalry).join(' · ');
    return rivalries ? `${onlineMenuWords.value.rivals}: ${rivalries}` : undefined;
  },

  // A device that has played online connects at once, so that the menu knows whose turn it is.
  start(app) {
    const { player, seats } = app.profile;
    computed(() => player.value !== null || seats.all.value.length > 0).subscribe(
      (hasPlayed) => hasPlayed && void startClient(app, true).catch(() => 'reported when opened'),
    );
  },
};
