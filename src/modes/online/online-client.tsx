import { computed, effect, signal, untracked } from '@preact/signals';
import { codeIn } from '../../protocol/game-codes.ts';
import type { Broadcast } from '../../protocol/replies.ts';
import { POLL_MS } from '../../protocol/requests.ts';
import { isLoopback, type ServerInfo } from '../../protocol/server-info.ts';
import type { App } from '../../shell/mode.ts';
import type { Address } from '../../shell/routing/address.ts';
import type { OnlineContext } from './client-interface.ts';
import { InvitationDialog } from './game/dialogs.tsx';
import { onlineGameScreen } from './game/online-game-screen.tsx';
import { OnlineGameSource } from './game/online-game-source.ts';
import { joinScreen } from './join/join-screen.tsx';
import { openInvitationWith } from './lobby/lobby.ts';
import { lobbyScreen } from './lobby/lobby-screen.tsx';
import { announceChallenges, GameNotifier, reportRefused, showWaitingGames } from './notifications.ts';
import { LocalPlayer } from './player/local-player.ts';
import { moveScreen } from './player/move-screen.tsx';
import { PlayerDialog } from './player/player-dialog.tsx';
import { PushSubscriber } from './push/push-subscriber.ts';
import { secretIn } from './secrets.ts';
import { GameReplica, type SeatKey } from './sync/game-replica.ts';
import { needsAttention, stageOf } from './sync/game-stage.ts';
import { askToPersist, storeCodeOffline } from './sync/offline-cache.ts';
import { Outbox } from './sync/outbox.ts';
import { newSeat, storeReplica } from './sync/replica-storage.ts';
import { ServerConnection } from './sync/server-connection.ts';
import { type WatchedGame, WatchedGames } from './sync/watched-games.ts';
import { onlineWords } from './words/index.ts';

function siteOf({ lanAddress }: ServerInfo): URL {
  return new URL((isLoopback(location.hostname) && lanAddress) || location.pathname, location.href);
}

/** The client of online play: one connection, the player, a replica of each of their games, and the screens. */
export class OnlineClient implements OnlineContext {
  readonly server: ServerConnection;
  readonly player: LocalPlayer;
  readonly push: PushSubscriber;
  readonly games: WatchedGames;
  readonly site: URL;
  readonly isVisible = signal(!document.hidden);
  /** The game on screen, whether or not the page is visible. */
  private readonly shown = signal<GameReplica | null>(null);

  constructor(
    readonly app: App,
    serverInfo: ServerInfo,
  ) {
    const { seats } = app.profile;
    const server = new ServerConnection(new URL(import.meta.env.ONLINE_SERVER || '.', location.href), {
      onConnect: () => {
        player.retryUnknown();
        void games.poll();
      },
      onBroadcast: (broadcast) => this.receive(broadcast),
      onUnreadable: () => void games.poll(),
    });
    const player = new LocalPlayer(app.profile, server);
    const push = new PushSubscriber(player, server);
    const games = new WatchedGames({
      seats,
      server,
      player,
      create: ({ code, secret, view }) => {
        const replica = new GameReplica({ code, secret }, view, server);
        return {
          replica,
          outbox: new Outbox(replica, seats, (...refused) => reportRefused(app, replica, ...refused)),
        };
      },
      observe: (game) => this.observe(game),
      isOpen: (code) => app.navigation.current.peek()?.address().join === code,
      isVisible: () => this.isVisible.peek(),
      onSynced: (key) => void push.renew(key),
    });
    [this.server, this.player, this.push, this.games] = [server, player, push, games];
    this.site = siteOf(serverInfo);

    seats.all.subscribe((all) => games.watchOnly(all));
    computed(() => player.stored?.key).subscribe((key) => {
      if (key) askToPersist();
      games.markStale();
      void games.poll();
    });
    storeCodeOffline();
    showWaitingGames(app);
    announceChallenges(app);
    server.state.subscribe((state) => state === 'down' && games.markStale());
    setInterval(() => {
      if (this.needsFrequentPolls) server.polls.wake();
      if (server.polls.tick()) void games.poll();
    }, POLL_MS);
    window.addEventListener('online', () => server.retryNow());
    document.addEventListener('visibilitychange', () => {
      server.polls.wake();
      this.isVisible.value = !document.hidden;
      if (!document.hidden) server.retryNow();
      void games.poll();
    });
  }

