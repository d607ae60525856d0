import { words } from '../../i18n/words.ts';
import { download } from '../../platform/files.ts';
import { BACKUP_FORMAT } from '../../storage/formats/backup-format.ts';
import { toText } from '../../storage/formats/envelope.ts';
import { GAME_FORMAT } from '../../storage/formats/game-format.ts';
import { type Game, hasProgress, newGameDocument } from '../../storage/games/game.ts';
import { isResumable } from '../games/game-types.ts';
import type { App } from '../mode.ts';

export function exportGame(game: Game): void {
  download('miniflota_g.json', `${toText(GAME_FORMAT, newGameDocument(game))}\n`);
}

export function availableExports({ modes, profile }: App): [label: string, download: () => void][] {
  const text = words.value.files;
  const [saved, unreadable] = [profile.games.saved.value, profile.unreadable.value];
  const current = profile.games.unfinished.value
    .filter(({ game }) => game.id !== saved?.id && isResumable(modes, game) && hasProgress(game))
    .sort((one, other) => other.playedAt - one.playedAt)[0]?.game;
  return Object.entries({
    ...(saved && { [text.exportSaved]: () => exportGame(saved) }),
    ...(current && { [text.exportLive]: () => exportGame(current) }),
    [text.backUp]: () => download('miniflota_backup.json', `${toText(BACKUP_FORMAT, profile.contents())}\n`),
    ...(Object.keys(unreadable).length > 0 && {
      [text.exportUnreadable]: () => download('miniflota_unreadable.json', JSON.stringify(unreadable)),
    }),
  });
}
