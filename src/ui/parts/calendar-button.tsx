import type { JSX } from 'preact';
import { words } from '../../i18n/words.ts';
import { useMessages } from '../context.ts';
import { Button } from '../controls/button.tsx';

export function CalendarButton(): JSX.Element {
  const messages = useMessages();
  return (
    <Button
      look="tool"
      icon="calendar"
      label={words.value.almanac.calendar}
      onPress={() => messages.show({ name: 'calendar' })}
    />
  );
}
