import { otherSide, SIDES, type Side } from '../../src/engine/match/match.ts';
import type { PushMessage } from '../../src/protocol/push-message.ts';
import { POLL_MS } from '../../src/protocol/requests.ts';
import type { GameRepository } from '../games/cached-repository.ts';
import { nameOf, type OnlineGame } from '../games/online-game.ts';
import { causeOf, type Log } from '../log.ts';
import type { Metrics } from '../metrics.ts';
import type { RateLimiter } from '../rate-limits.ts';
import type { PlayerGameQueries } from '../store/player-game-queries.ts';
import type { PushQueries } from '../store/push-queries.ts';
import { languageOf, wordsIn } from '../words/index.ts';
import { isRepeatable, isStillTrue, type News, newsFor } from './news.ts';
import type { PushSender } from './push-sender.ts';
import type { VisiblePlayers } from './visible-players.ts';

const MAX_ATTEMPTS = 3;
/** A visible page that receives news polls within this time, and so says that it is visible. */
export const HOLD_MS = POLL_MS * 1.5;

interface Ports {
  readonly games: Pick<GameRepository, 'find'>;
  readonly playerGames: Pick<PlayerGameQueries, 'countWaiting'>;
  readonly push: Pick<PushQueries, 'keys' | 'subscriptionsOf' | 'unsubscribe'>;
  readonly sender: Pick<PushSender, 'send'>;
  readonly visiblePlayers: VisiblePlayers;
  readonly limits: RateLimiter;
  readonly metrics: Metrics;
  readonly log: Log;
}

/** A piece of news on its way to one seat. Later news for that seat takes its place. */
interface Job {
  readonly news: News;
  /** Names the game and the side. */
  readonly seat: string;
  readonly code: string;
  readonly side: Side;
  readonly playerId: string;
  readonly createdAt: number;
  attempts: number;
  /** After the first attempt, the endpoints that are worth trying again. */
  endpoints?: readonly string[];
  timer: NodeJS.Timeout | undefined;
}

/** Sends push notifications about changes to games. Nothing waits for it, so a slow push service delays no move. */
export class Notifier {
  private readonly jobs = new Map<string, Job>();

  constructor(private readonly ports: Ports) {}

  notify(before: OnlineGame | undefined, after: OnlineGame): void {
    for (const side of SIDES) {
      const playerId = after.seats[side]?.player?.id;
      const news = playerId && newsFor(side, before, after);
      if (!playerId || !news) continue;
      const { code } = after;
      const seat = code + side;
      const job: Job = {
        news,
        seat,
        code,
        side,
        playerId,
        createdAt: Date.now(),
        attempts: 0,
        timer: undefined,
      };
      clearTimeout(this.jobs.get(seat)?.timer);
      this.jobs.set(seat, job);
      // A page that was visible a moment ago may have lost its connection since. So the news waits for its next report.
      void this.ports.visiblePlayers
        .of(playerId)
        .then(({ isLooking }) => this.schedule(job, isLooking ? HOLD_MS : 0));
    }
  }

  /** News that has not been sent yet is dropped. The player finds it when they open the game. */
  close(): void {
    for (const { timer } of this.jobs.values()) clearTimeout(timer);
    this.jobs.clear();
  }

  private schedule(job: Job, delayMs: number): void {
    const isCurrent = (): boolean => this.jobs.get(job.seat) === job;
    if (!isCurrent()) return;
    job.timer = setTimeout(async () => {
      const retryMs = await this.attempt(job, isCurrent).catch((error: unknown) => {
        this.ports.log.warn({ cause: causeOf(error) }, 'a notification could not be made');
        return 0;
      });
      if (!isCurrent()) return;
      if (retryMs > 0 && job.attempts < MAX_ATTEMPTS) this.schedule(job, retryMs);
      else this.jobs.delete(job.seat);
    }, delayMs).unref();
  }

  /** Returns how long to wait before another attempt, or 0 if none is needed. */
  private async attempt(job: Job, isCurrent: () => boolean): Promise<number> {
    const { games, playerGames, push, sender, visiblePlayers, limits, metrics, log } = this.ports;
    const { news, code, side, playerId } = job;
    if ((await visiblePlayers.of(playerId)).lastSeenAt > job.createdAt) return 0;
    const all = await push.subscriptionsOf(playerId);
    const subscriptions = all.filter(({ endpoint }) => job.endpoints?.includes(endpoint) ?? true);
    const game = subscriptions.length > 0 && (await games.find(code));
    if (!game || !isStillTrue(news, game, side)) return 0;
    const opponent = game.seats[otherSide(side)];
    const pair = `${opponent?.player?.id ?? code} ${playerId}`;
    if (++job.attempts === 1 && isRepeatable(news) && !(await limits.allows('pester', pair))) return 0;
    const [keys, badge] = await Promise.all([push.keys(), playerGames.countWaiting(playerId)]);
    if (!isCurrent()) return 0;

    const deliveries = subscriptions.map(async (subscription) => {
      const { friend, notifications } = wordsIn(subscription.language);
      const [title, body] = notifications[news](nameOf(opponent) || friend);
      const language = languageOf(subscription.language);
      const message: PushMessage = { title, body, language, tag: code, address: `?join=${code}`, badge };
      const delivery = await sender.send(subscription, message, keys);
      metrics.pushMessages.inc({ result: delivery.result });
      if (delivery.result === 'expired') await push.unsubscribe(subscription);
      if (delivery.result !== 'failed') return [];
      log.warn({ cause: delivery.cause }, 'a push message was not delivered');
      return delivery.retryMs ? [{ endpoint: subscription.endpoint, ms: delivery.retryMs }] : [];
    });
    const retries = (await Promise.all(deliveries)).flat();
    job.endpoints = retries.map(({ endpoint }) => endpoint);
    return Math.max(0, ...retries.map(({ ms }) => ms));
  }
}
