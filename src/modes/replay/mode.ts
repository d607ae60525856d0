import type { Mode } from '../../shell/mode.ts';
import { isReplayLink } from '../../storage/links/replay-prefix.ts';
import { challengeWords } from '../challenge/words/index.ts';
import { replayMenuWords } from './words/index.ts';

/** Watching a finished game: one that came in a replay link, or a friend's hunt of the player's fleet. */
export const replay: Mode = {
  load: () => import('./replay-chunk.tsx'),
  loadingText: () => replayMenuWords.value,
  address: { matches: ({ link = '' }) => isReplayLink(link) },
  gameTypes: [
    // A friend's hunt is stored, but counts for nobody.
    {
      id: 'reply',
      name: () => challengeWords.value.reply,
      allows: () => true,
      playerName: () => challengeWords.value.friend,
      isUnranked: true,
      figures: () => [],
    },
  ],
};
