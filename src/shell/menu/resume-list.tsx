import type { JSX } from 'preact';
import { words } from '../../i18n/words.ts';
import { useMessages } from '../../ui/context.ts';
import type { ButtonSpec } from '../../ui/controls/button.tsx';
import { DotSeparatedText } from '../../ui/controls/dot-separated-text.tsx';
import { Icon } from '../../ui/controls/icon.tsx';
import type { ResumeItem } from '../mode.ts';

/** The smallest screen has room for this many. With more games, the last button opens the whole list. */
const MAX_SHOWN = 6;

function ResumeButton({
  icon = 'play',
  label,
  detail,
  onPress,
  ...rest
}: ButtonSpec & { readonly detail: string }): JSX.Element {
  return (
    <button
      type="button"
      class={`button resume ${icon === 'save' ? 'is-saved' : (rest.class ?? '')}`}
      onClick={onPress}
    >
      <Icon name={icon} />
      <span>
        {label} <DotSeparatedText line={detail} />
      </span>
    </button>
  );
}

export function ResumeList({
  items,
  onMore,
}: {
  readonly items: readonly ResumeItem[];
  readonly onMore: () => void;
}): JSX.Element {
  const messages = useMessages();
  const { menu } = words.value;
  const shown = items.length > MAX_SHOWN ? items.slice(0, MAX_SHOWN - 1) : items;
  return (
    // Hidden from screen readers during a question, whose dialog has another button named Continue.
    <div class="resumes" aria-hidden={messages.question !== undefined || undefined}>
      {shown.map((item) => (
        <ResumeButton
          key={item.id}
          {...item}
          detail={item.icon === 'save' || items.length === 1 ? item.description : item.title}
        />
      ))}
      {shown !== items && (
        <ResumeButton
          icon="log"
          label={menu.more(items.length - shown.length)}
          detail={menu.unfinished}
          onPress={onMore}
        />
      )}
    </div>
  );
}
