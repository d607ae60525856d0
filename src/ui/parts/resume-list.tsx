import type { JSX } from 'preact';
import { isBegun } from '../../engine/game.ts';
import { describeGame, nameOfGame } from '../../i18n/describe.ts';
import { words } from '../../i18n/words.ts';
import { PLACES } from '../../storage/games.ts';
import { useApp } from '../context.ts';
import { Icon } from './icon.tsx';

/** The saved game, and each other unfinished game, once. */
export function ResumeList(): JSX.Element {
  const { games, shelf, table, messages } = useApp();
  const { menu } = words.value;
  void shelf.revision.value;
  const entries = PLACES.flatMap((place) => {
    const record = games.at(place);
    return record && isBegun(record) ? [{ place, record }] : [];
  });
  return (
    // A question about one of these games has its own Continue.
    <div class="resumes" aria-hidden={messages.dialog.value?.name === 'question' || undefined}>
      {entries.map(({ place, record }) => (
        <button
          key={place}
          type="button"
          class={`button resume in-${place}`}
          onClick={() => table.open(games.at(place))}
        >
          <Icon name={place === 'saved' ? 'save' : 'play'} />
          <span>
            {place === 'saved' ? menu.resumeSaved : menu.continue}{' '}
            <small>
              {place === 'saved' || entries.length === 1 ? describeGame(record) : nameOfGame(record)}
            </small>
          </span>
        </button>
      ))}
    </div>
  );
}
