import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { LEVELS } from '../../engine/opponents/seat.ts';
import { RULE_SET_IDS, RULE_SETS, type RuleSetId } from '../../engine/rules.ts';
import type { Setup } from '../../engine/setup.ts';
import { formatPercent, words } from '../../i18n/words.ts';
import type { Thoughts } from '../../play/thinker.ts';
import { useApp } from '../context.ts';
import { Button } from '../parts/button.tsx';
import { Options } from '../parts/options.tsx';
import { Dialog } from './dialog.tsx';

/** What the Admiral has learned of where this player hides, and the way to make it forget. */
function Habits({ rules }: { readonly rules: RuleSetId }): JSX.Element | null {
  const { games, shelf, think } = useApp();
  const [habits, setHabits] = useState<ReturnType<Thoughts['habitsOf']> | null>(null);
  const text = words.value.habits;
  void shelf.revision.value;
  const memory = games.records().hidingPlaces[rules];
  useEffect(() => {
    if (memory) void think('habitsOf', RULE_SETS[rules], memory).then(setHabits);
  }, [memory, rules, think]);
  if (!memory || !habits) return null;
  const most = Math.max(...habits.leanings);
  return (
    <section class="habits">
      <div role="img" aria-label={text.map} style={{ '--size': RULE_SETS[rules].size }}>
        {habits.leanings.map((leaning, cell) => (
          <span key={cell} style={{ opacity: 0.08 + 0.92 * (leaning / most) ** 2 }} />
        ))}
      </div>
      <p>{text.learned(memory.length, formatPercent(habits.trust))}</p>
      <Button
        label={text.forget}
        onPress={() => {
          // This button is about to go.
          document.querySelector<HTMLElement>('dialog [aria-pressed=true]')?.focus();
          games.forgetHidingPlaces();
        }}
      />
    </section>
  );
}

export function TermsDialog({
  about,
  setup,
}: {
  readonly about: 'rules' | 'level';
  readonly setup: Setup;
}): JSX.Element {
  const { launcher } = useApp();
  const { terms, ruleSets, levels } = words.value;
  return (
    <Dialog title={terms[about]}>
      {about === 'rules' ? (
        <Options
          ids={RULE_SET_IDS}
          chosen={setup.rules}
          texts={ruleSets}
          onChoose={(rules) => launcher.changeTerms(setup, { rules })}
        />
      ) : (
        <>
          <Options
            ids={LEVELS}
            chosen={setup.level}
            texts={levels}
            onChoose={(level) => launcher.changeTerms(setup, { level })}
          />
          <Habits rules={setup.rules} />
        </>
      )}
    </Dialog>
  );
}
