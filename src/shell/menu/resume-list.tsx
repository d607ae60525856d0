import type { JSX } from 'preact';
import { words } from '../../i18n/words.ts';
import { useMessages } from '../../ui/context.ts';
import { Icon, type IconName } from '../../ui/controls/icon.tsx';
import { Phrases } from '../../ui/controls/phrases.tsx';
import type { Listing } from './listings.ts';

/** As many as the smallest screen has room for. Beyond that, the last place leads to the whole list. */
const MOST_SHOWN = 6;

interface ResumeProps {
  readonly icon: IconName;
  readonly label: string;
  readonly detail: string;
  readonly isFresh?: boolean | undefined;
  readonly onPress: () => void;
}

function Resume({ icon, label, detail, isFresh, onPress }: ResumeProps): JSX.Element {
  return (
    <button
      type="button"
      class={['button resume', icon === 'save' && 'is-saved', isFresh && 'is-fresh']
        .filter(Boolean)
        .join(' ')}
      onClick={onPress}
    >
      <Icon name={icon} />
      <span>
        {label} <Phrases line={detail} />
      </span>
    </button>
  );
}

export function ResumeList({ listings }: { readonly listings: readonly Listing[] }): JSX.Element {
  const messages = useMessages();
  const { menu } = words.value;
  const shown = listings.length > MOST_SHOWN ? listings.slice(0, MOST_SHOWN - 1) : listings;
  return (
    // A question about one of these games has its own Continue.
    <div class="resumes" aria-hidden={messages.dialog.value?.name === 'question' || undefined}>
      {shown.map(({ id, isSaved, name, description, news, resume }) => (
        <Resume
          key={id}
          icon={isSaved ? 'save' : news ? 'friends' : 'play'}
          label={isSaved ? menu.resumeSaved : (news?.text ?? menu.continue)}
          isFresh={news?.isCalling}
          detail={isSaved || listings.length === 1 ? description : name}
          onPress={resume}
        />
      ))}
      {shown !== listings && (
        <Resume
          icon="log"
          label={menu.more(listings.length - shown.length)}
          detail={menu.unfinished}
          onPress={() => messages.show({ name: 'unfinished' })}
        />
      )}
    </div>
  );
}
