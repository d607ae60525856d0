import { words } from '../../i18n/words.ts';
import { Button } from '../parts/button.tsx';
import type { Layout } from './layout.ts';

/** Between two players. It has no board, log or score, on the page or on the canvas. */
export function handoverLayout(headline: string, player: number, onReady: () => void): Layout {
  const { pair } = words.value;
  return {
    name: 'handover',
    show: { scene: 'title', subject: null },
    status: { headline, detail: pair.passTo(pair.player(player)), tone: 'half' },
    takesNoCommands: true,
    body: (
      <>
        <div class="flotilla" data-frame="title" />
        {/* The focus starts here and not on Ready, or a second Enter would show the next fleet unasked. */}
        <div class="next-player" tabIndex={-1} data-first-focus>
          <h2>{pair.player(player)}</h2>
          <p>{pair.noPeeking}</p>
        </div>
        <Button look="main" label={pair.ready} onPress={onReady} />
      </>
    ),
  };
}
