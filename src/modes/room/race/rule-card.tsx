import type { JSX, RenderableProps } from 'preact';
import { type Rules, unitOf, WEAPONS } from '../../../engine/board/rules.ts';
import type { PresetId } from '../../../engine/match/presets.ts';
import { TopicItem } from '../../../game/help/topic-item.tsx';
import type { Topic } from '../../../game/help/topics.ts';
import { words } from '../../../i18n/words.ts';
import { onlineWords } from '../../online/words/index.ts';
import { roomWords } from '../lazy-words/index.ts';
import { rulesOf } from './race-clock.ts';
import './rule-card.css';

export function describeGoal(rules: Rules): string {
  return roomWords.value.race[unitOf(rules) === 'turns' ? 'ruleInTurns' : 'rule'];
}

/** What is special about the rules, or else how the ships lie. */
function topicsIn(rules: Rules): (readonly [Topic, string])[] {
  const special = [
    ...(rules.hasSonar ? (['sonar'] as const) : []),
    ...WEAPONS.filter((each) => rules.weapons?.[each]),
  ];
  if (special.length > 0) return special.map((topic) => [topic, onlineWords.value.joining.rules[topic]]);
  const topic = rules.hasSalvo ? 'salvo' : rules.shipsMayTouch ? 'touching' : 'apart';
  return [[topic, words.value.help[topic]({ rules, isHunt: true })]];
}

/** All that a newcomer needs to know before the first round. `children` go beside the title. */
export function RuleCard({ preset, children }: RenderableProps<{ readonly preset: PresetId }>): JSX.Element {
  const rules = rulesOf({ rules: preset });
  const topics = topicsIn(rules);
  return (
    <section class="room-card rule-card">
      <header>
        <h2>
          {words.value.presets[preset].name} <small>{roomWords.value.race.length}</small>
        </h2>
        {children}
      </header>
      <p>{describeGoal(rules)}</p>
      <ul class={topics.length > 1 ? 'has-several' : undefined}>
        {topics.map(([topic, text]) => (
          <TopicItem key={topic} topic={topic} text={text} />
        ))}
      </ul>
    </section>
  );
}
