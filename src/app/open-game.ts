import { computed, type ReadonlySignal } from '@preact/signals-core';
import type { Level } from '../engine/bots/computer.ts';
import type { Side } from '../engine/match/match.ts';
import { type PresetId, presetOf } from '../engine/match/presets.ts';
import type { Rules } from '../engine/sea/rules.ts';
import type { Scenery } from '../game/canvas/scenery.ts';
import type { Intent } from '../game/commands/command-table.ts';
import type { HelpPage } from '../game/help/topics.ts';
import type { Playing } from '../game/local-game.ts';
import type { Replay } from '../game/replay/replay.ts';
import type { Review } from '../game/review/review.ts';
import { words } from '../i18n/words.ts';
import { modeOf } from '../modes/index.ts';
import type { Almanac, Briefing, ButtonSpec, Character, Host, Mode, Wishes } from '../shell/mode.ts';
import { beatsEarlierBest } from '../shell/records/results.ts';
import type { Navigation, Opened } from '../shell/routing/navigation.ts';
import { shareHunt } from '../shell/sharing/share-game.ts';
import { computerOf, type Game, isPuzzle } from '../storage/games/game.ts';
import type { Commands } from './commands.ts';

/** The open game as the page may know it: one side's activity, what its mode has to say, and its controls. */
export interface OpenGame {
  readonly activity: Playing | Review | Replay;
  readonly side: Side;
  readonly rules: Rules;
  readonly preset: PresetId | undefined;
  readonly starTurns: Game['starTurns'];
  readonly level: Level | undefined;
  readonly par: number | undefined;
  readonly usesSlot: boolean;
  /** What placing leads to, where that is not a battle. */
  readonly fleetUse: { label(): string; advice(): string } | undefined;
  /** Its players can still be named. */
  readonly takesNames: boolean;
  playerName(side: Side): string | undefined;
  guide(): HelpPage;
  briefing(): Briefing | undefined;
  readonly almanac: (() => Almanac) | undefined;
  mainShare(): ReturnType<Required<Mode>['mainShare']>;
  rematchLabel(): string | undefined;
  /** Rematch has been pressed, and waits for the other player. */
  readonly isRematchAsked?: () => boolean;
  isNewBest(): boolean;
  verdict(): string | undefined;
  badges(): string[];
  invitations(): ButtonSpec[];
  onward(): ButtonSpec | undefined;
  rival(): Character | undefined;
  scenery(): Scenery | undefined;

  dispatch(intent: Intent): void;
  type(text: string): boolean;
  /** Missing where the mode sets them. */
  readonly changeTerms: ((wishes: Wishes) => void) | undefined;
  review(): void;
  leaveReview(): void;
  share(): void;
}

export function holdsBest({ records }: Host, game: Game): boolean {
  return beatsEarlierBest(records.value, game);
}

function describe(opened: Opened, navigation: Navigation, commands: Commands, host: Host): OpenGame {
  const activity = opened.activity.value;
  const { game, side } = opened;
  const mode = modeOf(game);
  const isNewBest = computed(() => holdsBest(host, game));
  const { rules, isHunt } = game.match;
  const preset = presetOf(rules);
  const { almanac, changeTerms } = mode;
  return {
    activity,
    side,
    rules,
    preset,
    starTurns: game.starTurns,
    level: computerOf(game)?.level,
    par: game.par,
    usesSlot: mode.usesSlot ?? false,
    fleetUse: mode.fleetUse,
    takesNames: Boolean(mode.names) && !game.names,
    playerName: (each) => (game.names ?? mode.names?.(host))?.[each] || mode.playerName?.(each),
    guide: () => ({
      title: [mode.name(), preset && words.value.presets[preset].name].filter(Boolean).join(' · '),
      rules,
      isHunt,
      hasPar: isPuzzle(game),
      hasStarTurns: Boolean(game.starTurns),
      usesSlot: mode.usesSlot,
    }),
    briefing: () => mode.briefing?.(game),
    almanac: almanac && (() => almanac(host)),
    mainShare: () => mode.mainShare?.(game),
    rematchLabel: () => mode.rematchLabel?.(),
    isNewBest: () => isNewBest.value,
    verdict: () => mode.verdict?.(opened.game),
    badges: () => mode.badges?.(host, opened.game) ?? [],
    onward: () => mode.onward?.(host, opened.game),
    rival: () => mode.rival?.(game),
    scenery: () => mode.scenery?.(game),
    invitations: () => mode.invitations?.(host, opened.game) ?? [],

    dispatch: (intent) => commands.dispatch(intent),
    type: (text) => commands.type(text),
    changeTerms: changeTerms && ((wishes) => changeTerms(host, opened.game, wishes)),
    review: () => navigation.review(opened.game),
    leaveReview: opened.leave ?? (() => navigation.play(game)),
    share: () => (mode.share ?? shareHunt)(host, opened.game, side),
  };
}

export function watchOpenGame(
  navigation: Navigation,
  commands: Commands,
  host: Host,
): ReadonlySignal<OpenGame | null> {
  return computed(() => {
    const open = navigation.current.value;
    if (!open || !('activity' in open)) return null;
    return 'game' in open ? describe(open, navigation, commands, host) : open.describe();
  });
}
