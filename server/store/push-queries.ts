import DataLoader from 'dataloader';
import type { Player } from '../players/player.ts';
import { BATCHING, pacedSchedule } from './batching.ts';
import type { Queryable } from './limited-connection.ts';
import { lockPlayers } from './player-queries.ts';
import type { SubscriptionRow } from './schema.ts';

/** A player who subscribes in more browsers loses the subscription that was renewed longest ago. */
export const MAX_SUBSCRIPTIONS = 10;

/** Subscriptions are read after most moves, and a notification can wait a moment. */
const READ_GAP_MS = 50;

export interface PushKeys {
  readonly publicKey: string;
  readonly privateKey: string;
}

export class PushQueries {
  private readonly byPlayer = new DataLoader((ids: readonly string[]) => this.readSubscriptions(ids), {
    ...BATCHING,
    batchScheduleFn: pacedSchedule(READ_GAP_MS),
  });

  constructor(private readonly connection: Queryable) {}

  keys(): Promise<PushKeys> {
    return this.connection.query((db) =>
      db
        .selectFrom('miniflota_push_keys')
        .select(['public_key as publicKey', 'private_key as privateKey'])
        .executeTakeFirstOrThrow(),
    );
  }

  subscriptionsOf(playerId: string): Promise<SubscriptionRow[]> {
    return this.byPlayer.load(playerId);
  }

  /** Does nothing if the player's key has been replaced meanwhile. */
  subscribe(player: Player, row: SubscriptionRow): Promise<void> {
    return this.connection.transaction(async (db) => {
      if (!(await lockPlayers(db, player))) return;
      await db
        .insertInto('miniflota_subscriptions')
        .values(row)
        .onConflict((conflict) => conflict.column('endpoint').doUpdateSet(row))
        .execute();
      const newest = db
        .selectFrom('miniflota_subscriptions')
        .select('endpoint')
        .where('player_id', '=', row.player_id)
        .orderBy('renewed_at', 'desc')
        .limit(MAX_SUBSCRIPTIONS);
      await db
        .deleteFrom('miniflota_subscriptions')
        .where('player_id', '=', row.player_id)
        .where('endpoint', 'not in', newest)
        .execute();
    });
  }

  async unsubscribe({ player_id, endpoint }: Pick<SubscriptionRow, 'player_id' | 'endpoint'>): Promise<void> {
    await this.connection.query((db) =>
      db
        .deleteFrom('miniflota_subscriptions')
        .where((eb) => eb.and({ player_id, endpoint }))
        .execute(),
    );
  }

  private async readSubscriptions(ids: readonly string[]): Promise<SubscriptionRow[][]> {
    const rows = await this.connection.query((db) =>
      db.selectFrom('miniflota_subscriptions').selectAll().where('player_id', 'in', ids).execute(),
    );
    return ids.map((id) => rows.filter((row) => row.player_id === id));
  }
}
