import type { JSX } from 'preact';
import type { OpenGame } from '../../app/open-game.ts';
import { words } from '../../i18n/words.ts';
import { Button } from '../../ui/controls/button.tsx';
import { CalendarButton } from '../../ui/parts/calendar-button.tsx';

/** A button keeps its promised name, whatever a mode has it say. */
export function labelled(name: string, label = name): { readonly label: string; readonly name: string } {
  return { label, name: label === name ? name : `${name}: ${label}` };
}

/** One step leads: Rematch, unless the mode has Share do so, or a way onward. All others are among the tools. */
export function ResultActions({ game }: { readonly game: OpenGame }): JSX.Element {
  const { actions } = words.value;
  const [mainShare, onward] = [game.mainShare(), game.onward()];
  const rematch = {
    ...labelled(actions.rematch, game.rematchLabel()),
    isIdle: game.isRematchAsked?.(),
    onPress: () => game.dispatch({ type: 'rematch' }),
  };
  const share = { ...labelled(actions.share, mainShare?.label), onPress: game.share };
  const main = onward ? { label: onward.label, onPress: onward.act } : mainShare ? share : rematch;
  return (
    <div class="actions">
      <Button look="main" {...main} />

      <div class="tools">
        <Button look="tool" icon="review" label={actions.review} onPress={game.review} />
        {game.almanac && <CalendarButton />}
        {main !== rematch && <Button look="tool" icon="reticle" {...rematch} />}
        {game.invitations().map(({ label, icon, act }) => (
          <Button
            key={label}
            look="tool"
            class="invitation"
            icon={icon ? { path: icon } : 'play'}
            label={label}
            onPress={act}
          />
        ))}
        {main !== share && <Button look="tool" icon="share" {...share} />}
        <Button
          look="tool"
          icon="menu"
          label={actions.menu}
          onPress={() => game.dispatch({ type: 'menu' })}
        />
      </div>
    </div>
  );
}
