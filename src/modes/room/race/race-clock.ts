import { computed, effect, type ReadonlySignal, signal } from '@preact/signals-core';
import { type Rules, withFullFirstSalvo } from '../../../engine/board/rules.ts';
import { PRESETS, type PresetId } from '../../../engine/match/presets.ts';
import type { RaceView } from '../../../protocol/room-replies.ts';
import { RACE_ROUNDS, ROUND_MS } from '../../../protocol/room-requests.ts';
import { roomWords } from '../lazy-words/index.ts';
import type { RoomReplica } from '../room-replica.ts';

/** After a round, the fleet and the best hunt are shown for this long before the standings move. */
export const REVEAL_MS = 10_000;
const PODIUM_MS = 180_000;
const TICK_MS = 100;
/** The last seconds of a round are red, and tick. */
export const URGENT_SECONDS = 10;
const COUNTED_SECONDS = 3;

export type Stage = 'lobby' | 'countdown' | 'hunt' | 'reveal' | 'standings' | 'podium';

export const rulesOf = ({ rules }: { readonly rules: PresetId }): Rules => withFullFirstSalvo(PRESETS[rules]);

export function nameOfRound({ round }: RaceView): string {
  const text = roomWords.value.race;
  return round === RACE_ROUNDS ? text.finalRound : text.round(round);
}

function stageAt(race: RaceView | null, now: number): Stage {
  if (!race) return 'lobby';
  if (race.endedAt === null) return now < race.startsAt ? 'countdown' : 'hunt';
  const since = now - race.endedAt;
  if (since < REVEAL_MS) return 'reveal';
  return race.isOver ? (since < PODIUM_MS ? 'podium' : 'lobby') : 'standings';
}

export function formatSeconds(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** Where a race stands by the server's clock, so that every phone and the big screen show the same moment. */
export class RaceClock {
  private readonly ticks = signal(0);
  private readonly race = computed(() => this.replica.latest.value?.race ?? null);
  readonly stage: ReadonlySignal<Stage> = computed(() => stageAt(this.race.value, this.now));
  /** Names the round, and is empty with no race. */
  readonly roundKey: ReadonlySignal<string> = computed(() => {
    const race = this.race.value;
    return race ? `${race.number} ${race.round}` : '';
  });
  /** Until the round starts, ends, or is followed by the next. */
  readonly seconds: ReadonlySignal<number> = computed(() => {
    const { startsAt = 0, endsAt = 0, nextAt } = this.race.value ?? {};
    const due = this.stage.value === 'countdown' ? startsAt : (nextAt ?? endsAt);
    return Math.max(0, Math.ceil((due - this.now) / 1000));
  });
  /** The number that the countdown shows, if it has begun to count. */
  readonly count: ReadonlySignal<number | undefined> = computed(() =>
    this.stage.value === 'countdown' && this.seconds.value <= COUNTED_SECONDS
      ? this.seconds.value
      : undefined,
  );
  private readonly stops: (() => void)[];

  constructor(private readonly replica: RoomReplica) {
    const { app, server } = replica.context;
    // The server's clock stops while it is down, so the time left is unknown without a connection.
    const isRunning = computed(() => this.stage.value !== 'lobby' && server.state.value === 'up');
    const beep = computed(() =>
      this.stage.value === 'hunt' && this.seconds.value <= URGENT_SECONDS ? this.seconds.value : 0,
    );
    let before: Stage | undefined;
    this.stops = [
      effect(() => {
        const ticking = isRunning.value ? setInterval(() => this.ticks.value++, TICK_MS) : undefined;
        return () => clearInterval(ticking);
      }),
      this.count.subscribe((count) => count && app.cues.emit({ type: 'sound', name: 'blip', rate: 0.8 })),
      beep.subscribe((seconds) => seconds && app.cues.emit({ type: 'tick' })),
      this.stage.subscribe((stage) => {
        if (stage === 'hunt' && before === 'countdown') app.cues.emit({ type: 'sound', name: 'bugle' });
        before = stage;
      }),
    ];
  }

  /** Whether a table should still show the standings from before the round. The first round has none. */
  get holdsStandings(): boolean {
    const isLaterRound = (this.race.value?.round ?? 1) > 1;
    return this.stage.value === 'reveal' && isLaterRound && !this.replica.context.app.reducesMotion.value;
  }

  /** How long the round has been on, in steps of a second. */
  get elapsedMs(): number {
    return this.stage.value === 'hunt' ? ROUND_MS - this.seconds.value * 1000 : 0;
  }

  close(): void {
    for (const stop of this.stops) stop();
  }

  private get now(): number {
    void this.ticks.value;
    return this.replica.serverTime;
  }
}
