import { computed, effect, signal, untracked } from '@preact/signals-core';
import { isAttack } from '../../engine/sea/attacks.ts';
import { loadAddedWords } from '../../i18n/language.ts';
import { words } from '../../i18n/words.ts';
import { codeIn } from '../../protocol/codes.ts';
import type { OnlineGameView, Refusal } from '../../protocol/replies.ts';
import { POLL_MS } from '../../protocol/requests.ts';
import { isLoopback, type Service } from '../../protocol/service.ts';
import type { OnlineWishes } from '../../shell/mode.ts';
import type { Notice } from '../../ui/messages.ts';
import type { OnlinePorts, PlacePorts } from './context.ts';
import { TableSession } from './game/online-game.ts';
import { Arrival } from './join/join-request.ts';
import { Lobby } from './lobby/lobby.ts';
import { onlineText } from './mode.ts';
import { secretIn } from './seat-secret.ts';
import { GameReplica, type SeatKey } from './sync/game-replica.ts';
import { askToPersist, storeCodeOffline } from './sync/offline-cache.ts';
import { Outbox, type Queued } from './sync/outbox.ts';
import { keepTable, newSeat } from './sync/persistence.ts';
import { ServerConnection } from './sync/server-connection.ts';
import { callsFor, stageOf } from './sync/stages.ts';
import { type FollowedTable, FollowedTables } from './sync/watched-games.ts';
import { explainRefusal, onlineWords } from './words/index.ts';

export type Place = Lobby | Arrival | TableSession;

function siteOf({ lanAddress }: Service): URL {
  return new URL((isLoopback(location.hostname) && lanAddress) || location.pathname, location.href);
}

/** Online play: one link to the server, a table for each of the device's seats, and the screens that show them. */
export class Online {
  private readonly tables: FollowedTables;
  private readonly isVisible = signal(!document.hidden);
  private readonly ports: PlacePorts;

  private constructor(service: Service, given: OnlinePorts) {
    const { seats } = given.profile;
    const link = new ServerConnection(new URL(import.meta.env.ONLINE_SERVER || '.', location.href), {
      onConnect: () => void tables.poll(),
      onAnnouncement: (announcement) => tables.find(announcement.code)?.table.hear(announcement),
      onUnreadable: () => void tables.poll(),
    });
    const tables = new FollowedTables({
      seats,
      open: ({ code, secret, view }) => {
        const table = new GameReplica({ code, secret }, view, link);
        return { table, outbox: new Outbox(table, seats, (...refused) => this.report(table, ...refused)) };
      },
      tend: (followed) => this.tend(followed),
      isOpen: (code) => given.navigation.far.peek()?.route.join === code,
    });
    this.tables = tables;
    this.ports = {
      ...given,
      link,
      site: siteOf(service),
      tableFor: (key) => this.tableFor(key),
      sitAt: ({ key }) => {
        const followed = tables.find(key.code);
        // Another tab may have removed the seat.
        if (followed) given.navigation.visit(() => new TableSession(this.ports, followed));
        else given.navigation.toMenu();
      },
    };

    seats.all.subscribe((all) => tables.followOnly(all));
    computed(() => seats.all.value.length > 0).subscribe((holdsSeat) => holdsSeat && askToPersist());
    storeCodeOffline();
    this.callInTitle();
    link.state.subscribe((state) => state === 'down' && tables.markStale());
    setInterval(() => void tables.poll(), POLL_MS);
    window.addEventListener('online', () => link.nudge());
    document.addEventListener('visibilitychange', () => {
      this.isVisible.value = !document.hidden;
      if (document.hidden) return;
      link.nudge();
      void tables.poll();
    });
  }

  static async start(service: Service, ports: OnlinePorts): Promise<Online> {
    await loadAddedWords();
    return new Online(service, ports);
  }

