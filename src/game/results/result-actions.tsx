import type { JSX } from 'preact';
import { words } from '../../i18n/words.ts';
import { Button, type ButtonSpec } from '../../ui/controls/button.tsx';
import { CommandButton } from '../commands/command-button.tsx';
import type { GameSession } from '../game-session.ts';
import type { ResultSlots } from '../screen-slots.ts';

/** A button's accessible name always starts with its documented name, whatever label a mode gives it. */
export function labelled(name: string, label = name): Pick<ButtonSpec, 'label' | 'name'> {
  return { label, name: label === name ? name : `${name}: ${label}` };
}

interface Props {
  readonly session: GameSession;
  readonly slots: ResultSlots;
}

/** The main button is the mode's next step, or Share, or else Rematch. All the others are tools. */
export function ResultActions({ session, slots }: Props): JSX.Element {
  const { actions } = words.value;
  const rematch = {
    ...slots.rematch,
    ...labelled(actions.rematch, slots.rematch?.label),
    onPress: () => session.dispatch({ type: 'rematch' }),
  };
  const share = {
    ...labelled(actions.share, slots.shareLabel),
    onPress: () => session.dispatch({ type: 'share' }),
  };
  const main = slots.next ?? (slots.shareLabel ? share : rematch);
  return (
    <div class="actions">
      <Button look="main" {...main} />
      <div class="tools">
        <CommandButton session={session} command="review" />
        {slots.tool}
        {main !== rematch && <Button look="tool" icon="rematch" {...rematch} />}
        {slots.suggestions?.map((button) => (
          <Button key={button.label} look="tool" class="suggestion" icon="play" {...button} />
        ))}
        {main !== share && <Button look="tool" icon="share" {...share} />}
        <CommandButton session={session} command="menu" />
      </div>
    </div>
  );
}
