import { type RecordedGame, writeReplayLink } from '../../storage/links/replay-link.ts';
import { onlineWords } from '../online/words/index.ts';
import { replayScreen } from '../replay/replay-screen.tsx';
import type { Tab } from './room-frame.tsx';
import type { RoomReplica } from './room-replica.ts';

/** Opens a finished game as any replay link would, with a way back to the room. */
export function openReplay({ context: { app }, code }: RoomReplica, recorded: RecordedGame, tab: Tab): void {
  const back = () => ({
    label: onlineWords.value.tournament.back,
    onPress: () => app.open({ room: code, tab }),
  });
  app.navigation.show(() => replayScreen(app, recorded, writeReplayLink(recorded), back));
}
