import { formatMoment } from '../../i18n/format.ts';
import { words } from '../../i18n/words.ts';
import type { GameDocument } from '../../storage/games/game.ts';
import { describeGame, nameOfGame, progressOf } from '../games/describe-game.ts';
import { isResumable, type Modes } from '../games/game-types.ts';
import type { App, MenuItem, ResumeItem } from '../mode.ts';

/** Games that would have the same name are numbered, in the order in which they began. */
function distinctNames(modes: Modes, games: readonly GameDocument[]): Map<GameDocument, string> {
  const counts = new Map<string, number>();
  return new Map(
    games.map((stored) => {
      const name = nameOfGame(modes, stored.game);
      const count = (counts.get(name) ?? 0) + 1;
      counts.set(name, count);
      return [stored, count > 1 ? `${name} (${count})` : name];
    }),
  );
}

function unfinishedGames({ modes, profile, open }: App): ResumeItem[] {
  const { menu } = words.value;
  const savedId = profile.games.saved.value?.id;
  const games = profile.games.unfinished.value.filter(({ game }) => isResumable(modes, game));
  const names = distinctNames(
    modes,
    games.filter(({ game }) => game.id !== savedId),
  );
  return games
    .sort((one, other) => other.playedAt - one.playedAt)
    .map((stored) => {
      const { game, playedAt } = stored;
      const description = describeGame(modes, game);
      const item = {
        place: 'resume',
        id: game.id,
        description,
        onPress: () => open({ game: game.id }),
      } as const;
      if (game.id === savedId)
        return {
          ...item,
          rank: 0,
          icon: 'save',
          label: menu.resumeSaved,
          title: menu.resumeSaved,
          progress: description,
        };
      const progress = [progressOf(game), playedAt > 0 && formatMoment(playedAt)].filter(Boolean).join(' · ');
      return {
        ...item,
        rank: 3,
        icon: 'play',
        label: menu.continue,
        title: names.get(stored) ?? '',
        progress,
      };
    });
}

/** Every button that the menu shows for a stored game or a mode. */
export function menuItems(app: App): MenuItem[] {
  return [...unfinishedGames(app), ...app.modes.flatMap((mode) => mode.menuItems?.(app) ?? [])];
}

export function resumeItems(items: readonly MenuItem[]): ResumeItem[] {
  return items.filter((item) => item.place === 'resume').sort((one, other) => one.rank - other.rank);
}
