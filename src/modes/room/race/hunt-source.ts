import { signal } from '@preact/signals-core';
import type { DraftStore, GameFacts, GameSource } from '../../../game/game-source.ts';
import { delay } from '../../../platform/timer.ts';
import { HuntEvents, type RaceView } from '../../../protocol/room-replies.ts';
import type { Connection, SeatRequest } from '../../../referee/connection.ts';
import { draftsInMemory, RemoteEvents } from '../remote-events.ts';
import type { RoomReplica } from '../room-replica.ts';
import { rulesOf } from './race-clock.ts';

/** How long a shot that was typed during the countdown waits before it is sent again. */
const EARLY_RETRY_MS = 200;

/** A member's hunt in one round, as a `GameSession` plays it. Only the server knows the fleet. */
export class HuntSource implements GameSource {
  readonly facts: GameFacts;
  readonly isSending = signal(false);
  isClosed = false;
  private readonly remote: RemoteEvents;
  private readonly draftStore = draftsInMemory();

  constructor(
    private readonly replica: RoomReplica,
    readonly race: RaceView,
    start: HuntEvents,
  ) {
    const rules = rulesOf(race);
    this.facts = { rules, isHunt: true, isRemote: true, celebration: 'modest' };
    this.remote = new RemoteEvents({ rules, isHunt: true, viewerStarts: true }, start);
  }

  /** The first event is the placing of the fleet. */
  get turns(): number {
    return this.remote.events.length - 1;
  }

  get isFinished(): boolean {
    return this.remote.events.at(-1)?.outcome !== undefined;
  }

  connect(): Connection {
    return this.remote.connection(
      (request) => void (request.type === 'act' ? this.act(request) : this.refresh()),
    );
  }

  drafts(): DraftStore {
    return this.draftStore;
  }

  async refresh(): Promise<void> {
    const { number: race, round } = this.race;
    const reply = await this.replica.request(
      { type: 'race-hunt', race, round },
      HuntEvents,
      () => !this.isClosed,
    );
    if (reply?.ok) this.remote.add(reply.value);
  }

  private async act({ turn, action }: Extract<SeatRequest, { type: 'act' }>): Promise<void> {
    const { number: race, round } = this.race;
    const send = () =>
      this.replica.request({ type: 'race-act', race, round, turn, action }, HuntEvents, () => !this.isClosed);
    this.isSending.value = true;
    let reply = await send();
    while (reply?.ok === false && reply.refusal.code === 'too-early')
      reply = await delay(EARLY_RETRY_MS).then(send);
    if (reply?.ok) this.remote.add(reply.value);
    else this.remote.notify({ type: 'refused', turn, action: action.type, code: 'not-stored' });
    this.isSending.value = false;
  }
}
