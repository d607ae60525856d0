import { computed, effect, type ReadonlySignal, signal, untracked } from '@preact/signals-core';
import { PRESETS } from '../../../engine/match/presets.ts';
import type { GameSource } from '../../../game/game-source.ts';
import type { GameViewModel } from '../../../game/screen-slots.ts';
import { explainRoomRefusal } from '../lazy-words/index.ts';
import { draftsInMemory, RemoteEvents } from '../remote-events.ts';
import type { RoomReplica } from '../room-replica.ts';
import { fetchGame, type TournamentProps } from './matches.ts';
import { Spectator } from './spectator.ts';
import { spectatorGame } from './spectator-screen.tsx';

/** Opens the tournament game that the viewer has chosen to watch, and fetches its events as its version changes. */
export class Spectating {
  private readonly game = signal<GameViewModel | null>(null);
  readonly shown: ReadonlySignal<GameViewModel | null> = this.game;
  readonly close: () => void;

  constructor(private readonly replica: RoomReplica) {
    this.close = effect(() => {
      const match = replica.match.value;
      const { tournament, bracket } = replica.latest.peek() ?? {};
      return match !== undefined && tournament && bracket
        ? untracked(() => this.follow({ replica, tournament, bracket }, match))
        : undefined;
    });
  }

  /** Returns the function that stops following. */
  private follow(props: TournamentProps, match: number): () => void {
    const { replica } = this;
    const rules = PRESETS[props.tournament.rules];
    const isCalledOff = signal(false);
    let isWanted = true;
    let remote: RemoteEvents | undefined;
    let spectator: Spectator | undefined;

    const open = (events: RemoteEvents): void => {
      const source: GameSource = {
        facts: { rules, isHunt: false, isRemote: true, skipsToss: true, celebration: 'modest' },
        connect: () => events.connection(() => void refresh()),
        drafts: draftsInMemory,
      };
      const game = spectatorGame(props, match, source, isCalledOff);
      // A session makes a new activity when the seat's own fleet appears, which here is at the last shot.
      game.session.play(0, (seat, context) => {
        spectator ??= new Spectator(seat, context);
        return spectator;
      });
      this.game.value = game;
    };
    const refresh = async (): Promise<void> => {
      const reply = await fetchGame(props, match, remote?.events.length ?? 0, () => isWanted);
      if (!reply || !isWanted) return;
      if (!reply.ok) {
        // A big screen chooses a match as soon as it is drawn, and asks again once its game exists.
        if (replica.isScreen) return;
        replica.match.value = undefined;
        return replica.context.app.messages.warn(explainRoomRefusal(reply.refusal));
      }
      isCalledOff.value = reply.value.isCalledOff;
      if (remote) return remote.add(reply.value);
      remote = new RemoteEvents(
        { rules, isHunt: false, viewerStarts: reply.value.firstSideStarts },
        reply.value,
      );
      open(remote);
    };
    const stop = computed(() => replica.latest.value?.spectated).subscribe(() => void refresh());
    return () => {
      isWanted = false;
      stop();
      spectator?.playback.close();
      this.game.peek()?.session.close();
      this.game.value = null;
    };
  }
}
