import { setImmediate } from 'node:timers/promises';
import DataLoader from 'dataloader';
import { LRUCache } from 'lru-cache';
import { accept, type Result, refuse, required } from '../../src/engine/result.ts';
import type { RoomRefusal } from '../../src/protocol/replies.ts';
import { KeyedQueue } from '../fair-queue.ts';
import type { Player } from '../players/player.ts';
import { BATCHING } from '../store/batching.ts';
import type { RoomQueries, WriteResult } from '../store/room-queries.ts';
import {
  isOnlyHuntsChanged,
  newcomersIn,
  readHunt,
  readRoom,
  roomRowOf,
  roomWriteOf,
} from '../store/room-rows.ts';
import { withHunts } from './race.ts';
import type { Room, RoomTransition } from './room.ts';

type Update = (room: Room) => RoomTransition;

interface RoomChange {
  readonly before: Room;
  readonly after: Room;
}
type Outcome = Result<RoomChange, RoomRefusal>;

interface Failure {
  readonly error: unknown;
}

interface Batch {
  readonly updates: Update[];
  readonly outcomes: Promise<(Outcome | Failure)[]>;
}

const CACHE_OPTIONS = { max: 500, ttl: 600_000 };

/** An update that throws, as on a damaged hunt, fails only its own request. */
function tryUpdate(before: Room, update: Update, outdated: readonly Player[]): Outcome | Failure {
  if (before.members.length === 0) return refuse('unknown-room');
  try {
    const transition = update(before);
    if (!transition.ok) return transition;
    const after = transition.value;
    const isOutdated = newcomersIn(before, after).some((player) => outdated.includes(player));
    return isOutdated ? refuse('unknown-player') : accept({ before, after });
  } catch (error) {
    return { error };
  }
}

/**
 * Loads and stores rooms. Rooms in use are cached, but each use checks the stored version first. The changes to one
 * room that are waiting are written together, so 200 shots at once share one wait for the disk.
 */
export class RoomRepository {
  private readonly cache = new LRUCache<string, Room>(CACHE_OPTIONS);
  private readonly reads = new DataLoader((codes: readonly string[]) => this.readAll(codes), {
    ...BATCHING,
    maxBatchSize: Number.POSITIVE_INFINITY,
  });
  private readonly writes = new KeyedQueue();
  private readonly waiting = new Map<string, Batch>();

  constructor(private readonly store: RoomQueries) {}

  find(code: string): Promise<Room | undefined> {
    return this.reads.load(code);
  }

  /** Stores a new room, unless its code is taken or its host has changed. Returns whether it did. */
  add(room: Room): Promise<boolean> {
    return this.store.insert(roomRowOf(room, Date.now()), required(room.members[0], 'host'));
  }

  /**
   * Resolves once the change is stored. If another process wrote first, `update` runs again on the newer room. A room
   * that is left with no members is deleted.
   */
  async change(code: string, update: Update): Promise<Outcome> {
    const batch = this.waiting.get(code) ?? this.startBatch(code);
    const index = batch.updates.push(update) - 1;
    const outcome = (await batch.outcomes)[index] ?? refuse('unknown-room');
    if ('error' in outcome) throw outcome.error;
    return outcome;
  }

  private startBatch(code: string): Batch {
    const updates: Update[] = [];
    const outcomes = this.writes.run(code, async () => {
      await setImmediate();
      this.waiting.delete(code);
      return this.applyAll(code, updates);
    });
    this.waiting.set(code, { updates, outcomes });
    return { updates, outcomes };
  }

  /** No outcomes if there is no such room. */
  private async applyAll(code: string, updates: readonly Update[]): Promise<(Outcome | Failure)[]> {
    for (const outdated: Player[] = []; ; ) {
      const stored = await this.read(code);
      if (!stored) return [];
      let room = stored;
      const outcomes = updates.map((update) => {
        const outcome = tryUpdate(room, update, outdated);
        if ('value' in outcome) room = outcome.value.after;
        return outcome;
      });
      const result = room === stored ? undefined : await this.write(stored, room);
      if (!result || result.kind === 'written') return outcomes;
      if (result.kind === 'outdated') outdated.push(...result.players);
    }
  }

  private async write(before: Room, changed: Room): Promise<WriteResult> {
    const after = isOnlyHuntsChanged(before, changed) ? changed : { ...changed, version: before.version + 1 };
    const result = await this.store.update(roomWriteOf(before, after, Date.now()));
    // A player who has just joined may have changed their name since it was read, so the room is read again.
    if (result.kind === 'written' && after.members === before.members) {
      const hunts = withHunts(after.hunts, result.others.map(readHunt));
      this.cache.set(after.code, { ...after, revision: result.revision, hunts });
    }
    return result;
  }

  /** Many requests for one room share a read. One damaged room fails only its own. */
  private async readAll(codes: readonly string[]): Promise<(Room | undefined | Error)[]> {
    const reads = new Map(
      [...new Set(codes)].map((code) => [code, this.read(code).catch((error: Error) => error)]),
    );
    return Promise.all(codes.map((code) => reads.get(code)));
  }

  private async read(code: string): Promise<Room | undefined> {
    const stamp = await this.store.stampOf(code);
    const cached = this.cache.get(code);
    const known = cached?.createdAt === stamp?.created_at ? cached : undefined;
    if (!stamp) return undefined;
    if (known?.version === stamp.version && known.revision === stamp.revision) return known;

    const room =
      known?.version === stamp.version ? { ...known, revision: stamp.revision } : await this.readAnew(code);
    if (!room) return undefined;
    const race = room.race?.number;
    const earlier =
      known && known.race?.number === race && known.revision <= room.revision ? known : undefined;
    const rows = race ? await this.store.readHunts(code, race, earlier?.revision ?? 0) : [];
    const whole = { ...room, hunts: withHunts(earlier?.hunts ?? [], rows.map(readHunt)) };
    this.cache.set(code, whole);
    return whole;
  }

  private async readAnew(code: string): Promise<Room | undefined> {
    const { row, members } = await this.store.read(code);
    return row && readRoom(row, members);
  }
}
