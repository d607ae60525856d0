import type { ReadonlySignal } from '@preact/signals-core';
import type { Analyse } from '../../engine/analyse.ts';
import { isPlacing } from '../../engine/match/match.ts';
import { words } from '../../i18n/words.ts';
import { isPlayable, modeOf } from '../../modes/index.ts';
import { freshId } from '../../platform/browser.ts';
import type { Settings } from '../../storage/formats/settings-format.ts';
import { type Game, hasProgress, isOver, isPuzzle, supersedes } from '../../storage/games/game.ts';
import type { Profile } from '../../storage/profile.ts';
import { isCounted, type Records } from '../../storage/results/records.ts';
import type { Messages } from '../../ui/messages.ts';
import type { Host, StartOptions } from '../mode.ts';
import type { Navigation } from '../routing/navigation.ts';
import { share } from '../sharing/share.tsx';
import { describeEntry, describeGame } from './describe-game.ts';

interface Ports {
  readonly profile: Profile;
  readonly navigation: Navigation;
  readonly messages: Messages;
  readonly analyse: Analyse;
  readonly today: ReadonlySignal<string>;
  readonly playOnline: Host['playOnline'];
  readonly openCampaign: Host['openCampaign'];
}

/** Starts and opens games, for the modes and the lists. It asks before it throws a player's work away. */
export class Launcher implements Host {
  readonly settings: ReadonlySignal<Settings>;
  readonly records: ReadonlySignal<Records>;
  readonly today: ReadonlySignal<string>;
  readonly analyse: Analyse;
  readonly playOnline: Host['playOnline'];
  readonly openCampaign: Host['openCampaign'];
  readonly freshId = freshId;

  constructor(private readonly ports: Ports) {
    ({ settings: this.settings, records: this.records } = ports.profile);
    ({
      today: this.today,
      analyse: this.analyse,
      playOnline: this.playOnline,
      openCampaign: this.openCampaign,
    } = ports);
  }

  remember(changes: Partial<Settings>): void {
    this.ports.profile.changeSettings(changes);
  }

  share(text: string, address: string): void {
    void share(text, address, this.ports.messages);
  }

  /** Opens a stored game, or says why it cannot. */
  resume(id: string, view?: 'review'): void {
    const { profile, navigation, messages } = this.ports;
    const game = profile.games.find(id);
    const entry = !game && this.records.value.ledger.entries.find((each) => each.id === id);
    const { storage } = words.value;
    if (!game) messages.warn(entry ? storage.longOver(describeEntry(entry)) : storage.gone);
    else if (!isPlayable(game)) messages.warn(storage.newer);
    else if (view && isOver(game)) navigation.review(game);
    else navigation.play(game);
  }

  start(game: Game, { onBegun, isWorthAsking = hasProgress }: StartOptions = {}): void {
    const rival = this.rivalsOf(game).findLast(hasProgress);
    const onYes = (): void => {
      this.begin(game, rival);
      onBegun?.();
    };
    if (!rival || !isWorthAsking(rival)) {
      onYes();
      return;
    }
    const onNo = (): void => {
      if (this.ports.navigation.opened.value?.game.id !== rival.id) this.resume(rival.id);
    };
    this.ports.messages.ask({ about: 'startOver', detail: describeGame(rival), onYes, onNo });
  }

  startImported(game: Game): void {
    const { profile, messages } = this.ports;
    const ours = profile.games.find(game.id);
    const rival = this.rivalsOf(game).findLast(hasProgress);
    const onYes = (): void => this.begin(game, rival);
    if (ours && !supersedes(game, ours)) {
      this.resume(ours.id);
      messages.warn(words.value.storage.oneTry);
    } else if (rival) {
      messages.ask({ about: 'replaceUnfinished', detail: describeGame(rival), onYes });
    } else {
      onYes();
    }
  }

  startPlacing(game: Game): void {
    const rival = this.rivalsOf(game).findLast(hasProgress);
    if (rival && isPlacing(rival.match)) this.resume(rival.id);
    else this.start(game);
  }

  has(id: string): boolean {
    return this.ports.profile.games.find(id) !== undefined || isCounted(this.records.value, id);
  }

  async startPuzzle(id: string, make: () => Promise<Game>): Promise<void> {
    const { navigation } = this.ports;
    if (this.has(id)) {
      this.resume(id);
      return;
    }
    const isStillWanted = navigation.mark();
    const game = await make();
    // The player may have opened something else while the par was being worked out.
    if (isStillWanted()) this.start(game);
  }

  revise(game: Game, onRevised?: () => void): void {
    const { profile, navigation, messages } = this.ports;
    const before = navigation.opened.value?.game ?? game;
    const onYes = (): void => {
      if (!profile.games.keep(game, before)) return;
      navigation.play(game);
      onRevised?.();
    };
    if (hasProgress(before) && !hasProgress(game)) messages.ask({ about: 'changeRules', onYes });
    else onYes();
  }

  receive(game: Game, link: string): void {
    this.ports.profile.games.begin(game);
    this.ports.navigation.watch(game, link);
  }

  /** The unfinished games whose place a new one takes. After a merge, several may hold work: the one played last gives way. */
  private rivalsOf(game: Game): Game[] {
    const { unfinished, saved } = this.ports.profile.games;
    const { replaces = (old: Game): boolean => !isPuzzle(old) && !isPuzzle(game) } = modeOf(game);
    return unfinished.value
      .toSorted((one, other) => one.playedAt - other.playedAt)
      .map((kept) => kept.game)
      .filter((old) => old.mode === game.mode && old.id !== saved.value?.id && replaces(old));
  }

  private begin(game: Game, rival: Game | undefined): void {
    const replaced = this.rivalsOf(game).filter((old) => old.id === rival?.id || !hasProgress(old));
    this.ports.profile.games.begin(game, replaced);
    // Another tab may have begun the same puzzle meanwhile.
    this.ports.navigation.play(this.ports.profile.games.find(game.id) ?? game);
  }
}
