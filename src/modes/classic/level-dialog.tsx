import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Habits } from '../../engine/bots/learn-player-habits.ts';
import { LEVELS, type Level } from '../../engine/bots/levels.ts';
import { PRESETS, type PresetId } from '../../engine/match/presets.ts';
import { Portrait } from '../../game/opponent/portrait.tsx';
import { formatPercent } from '../../i18n/format.ts';
import { words } from '../../i18n/words.ts';
import type { App } from '../../shell/mode.ts';
import { pastFleetsFor } from '../../storage/results/past-fleets.ts';
import { Button } from '../../ui/controls/button.tsx';
import { OptionList } from '../../ui/controls/option-list.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { classicWords } from './words/index.ts';
import './level-dialog.css';

export const portraitOf = (level: Level): string =>
  new URL(`../../../assets/art/levels/${level}.svg`, import.meta.url).href;

/** Where the Admiral has learned that this player hides, with a button that makes it forget. */
function HabitsMap({ app, preset }: { readonly app: App; readonly preset: PresetId }): JSX.Element | null {
  const [habits, setHabits] = useState<Habits | null>(null);
  const text = classicWords.value.habits;
  const fleets = pastFleetsFor(app.profile.records.value.pastFleets, preset);
  useEffect(() => {
    if (fleets.length > 0) void app.analyse('habitsOf', PRESETS[preset], fleets).then(setHabits);
  }, [fleets.length, preset]);
  if (fleets.length === 0 || !habits) return null;

  const max = Math.max(...habits.biases);
  return (
    <section class="habits">
      <div role="img" aria-label={text.map} style={{ '--size': PRESETS[preset].size }}>
        {habits.biases.map((bias, cell) => (
          <span key={cell} style={{ opacity: 0.08 + 0.92 * (bias / max) ** 2 }} />
        ))}
      </div>
      <p>{text.learned(fleets.length, formatPercent(habits.trust))}</p>
      <Button
        label={text.forget}
        onPress={() => {
          // This button is about to disappear, so the focus moves first.
          document.querySelector<HTMLElement>('dialog [aria-pressed=true]')?.focus();
          app.profile.clearPastFleets();
        }}
      />
    </section>
  );
}

interface Props {
  readonly app: App;
  readonly level: Level;
  readonly preset: PresetId | undefined;
  readonly onChoose: (level: Level) => void;
}

export function LevelDialog({ app, level: chosen, preset, onChoose }: Props): JSX.Element {
  const { terms, levels } = words.value;
  const options = LEVELS.map((level) => ({
    ...levels[level],
    picture: <Portrait src={portraitOf(level)} mood={level === chosen ? 'gleeful' : 'calm'} />,
    isChosen: level === chosen,
    onChoose: () => onChoose(level),
  }));
  return (
    <Dialog title={terms.level}>
      <OptionList options={options} />
      {preset && <HabitsMap app={app} preset={preset} />}
    </Dialog>
  );
}
