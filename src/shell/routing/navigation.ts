import { computed, type ReadonlySignal, signal } from '@preact/signals-core';
import type { Side } from '../../engine/match/match.ts';
import type { Playing } from '../../game/local-game.ts';
import type { Replay } from '../../game/replay/replay.ts';
import type { Review } from '../../game/review/review.ts';
import { words } from '../../i18n/words.ts';
import type { ChartRoom } from '../../modes/campaign/map/campaign-map.ts';
import { isPlayable, modeOf } from '../../modes/index.ts';
import type { Place } from '../../modes/online/online.tsx';
import { type Game, isOver, isPuzzle } from '../../storage/games/game.ts';
import type { Games } from '../../storage/games/game-store.ts';
import type { Messages } from '../../ui/messages.ts';
import type { ButtonSpec } from '../mode.ts';
import type { Route } from './history.ts';

/** A game being played, watched or reviewed. */
export interface Opened {
  readonly game: Game;
  readonly activity: ReadonlySignal<Playing | Review | Replay>;
  readonly side: Side;
  /** The link that it came in, which stays its address. */
  readonly link?: string | undefined;
  /** Where a review leads back to, if not to the game's own results. */
  readonly leave?: (() => void) | undefined;
  close(): void;
}

/** What is on show while a part of the game loads, or if it cannot be had. */
export interface Doorway {
  readonly kind: 'doorway';
  readonly route: Route;
  readonly hindrance: 'loading' | 'not-loaded' | 'no-store' | 'none';
  title(): string;
  line(): string;
  instead?(): ButtonSpec;
  close(): void;
}

/** A screen that has no `Game`: the campaign's chart, or one of online play, where only the server holds both fleets. */
export type Far = Doorway | Place | ChartRoom;

/** The ways to open a game. Their code comes after the menu's. */
export interface Openers {
  play(game: Game, isAtHand: boolean): Opened;
  watch(game: Game, link: string | undefined, isSeen: boolean): Opened;
  review(game: Game, leave: (() => void) | undefined): Opened;
}

type Opening = (openers: Openers) => Opened;

interface Ports {
  readonly games: Games;
  readonly messages: Messages;
}

/** What is open: the menu, one game, the campaign's chart, or online play. Only this opens and closes them, and never from inside a move. */
export class Navigation {
  private readonly open = signal<Opened | Far | null>(null);
  readonly current: ReadonlySignal<Opened | Far | null> = this.open;
  readonly opened: ReadonlySignal<Opened | null> = computed(() =>
    this.open.value && 'game' in this.open.value ? this.open.value : null,
  );
  readonly far: ReadonlySignal<Far | null> = computed(() =>
    this.open.value && 'kind' in this.open.value ? this.open.value : null,
  );

  private switches = 0;
  private openers: Openers | undefined;
  /** The game that was asked for last, while there were no openers. */
  private readonly pending = signal<Opening | null>(null);
  readonly isWaiting: ReadonlySignal<boolean> = computed(() => this.pending.value !== null);

  constructor(private readonly ports: Ports) {}

  equip(openers: Openers): void {
    this.openers = openers;
    const opening = this.pending.peek();
    this.pending.value = null;
    // A dialog was asked for after the game, or the game would have closed it.
    if (!opening || this.ports.messages.dialog.peek()) return;
    this.openGame(opening);
    this.catchUp();
  }

  /** Returns a check that nothing has been opened, closed or asked for since this call. */
  mark(): () => boolean {
    const { switches } = this;
    return () => this.switches === switches;
  }

  toMenu(): void {
    this.switchTo(() => null);
  }

  visit(open: () => Far): void {
    this.switchTo(open);
  }

  /** Opens a game that is already stored. */
  play(game: Game): void {
    const isAtHand = this.opened.peek()?.game.id === game.id;
    if (modeOf(game).isFilmed && isOver(game)) this.watch(game);
    else this.openGame(({ play }) => play(game, isAtHand));
  }

  /** Plays a finished hunt back. One that was already open has been seen, and shows its end. */
  watch(game: Game, link?: string): void {
    const isSeen = this.opened.peek()?.game.id === game.id;
    this.openGame(({ watch }) => watch(game, link, isSeen));
  }

  review(game: Game, leave?: () => void): void {
    this.openGame(({ review }) => review(game, leave));
  }

  /** Adopts what another tab has done to the open game, and tells whether there was anything. */
  catchUp(): boolean {
    const ours = this.opened.peek()?.game;
    const newer = ours && !isOver(ours) && (this.ports.games.overtaking(ours) ?? this.successorOf(ours));
    if (!newer) return false;
    this.play(newer);
    this.ports.messages.warn(words.value.storage.otherTab);
    return true;
  }

  /** If the game is gone, the one that replaced it. With none, the storage was emptied, and it is stored again. */
  private successorOf(ours: Game): Game | undefined {
    const { games } = this.ports;
    if (!games.lacks(ours)) return undefined;
    const successor = games.unfinished.value.findLast(
      ({ game, isSaved }) =>
        game.mode === ours.mode && !isSaved && !isPuzzle(game) && !isPuzzle(ours) && isPlayable(game),
    );
    if (!successor) games.begin(ours);
    return successor?.game;
  }

  private openGame(opening: Opening): void {
    const { openers } = this;
    if (openers) this.switchTo(() => opening(openers));
    else {
      this.toMenu();
      this.pending.value = opening;
    }
  }

  private switchTo(open: () => Opened | Far | null): void {
    this.switches++;
    this.pending.value = null;
    this.ports.messages.show(null);
    this.current.peek()?.close();
    this.open.value = open();
  }
}
