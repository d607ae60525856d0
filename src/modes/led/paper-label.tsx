import type { JSX } from 'preact';
import type { OpenGame } from '../../app/open-game.ts';
import { LED_LIMITS, LED_RULES } from '../../engine/led/led-board.ts';
import { fleetCellCount } from '../../engine/sea/chart.ts';
import { Briefing } from '../../game/battle/briefing.tsx';
import { words } from '../../i18n/words.ts';
import { NicknameField } from '../../ui/controls/name-field.tsx';
import { Choice } from '../../ui/controls/select.tsx';
import { Inside } from './inside-panel.tsx';
import type { LedHunt } from './led-hunt.ts';

const CELLS = fleetCellCount(LED_RULES);

interface Props {
  readonly hunt: LedHunt;
  readonly game: OpenGame;
}

function SmallPrint({ hunt, game }: Props): JSX.Element {
  if (hunt.scan.isOpen.value) return <Inside hunt={hunt} />;
  if (hunt.view.value.outcome && game.mainShare()?.isSigned) return <NicknameField onEnter={game.share} />;
  return game.briefing() ? (
    <Briefing game={game} chart={hunt.view.value.chart} />
  ) : (
    <p>{words.value.led.rules}</p>
  );
}

/** The paper label beside the board. It carries what the real one leaves to be counted by hand. */
export function LedLabel({ hunt, game }: Props): JSX.Element {
  const { led } = words.value;
  const view = hunt.view.value;
  const limits = (['easy', 'normal', 'hard'] as const).map(
    (name) => [LED_LIMITS[name] as number, `${led.limits[name]} ${LED_LIMITS[name]}`] as const,
  );
  const isCustom = !limits.some(([limit]) => limit === view.limit);
  return (
    <div class={hunt.scan.isOpen.value ? 'label shows-inside' : 'label'}>
      <div class="counters">
        <div>
          <span class="caption">{led.attemptsLeft}</span>
          <b role="timer" aria-label={led.attemptsLeft}>
            {view.attemptsLeft}
          </b>
        </div>
        <div class="hits">
          <span class="caption">{led.hits}</span>
          <b>{led.outOf(CELLS - view.cellsLeft, CELLS)}</b>
        </div>
        <Choice
          label={led.limit}
          value={view.limit}
          options={isCustom ? [...limits, [view.limit, `${led.limits.custom} ${view.limit}`]] : limits}
          onChoose={(attempts) => game.changeTerms?.({ attempts })}
        />
      </div>
      <SmallPrint hunt={hunt} game={game} />
    </div>
  );
}
