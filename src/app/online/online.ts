import { computed, effect, signal, untracked } from '@preact/signals-core';
import { learnLateWords } from '../../i18n/language.ts';
import { onlineWords } from '../../i18n/online/words.ts';
import { words } from '../../i18n/words.ts';
import type { OnlineWishes } from '../../modes/mode.ts';
import { onlineText } from '../../modes/online/mode.ts';
import type { KeptSeat } from '../../profile/formats/seat-format.ts';
import { codeIn } from '../../protocol/codes.ts';
import type { TableView } from '../../protocol/replies.ts';
import { BEAT_MS, MOST_TABLES } from '../../protocol/requests.ts';
import { isLoopback, type Service } from '../../protocol/service.ts';
import { Arrival } from './arrival.ts';
import { isSpent, keepTable, newSeat } from './keeping.ts';
import { Link } from './link.ts';
import { Lobby } from './lobby.ts';
import type { OnlinePorts, PlacePorts } from './ports.ts';
import { secretIn } from './secrets.ts';
import { callsFor, stageOf } from './stages.ts';
import { type SeatKey, TableCopy } from './table-copy.ts';
import { TableSession } from './table-session.ts';

export type Place = Lobby | Arrival | TableSession;

/** Leaves the connection room for tables that are opened later. Any beyond these is followed once it is opened. */
const MOST_FOLLOWED = MOST_TABLES - 20;

const isOver = ({ stage }: KeptSeat): number => Number(stage === 'done' || stage === 'gone');

function siteOf({ lanAddress }: Service): URL {
  return new URL((isLoopback(location.hostname) && lanAddress) || location.pathname, location.href);
}

/** Online play: one link to the server, a table for each of the device's seats, and the screens that show them. */
export class Online {
  private readonly tables = new Map<string, { readonly table: TableCopy; readonly stop: () => void }>();
  private readonly isVisible = signal(!document.hidden);
  private readonly ports: PlacePorts;

  private constructor(service: Service, given: OnlinePorts) {
    const link = new Link(new URL(import.meta.env.ONLINE_SERVER || '.', location.href), {
      onConnect: () => this.beat(true),
      onAnnouncement: (announcement) => this.tables.get(announcement.code)?.table.hear(announcement),
    });
    this.ports = {
      ...given,
      link,
      site: siteOf(service),
      tableFor: (key) => this.tableFor(key),
      sitAt: (table) => given.navigation.visit(() => new TableSession(this.ports, table)),
    };

    given.profile.seats.all.subscribe((all) => this.follow(all));
    this.callInTitle();
    setInterval(() => this.beat(), BEAT_MS);
    window.addEventListener('online', () => link.nudge());
    document.addEventListener('visibilitychange', () => {
      this.isVisible.value = !document.hidden;
      if (document.hidden) return;
      link.nudge();
      this.beat();
    });
  }

  static async start(service: Service, ports: OnlinePorts): Promise<Online> {
    await learnLateWords();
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

  private beat(isFresh = false): void {
    for (const { table } of this.tables.values()) {
      if (isFresh) table.company.forgetPresence();
      // Asking after a game that is gone counts as a guess, against everybody at this address.
      if (isFresh || !table.barrier.peek() || this.ports.link.state.peek() === 'down')
        void table.watch(isFresh).then((isAnswered) => isAnswered && this.forgetIfSpent(table));
    }
  }

  private forgetIfSpent({ key: { code } }: TableCopy): void {
    const { profile, navigation } = this.ports;
    const seat = profile.seats.find(code);
    if (seat && isSpent(seat) && navigation.far.peek()?.route.join !== code) profile.seats.forget(code);
  }

  private follow(seats: readonly KeptSeat[]): void {
    for (const [code, { table, stop }] of this.tables) {
      if (seats.some((seat) => seat.code === code && seat.secret === table.key.secret)) continue;
      stop();
      this.tables.delete(code);
    }
    for (const seat of seats.toSorted((one, other) => isOver(one) - isOver(other)).slice(0, MOST_FOLLOWED))
      this.tableOf(seat);
  }

  private tableFor(key: SeatKey): TableCopy {
    const { seats } = this.ports.profile;
    const seat = seats.find(key.code) ?? newSeat(key);
    seats.add(seat);
    return this.tableOf(seat);
  }

  private tableOf({ code, secret, view }: KeptSeat): TableCopy {
    const known = this.tables.get(code);
    if (known) return known.table;
    const table = new TableCopy({ code, secret }, view, this.ports.link);
    // Listed first: tending it writes to the seats, which asks for it again.
    this.tables.set(code, { table, stop: () => stop() });
    const stop = this.tend(table);
    void table.watch(true);
    return table;
  }

  /** Keeps a table stored, tells the rival when it is on show, and rings if it is not. Returns how to stop. */
  private tend(table: TableCopy): () => void {
    const { navigation, profile } = this.ports;
    let last = table.view.peek();
    const isOnShow = computed(() => {
      const far = navigation.far.value;
      return far?.kind === 'table' && far.table === table && this.isVisible.value;
    });
    return effect(() => {
      const [isSeen, view] = [isOnShow.value, table.view.value];
      void table.barrier.value;
      untracked(() => {
        table.setHere(isSeen);
        keepTable(profile, table, isSeen);
        if (last && view && !isSeen && callsFor(last, view)) this.call(table, view);
        last = view;
      });
    });
  }

  /** The menu shows the news by itself. Any other screen gets a line that leads to the table. */
  private call(table: TableCopy, view: TableView): void {
    const { cues, messages, navigation, sitAt } = this.ports;
    const { friend, lobby } = onlineWords.value;
    const stage = stageOf(view);
    cues.emit({ type: 'bell' });
    if (!navigation.current.peek() || navigation.far.peek()?.route.join === view.code) return;
    messages.tell(`${view.rival || friend} · ${onlineText.value.stages[stage]}`, {
      label: lobby.open,
      act: () => sitAt(table),
    });
  }

  private callInTitle(): void {
    const usual = document.title;
    effect(() => {
      const isOurTurn = this.ports.profile.seats.all.value.some(({ stage }) => stage === 'ours');
      document.title = isOurTurn ? `${words.value.status.yourTurn} · ${usual}` : usual;
    });
  }
}