  /** Opens the lobby, a player's own link, or for an invitation either its game or the screen that joins it. */
  open({ rules, join, rival, link = '' }: Address): void {
    const { navigation } = this.app;
    const linkedKey = secretIn('player', link);
    const invitation = rival && openInvitationWith(this, rival);
    if (linkedKey === null) this.refuse(onlineWords.value.badSeat);
    else if (linkedKey) navigation.show(() => moveScreen(this, linkedKey));
    else if (join !== undefined || invitation) this.openGame(join ?? invitation ?? '', link);
    else navigation.show(() => lobbyScreen(this, rules, rival));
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

  showPlayer(): void {
    this.app.messages.show(<PlayerDialog context={this} />);
  }

  /** A lost announcement must not cost time on a clock, and the start of a race is not announced to the menu. */
  private get needsFrequentPolls(): boolean {
    const mayShowRooms =
      this.isVisible.peek() && !this.shown.peek() && Boolean(this.player.stored?.rooms.length);
    return (
      mayShowRooms ||
      this.games.all.some(
        ({ replica, outbox }) => replica.dueAt.peek() !== undefined || !outbox.isEmpty.peek(),
      )
    );
  }

  private openGame(join: string, link: string): void {
    const { navigation, messages, profile } = this.app;
    const [code, linkedSecret] = [codeIn(join), secretIn('seat', link)];
    const seat = code ? profile.seats.find(code) : null;
    const replica = seat && this.replicaFor(seat);
    if (replica?.view.peek() && !(linkedSecret && replica.blocker.peek())) {
      this.showGame(replica);
      if (linkedSecret && linkedSecret !== replica.key.secret) messages.warn(onlineWords.value.otherSeat);
    } else if (code && linkedSecret !== null) navigation.show(() => joinScreen(this, code, linkedSecret));
    else this.refuse(code ? onlineWords.value.badSeat : onlineWords.value.badCode(join.slice(0, 20)));
  }

  private refuse(cause: string): void {
    this.app.navigation.toMenu();
    this.app.messages.warn(cause);
  }

  /** News of a challenge, or of a game that another device has begun, takes a sync. */
  private receive(broadcast: Broadcast): void {
    const watched = broadcast.type === 'challenged' ? undefined : this.games.find(broadcast.code);
    if (watched) watched.replica.receive(broadcast);
    else if (broadcast.type !== 'presence' && broadcast.type !== 'reaction') void this.games.poll();
  }

  /** Stores each change of a game, reports whether it is on screen, and notifies if it is not. Returns how to stop. */
  private observe({ replica, outbox }: WatchedGame): () => void {
    let last = replica.view.peek();
    const notifier = new GameNotifier(this.app, last, () => this.open({ join: replica.key.code }));
    const isOnScreen = computed(() => this.shown.value === replica && this.isVisible.value);
    const rivalry = computed(() => {
      const { rival, rivalPlayer, wins } = replica.view.value ?? {};
      return JSON.stringify([rival, rivalPlayer, wins]);
    });
    const stopRivalry = rivalry.subscribe(() => void this.games.refreshRivals());
    const stop = effect(() => {
      const [isSeen, view] = [isOnScreen.value, replica.view.value];
      void [replica.blocker.value, outbox.isEmpty.value];
      untracked(() => {
        replica.setHere(isSeen);
        storeReplica(this.app.profile, replica, isSeen);
        notifier.update(view, isSeen);
        if (isSeen) void this.push.dismiss(replica.key.code);
        // A sync tells the server that the player has seen the news, so it sends no notification. A turn needs no
        // such haste, since the player's move will make it old.
        if (last && view && needsAttention(last, view) && stageOf(view) !== 'ours') void this.games.poll();
        last = view;
      });
    });
    return () => {
      stop();
      stopRivalry();
    };
  }
}
