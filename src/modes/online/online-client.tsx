import { computed, effect, signal, untracked } from '@preact/signals';
import { codeIn } from '../../protocol/game-codes.ts';
import { POLL_MS } from '../../protocol/requests.ts';
import { isLoopback, type ServerInfo } from '../../protocol/server-info.ts';
import type { App } from '../../shell/mode.ts';
import type { Address } from '../../shell/routing/address.ts';
import type { OnlineContext } from './client-interface.ts';
import { InvitationDialog } from './game/dialogs.tsx';
import { onlineGameScreen } from './game/online-game-screen.tsx';
import { OnlineGameSource } from './game/online-game-source.ts';
import { joinScreen } from './join/join-screen.tsx';
import { lobbyScreen } from './lobby/lobby-screen.tsx';
import { GameNotifier, reportRefused, showTurnInTitle } from './notifications.ts';
import { secretIn } from './seat-secret.ts';
import { GameReplica, type SeatKey } from './sync/game-replica.ts';
import { askToPersist, storeCodeOffline } from './sync/offline-cache.ts';
import { Outbox } from './sync/outbox.ts';
import { newSeat, storeReplica } from './sync/replica-storage.ts';
import { ServerConnection } from './sync/server-connection.ts';
import { type WatchedGame, WatchedGames } from './sync/watched-games.ts';
import { onlineWords } from './words/index.ts';

function siteOf({ lanAddress }: ServerInfo): URL {
  return new URL((isLoopback(location.hostname) && lanAddress) || location.pathname, location.href);
}

/** The client of online play: one connection, a replica of each game that the device has a seat in, and the screens. */
export class OnlineClient implements OnlineContext {
  readonly server: ServerConnection;
  readonly site: URL;
  private readonly games: WatchedGames;
  private readonly isVisible = signal(!document.hidden);
  /** The game on screen, whether or not the page is visible. */
  private readonly shown = signal<GameReplica | null>(null);

  constructor(
    readonly app: App,
    serverInfo: ServerInfo,
  ) {
    const { seats } = app.profile;
    const server = new ServerConnection(new URL(import.meta.env.ONLINE_SERVER || '.', location.href), {
      onConnect: () => void games.poll(),
      onBroadcast: (broadcast) => games.find(broadcast.code)?.replica.receive(broadcast),
      onUnreadable: () => void games.poll(),
    });
    const games = new WatchedGames({
      seats,
      create: ({ code, secret, view }) => {
        const replica = new GameReplica({ code, secret }, view, server);
        return {
          replica,
          outbox: new Outbox(replica, seats, (...refused) => reportRefused(app, replica, ...refused)),
        };
      },
      observe: (game) => this.observe(game),
      isOpen: (code) => app.navigation.current.peek()?.address().join === code,
    });
    this.server = server;
    this.games = games;
    this.site = siteOf(serverInfo);

    seats.all.subscribe((all) => games.watchOnly(all));
    computed(() => seats.all.value.length > 0).subscribe((holdsSeat) => holdsSeat && askToPersist());
    storeCodeOffline();
    showTurnInTitle(seats);
    server.state.subscribe((state) => state === 'down' && games.markStale());
    setInterval(() => void games.poll(), POLL_MS);
    window.addEventListener('online', () => server.retryNow());
    document.addEventListener('visibilitychange', () => {
      this.isVisible.value = !document.hidden;
      if (document.hidden) return;
      server.retryNow();
      void games.poll();
    });
  }

  /** Opens the lobby, or for an invitation either its game or the screen that joins it. */
  open({ rules, join, link = '' }: Address): void {
    const { navigation, messages, profile } = this.app;
    const [code, linkedSecret] = [codeIn(join ?? ''), secretIn(link)];
    const seat = code ? profile.seats.find(code) : null;
    const replica = seat && this.replicaFor(seat);
    if (join === undefined) {
      navigation.show(() => lobbyScreen(this, rules));
    } else if (replica?.view.peek()) {
      this.showGame(replica);
      if (linkedSecret && linkedSecret !== replica.key.secret) messages.warn(onlineWords.value.otherSeat);
    } else if (code && linkedSecret !== null) {
      navigation.show(() => joinScreen(this, code, linkedSecret));
    } else {
      navigation.toMenu();
      messages.warn(code ? onlineWords.value.badSeat : onlineWords.value.badCode(join.slice(0, 20)));
    }
  }

  replicaFor(key: SeatKey): GameReplica {
    const { seats } = this.app.profile;
    const seat = seats.find(key.code) ?? newSeat(key);
    seats.add(seat);
    return this.games.watch(seat).replica;
  }

  showGame({ key }: GameReplica, { invites } = { invites: false }): void {
    // Another tab may have removed the seat.
    const watched = this.games.find(key.code);
    const source = watched && new OnlineGameSource(this, watched);
    this.app.navigation.show(() => (source ? onlineGameScreen(source, this.shown) : null));
    if (source && invites) this.app.messages.show(<InvitationDialog source={source} />);
  }

  /** Stores each change of a game, reports whether it is on screen, and notifies if it is not. Returns how to stop. */
  private observe({ replica, outbox }: WatchedGame): () => void {
    const notifier = new GameNotifier(this.app, replica.view.peek(), () =>
      this.open({ join: replica.key.code }),
    );
    const isOnScreen = computed(() => this.shown.value === replica && this.isVisible.value);
    return effect(() => {
      const [isSeen, view] = [isOnScreen.value, replica.view.value];
      void [replica.blocker.value, outbox.isEmpty.value];
      untracked(() => {
        replica.setHere(isSeen);
        storeReplica(this.app.profile, replica, isSeen);
        notifier.update(view, isSeen);
      });
    });
  }
}
