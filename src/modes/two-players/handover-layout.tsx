import type { OpenGame } from '../../app/open-game.ts';
import type { Layout } from '../../game/layout.ts';
import { words } from '../../i18n/words.ts';
import type { Handover } from '../../play/handover.ts';
import { Button } from '../../ui/controls/button.tsx';
import { Options } from '../../ui/controls/option-list.tsx';

/** Between two players. It has no board, log or score, on the page or on the canvas. */
export function handoverLayout({ to, isPlacing, ready, playSideBySide }: Handover, game: OpenGame): Layout {
  const { handover, status } = words.value;
  const player = game.playerName(to) ?? '';
  return {
    name: 'handover',
    show: { scene: 'title', subject: null },
    status: {
      headline: isPlacing ? status.placing : status.opponentsTurn,
      detail: handover.passTo(player),
      tone: 'half',
    },
    takesNoCommands: true,
    body: (
      <>
        {/* The focus starts here and not on Ready, or a second Enter would show the next fleet unasked. */}
        <h2 tabIndex={-1} data-first-focus style={{ '--letters': player.length }}>
          {player}
        </h2>
        <Button look="main" label={handover.ready} onPress={ready} />
        <p>{handover.noPeeking}</p>
        <div class="flotilla" data-frame="title" />
        {!isPlacing && <Options options={[{ ...handover.sideBySide, onChoose: playSideBySide }]} />}
      </>
    ),
  };
}
