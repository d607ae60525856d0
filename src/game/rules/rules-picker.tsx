import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { AdmiralsMemory } from '../../app/admirals-memory.ts';
import type { OpenGame } from '../../app/open-game.ts';
import { LEVELS } from '../../engine/bots/computer.ts';
import type { Habits } from '../../engine/bots/habits.ts';
import { PRESET_IDS, PRESETS, type PresetId } from '../../engine/match/presets.ts';
import { formatPercent, words } from '../../i18n/words.ts';
import { useMessages, usePreferences } from '../../ui/context.ts';
import { Button } from '../../ui/controls/button.tsx';
import { Options } from '../../ui/controls/option-list.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { portraitOf } from '../opponent/portrait.tsx';

interface Props {
  readonly game: OpenGame;
  readonly memory: AdmiralsMemory;
}

/** What the Admiral has learned of where this player hides, and the way to make it forget. */
function HabitsMap({
  preset,
  memory,
}: { readonly preset: PresetId } & Pick<Props, 'memory'>): JSX.Element | null {
  const [habits, setHabits] = useState<Habits | null>(null);
  const text = words.value.habits;
  const games = memory.gamesUnder(preset);
  useEffect(() => {
    if (games > 0) void memory.habitsUnder(preset).then(setHabits);
  }, [games, preset, memory]);
  if (games === 0 || !habits) return null;

  const most = Math.max(...habits.leanings);
  return (
    <section class="habits">
      <div role="img" aria-label={text.map} style={{ '--size': PRESETS[preset].size }}>
        {habits.leanings.map((leaning, cell) => (
          <span key={cell} style={{ opacity: 0.08 + 0.92 * (leaning / most) ** 2 }} />
        ))}
      </div>
      <p>{text.learned(games, formatPercent(habits.trust))}</p>
      <Button
        label={text.forget}
        onPress={() => {
          // This button is about to go.
          document.querySelector<HTMLElement>('dialog [aria-pressed=true]')?.focus();
          memory.forget();
        }}
      />
    </section>
  );
}

export function RulesDialog({ game }: Pick<Props, 'game'>): JSX.Element {
  const [messages, { settings }] = [useMessages(), usePreferences()];
  const { terms, presets, house } = words.value;
  const ofTheHouse = {
    name: terms.house,
    about: house.about,
    isChosen: !game.preset,
    onChoose: () =>
      messages.show({
        name: 'house',
        // The house rules in play need not be the stored ones: they may be a friend's, or an older game's.
        rules: game.preset ? settings.value.houseRules : game.rules,
        onUse: (houseRules) => game.changeTerms?.({ rules: 'house', houseRules }),
      }),
  };
  const options = PRESET_IDS.map((rules) => ({
    ...presets[rules],
    isChosen: rules === game.preset,
    onChoose: () => game.changeTerms?.({ rules }),
  }));
  return (
    <Dialog title={terms.rules}>
      <Options options={[...options, ofTheHouse]} />
    </Dialog>
  );
}

export function LevelDialog({ game, memory }: Props): JSX.Element {
  const { terms, levels } = words.value;
  const options = LEVELS.map((level) => ({
    ...levels[level],
    portrait: portraitOf(level),
    isChosen: level === game.level,
    onChoose: () => game.changeTerms?.({ level }),
  }));
  return (
    <Dialog title={terms.level}>
      <Options options={options} />
      {game.preset && <HabitsMap preset={game.preset} memory={memory} />}
    </Dialog>
  );
}
