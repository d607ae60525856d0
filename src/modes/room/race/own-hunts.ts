import { computed, effect, type ReadonlySignal, signal, untracked } from '@preact/signals-core';
import { Battle } from '../../../game/battle/battle.ts';
import type { GameViewModel } from '../../../game/screen-slots.ts';
import { HuntEvents, type RaceView } from '../../../protocol/room-replies.ts';
import type { RoomReplica } from '../room-replica.ts';
import { huntGame } from './hunt-screen.tsx';
import { HuntSource } from './hunt-source.ts';
import type { RaceClock } from './race-clock.ts';

interface OpenHunt {
  readonly source: HuntSource;
  readonly game: GameViewModel;
}

/** Opens the member's hunt for each round that they are in. */
export class OwnHunts {
  private readonly open = signal<OpenHunt | null>(null);
  /** The hunt stays on screen until its last sinking has been shown, even if that has ended the round. */
  readonly shown: ReadonlySignal<GameViewModel | null> = computed(() => {
    const [open, race] = [this.open.value, this.replica.latest.value?.race];
    const activity = open?.game.session.activity;
    if (!open || !race || (activity instanceof Battle && activity.phase.value === 'results')) return null;
    return race.endedAt === null || open.source.isSending.value || open.source.isFinished ? open.game : null;
  });
  private readonly stops: (() => void)[];

  constructor(
    private readonly replica: RoomReplica,
    private readonly clock: RaceClock,
  ) {
    this.stops = [
      effect(() => {
        const key = clock.roundKey.value;
        const race = replica.latest.peek()?.race;
        if (race?.endedAt === null) untracked(() => void this.load(race, key));
        return () => this.closeHunt();
      }),
      // The member may be playing in another tab too.
      replica.latest.subscribe((view) => {
        const source = this.open.peek()?.source;
        const own = view?.round?.racers.find(({ id }) => id === view.you?.id);
        if (source && own && own.turns > source.turns && !source.isSending.peek()) void source.refresh();
      }),
    ];
  }

  close(): void {
    for (const stop of this.stops) stop();
  }

  private async load(race: RaceView, key: string): Promise<void> {
    const { replica, clock } = this;
    const isWanted = (): boolean => clock.roundKey.peek() === key && !replica.isClosed && !this.open.peek();
    const reply = await replica.request(
      { type: 'race-hunt', race: race.number, round: race.round },
      HuntEvents,
      isWanted,
    );
    // A latecomer is refused, and watches this round.
    if (!reply?.ok || !isWanted()) return;
    const source = new HuntSource(replica, race, reply.value);
    if (source.isFinished) return;
    const game = huntGame(replica, clock, source);
    game.session.play();
    this.open.value = { source, game };
  }

  private closeHunt(): void {
    const open = this.open.peek();
    this.open.value = null;
    open?.game.session.close();
    if (open) open.source.isClosed = true;
  }
}
