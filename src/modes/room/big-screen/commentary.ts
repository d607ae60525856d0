import { signal } from '@preact/signals-core';
import type { Rules } from '../../../engine/board/rules.ts';
import type { CueOf } from '../../../game/cues.ts';
import { formatTurns } from '../../../i18n/format.ts';
import { timer } from '../../../platform/timer.ts';
import type { Racer, RoomView } from '../../../protocol/room-replies.ts';
import { roomWords } from '../lazy-words/index.ts';
import { nameOf } from '../people.tsx';
import { type RaceClock, rulesOf, type Stage } from '../race/race-clock.ts';
import type { RoomReplica } from '../room-replica.ts';

/** Most important first. */
const EVENTS = ['leads', 'finished', 'oneLeft', 'sunk', 'hit', 'miss'] as const;
type RaceEvent = (typeof EVENTS)[number];

type Sound = Omit<CueOf<'sound'>, 'type'>;
const SOUNDS: Record<RaceEvent, Sound> = {
  leads: { name: 'cheer' },
  finished: { name: 'star' },
  oneLeft: { name: 'sink', volume: 0.6 },
  sunk: { name: 'sink', volume: 0.6 },
  hit: { name: 'hit', volume: 0.6 },
  miss: { name: 'splash2', volume: 0.35 },
};
const STAGE_SOUNDS: Partial<Record<Stage, Sound>> = {
  reveal: { name: 'bell' },
  standings: { name: 'victory' },
  podium: { name: 'triumph' },
};

/** Only something more important replaces a line sooner than this. A sound is not repeated for a quarter of that. */
const READING_MS = 2400;

function eventOf(racer: Racer, before: Racer | undefined, { fleet }: Rules): RaceEvent | undefined {
  if (!before || racer.turns === before.turns) return undefined;
  if (racer.sunk === fleet.length) return racer.place === 1 ? 'leads' : 'finished';
  if (racer.sunk > before.sunk) return racer.sunk === fleet.length - 1 ? 'oneLeft' : 'sunk';
  return racer.hits > before.hits ? 'hit' : 'miss';
}

/** The big screen's sounds, and its line about what has just happened. With 200 racers, it picks what matters most. */
export class Commentary {
  readonly line = signal('');
  private shown = { rank: 0, at: 0 };
  private cancelExpiry: (() => void) | undefined;
  private readonly soundedAt = new Map<Sound['name'], number>();
  private readonly stops: (() => void)[];

  constructor(
    private readonly replica: RoomReplica,
    clock: RaceClock,
  ) {
    let [before, stageBefore] = [replica.latest.peek(), clock.stage.peek()];
    this.stops = [
      replica.latest.subscribe((view) => {
        if (view && before) this.compare(before, view);
        before = view;
      }),
      clock.stage.subscribe((stage) => {
        const sound = stageBefore !== 'lobby' && STAGE_SOUNDS[stage];
        if (sound) this.play(sound);
        this.line.value = '';
        stageBefore = stage;
      }),
    ];
  }

  close(): void {
    for (const stop of this.stops) stop();
  }

  private compare(before: RoomView, { faces, race, round }: RoomView): void {
    const newcomer = faces.find(({ id }) => !before.faces.some((each) => each.id === id));
    if (newcomer) this.play({ name: 'place' });
    if (newcomer && round?.racers.every(({ id }) => id !== newcomer.id))
      this.show(roomWords.value.race.news.joined(nameOf(newcomer)), EVENTS.indexOf('finished'));
    if (!race || !round || race.round !== before.race?.round) return;
    const rules = rulesOf(race);
    const earlier = new Map(before.round?.racers.map((racer) => [racer.id, racer]));
    const events = round.racers.map((racer) => ({
      racer,
      event: eventOf(racer, earlier.get(racer.id), rules),
    }));
    const [news] = EVENTS.flatMap((kind) => events.filter(({ event }) => event === kind));
    if (!news?.event) return;
    const { racer, event } = news;
    this.play(SOUNDS[event]);
    if (event !== 'miss')
      this.show(
        roomWords.value.race.news[event](nameOf(racer), formatTurns(rules, racer.turns)),
        EVENTS.indexOf(event),
      );
  }

  private show(line: string, rank: number): void {
    const now = performance.now();
    if (rank > 0 && rank >= this.shown.rank && now - this.shown.at < READING_MS) return;
    this.shown = { rank, at: now };
    this.line.value = line;
    this.cancelExpiry?.();
    this.cancelExpiry = timer(2 * READING_MS, () => {
      this.line.value = '';
    });
  }

  private play(sound: Sound): void {
    const now = performance.now();
    if (now - (this.soundedAt.get(sound.name) ?? Number.NEGATIVE_INFINITY) < READING_MS / 4) return;
    this.soundedAt.set(sound.name, now);
    this.replica.context.app.cues.emit({ type: 'sound', ...sound });
  }
}
