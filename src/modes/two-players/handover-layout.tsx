import { OPEN_SEA } from '../../game/canvas/scene-request.ts';
import type { GameViewModel, Layout } from '../../game/screen-slots.ts';
import { words } from '../../i18n/words.ts';
import { Button } from '../../ui/controls/button.tsx';
import { OptionList } from '../../ui/controls/option-list.tsx';
import type { TurnTaking } from './turn-taking.ts';
import { twoPlayerWords } from './words/index.ts';
import './handover.css';

/** The screen between two players' turns. It shows no board, log or score, on the page or on the canvas. */
export function handoverLayout(turns: TurnTaking, { session, slots }: GameViewModel): Layout {
  const { handover } = twoPlayerWords.value;
  const { status } = words.value;
  const { isPlacing } = turns;
  const player = slots.playerName?.(turns.side) ?? '';
  const playSideBySide = (): void => turns.setSideBySide(session, true);
  return {
    name: 'handover',
    canvas: OPEN_SEA,
    status: {
      headline: isPlacing ? status.placing : status.opponentsTurn,
      detail: handover.passTo(player),
      tone: 'half',
    },
    body: (
      <>
        {/* The focus starts here and not on Ready, or a second Enter would show the next fleet unasked. */}
        <h2 tabIndex={-1} data-first-focus style={{ '--letters': player.length }}>
          {player}
        </h2>
        <Button look="main" label={handover.ready} onPress={() => turns.play(session)} />
        <p>{handover.noPeeking}</p>
        <div class="title-ships" data-frame="title" />
        {!isPlacing && <OptionList options={[{ ...handover.sideBySide, onChoose: playSideBySide }]} />}
      </>
    ),
  };
}