  open({ rules, join, link = '' }: OnlineWishes): void {
    const { navigation, messages, profile } = this.ports;
    const [code, moving] = [codeIn(join ?? ''), secretIn(link)];
    const seat = code ? profile.seats.find(code) : null;
    const table = seat && this.tableFor(seat);
    if (join === undefined) {
      navigation.visit(() => new Lobby(this.ports, rules));
    } else if (table?.view.peek()) {
      this.ports.sitAt(table);
      if (moving && moving !== table.key.secret) messages.warn(onlineWords.value.otherSeat);
    } else if (code && moving !== null) {
      navigation.visit(() => new Arrival(this.ports, code, moving));
    } else {
      navigation.toMenu();
      messages.warn(code ? onlineWords.value.badSeat : onlineWords.value.badCode(join.slice(0, 20)));
    }
  }

  private tableFor(key: SeatKey): GameReplica {
    const { seats } = this.ports.profile;
    const seat = seats.find(key.code) ?? newSeat(key);
    seats.add(seat);
    return this.tables.follow(seat).table;
  }

  /** Keeps a table stored, tells the rival when it is on show, and rings if it is not. Returns how to stop. */
  private tend({ table, outbox }: FollowedTable): () => void {
    const { navigation, profile, messages } = this.ports;
    let last = table.view.peek();
    let calling: Notice | null = null;
    const isOnShow = computed(() => {
      const far = navigation.far.value;
      return far?.kind === 'table' && far.table === table && this.isVisible.value;
    });
    return effect(() => {
      const [isSeen, view] = [isOnShow.value, table.view.value];
      void [table.barrier.value, outbox.isEmpty.value];
      untracked(() => {
        table.setHere(isSeen);
        keepTable(profile, table, isSeen);
        if (last && view) {
          // What it said is no longer so.
          if (stageOf(view) !== stageOf(last) && messages.notice.peek() === calling) messages.dismissNotice();
          if (!isSeen && view.declinedBy === 'rival' && last.declinedBy !== 'rival')
            calling = this.tellDeclined(view);
          else if (!isSeen && callsFor(last, view)) calling = this.call(table, view);
        }
        last = view;
      });
    });
  }

  /** The menu shows the news by itself. Any other screen gets a notice that leads to the table, which is returned. */
  private call(table: GameReplica, view: OnlineGameView): Notice | null {
    const { cues, messages, navigation } = this.ports;
    const { friend, lobby } = onlineWords.value;
    cues.emit({ type: 'bell' });
    if (!navigation.current.peek() || navigation.far.peek()?.route.join === view.code) return null;
    messages.tell(`${view.rival || friend} · ${onlineText.value.stages[stageOf(view)]}`, {
      label: lobby.open,
      act: () => this.open({ join: table.key.code }),
    });
    return messages.notice.peek();
  }

  /** The game leaves the menu then, so the menu is told too. */
  private tellDeclined({ rival }: OnlineGameView): Notice | null {
    const { messages } = this.ports;
    const { friend, strip } = onlineWords.peek();
    messages.tell(`${rival || friend} ${strip.declined}.`);
    return messages.notice.peek();
  }

  /** A request may have waited for days, so its refusal is told on whatever screen is open. */
  private report({ view }: GameReplica, request: Queued, refusal: Refusal): void {
    const { friend, notFired, refusals } = onlineWords.peek();
    const isShot = request.type === 'act' && isAttack(request.action.type);
    const cause = refusal.code === 'game-over' ? refusals.ended : explainRefusal(refusal);
    this.ports.messages.warn(
      isShot ? `${notFired(view.peek()?.rival || friend)} ${cause}` : cause,
      'lasting',
    );
  }

  private callInTitle(): void {
    const usual = document.title;
    effect(() => {
      const isOurTurn = this.ports.profile.seats.all.value.some(({ stage }) => stage === 'ours');
      document.title = isOurTurn ? `${words.value.status.yourTurn} · ${usual}` : usual;
    });
  }
}
