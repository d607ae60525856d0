import { computed, type ReadonlySignal } from '@preact/signals-core';
import type { HelpPage } from '../../game/help/topics.ts';
import { formatMoment } from '../../i18n/words.ts';
import { isPlayable, MODES, modeOf } from '../../modes/index.ts';
import { online, onlineText } from '../../modes/online/mode.ts';
import type { SeatDocument } from '../../storage/formats/seat-format.ts';
import { type Game, type GameDocument, hasProgress, isPuzzle } from '../../storage/games/game.ts';
import type { Profile } from '../../storage/profile.ts';
import { describeGame, nameOfGame, nameOfTerm, progressOf } from '../games/describe-game.ts';
import type { Launcher } from '../games/launcher.ts';
import type { Entrance } from '../mode.ts';

/** An unfinished game, as far as a list may know of it. */
export interface Listing {
  readonly id: string;
  readonly isSaved: boolean;
  readonly name: string;
  /** How far it has got, and when it was last played. */
  readonly progress: string;
  /** Its name, terms and progress in one line. */
  readonly description: string;
  /** Of an online game: how it stands, and whether it is for this player to act. */
  readonly news?: { readonly text: string; readonly isCalling: boolean };
  readonly resume: () => void;
}

export interface Menu {
  readonly entrances: ReadonlySignal<readonly Entrance[]>;
  readonly guides: ReadonlySignal<readonly HelpPage[]>;
  /** The saved game, then online games, those first that wait for this player, then the rest, last played first. */
  readonly listings: ReadonlySignal<readonly Listing[]>;
}

/** Whether this is a game to come back to. */
export function isResumable(game: Game): boolean {
  const isBegun = hasProgress(game) || isPuzzle(game) || game.notes.row !== undefined;
  return isBegun && isPlayable(game) && !modeOf(game).fleetUse;
}

/** Games that would have the same name are numbered, in the order in which they began. */
function distinctNames(games: readonly GameDocument[]): Map<GameDocument, string> {
  const counts = new Map<string, number>();
  return new Map(
    games.map((kept) => {
      const name = nameOfGame(kept.game);
      const count = (counts.get(name) ?? 0) + 1;
      counts.set(name, count);
      return [kept, count > 1 ? `${name} (${count})` : name];
    }),
  );
}

/** By the friend and the rules, or else by the code, where those would not tell it from another. */
function nameOfSeat(seat: SeatDocument, listed: readonly SeatDocument[]): string {
  const { code, rival, preset = '' } = seat;
  const hasTwin = listed.some(
    (other) => other !== seat && other.rival === rival && other.preset === seat.preset,
  );
  return `${rival || online.name()} · ${hasTwin ? code : nameOfTerm(preset)}`;
}

function listSeat(seat: SeatDocument, all: readonly SeatDocument[], launcher: Launcher): Listing[] {
  const { code, stage, playedAt } = seat;
  if (stage === 'joining' || stage === 'done') return [];
  const name = nameOfSeat(
    seat,
    all.filter((other) => other.stage !== 'done'),
  );
  const text = onlineText.value.stages[stage];
  return [
    {
      id: code,
      isSaved: false,
      name,
      progress: `${text} · ${formatMoment(playedAt)}`,
      description: name,
      news: { text, isCalling: ['placing', 'ours', 'offered'].includes(stage) },
      resume: () => launcher.playOnline({ join: code }),
    },
  ];
}

const rankOf = ({ isSaved, news }: Listing): number => (isSaved ? 0 : news ? 2 - Number(news.isCalling) : 3);

export function menuOf({ games: { unfinished, saved }, seats }: Profile, launcher: Launcher): Menu {
  const nearListings = computed(() => {
    const games = unfinished.value.filter(({ game }) => isResumable(game));
    const isSaved = ({ game }: GameDocument): boolean => game.id === saved.value?.id;
    const names = distinctNames(games.filter((kept) => !isSaved(kept)));
    return games
      .sort((one, other) => other.playedAt - one.playedAt)
      .map((kept): Listing => {
        const { game, playedAt } = kept;
        return {
          id: game.id,
          isSaved: isSaved(kept),
          name: names.get(kept) ?? nameOfGame(game),
          progress: [progressOf(game), playedAt > 0 && formatMoment(playedAt)].filter(Boolean).join(' · '),
          description: describeGame(game),
          resume: () => launcher.resume(game.id),
        };
      });
  });
  return {
    entrances: computed(() => MODES.flatMap((mode) => mode.entrance?.(launcher) ?? [])),
    guides: computed(() => MODES.flatMap((mode) => mode.guide?.(launcher) ?? [])),
    listings: computed(() =>
      [
        ...nearListings.value,
        ...seats.all.value.flatMap((seat, _, all) => listSeat(seat, all, launcher)),
      ].sort((one, other) => rankOf(one) - rankOf(other)),
    ),
  };
}
