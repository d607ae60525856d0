import type { JSX } from 'preact';
import { type PresetId, RULES_IDS, type RulesId } from '../../engine/match/presets.ts';
import { words } from '../../i18n/words.ts';
import './rules-cards.css';

export type Opponent = 'computer' | 'friend';

/** A picture for each of `RULES_IDS`, in that order. */
const PICTURES = new URL('../../../assets/art/rules.svg', import.meta.url).href;

const FEATURED: Record<Opponent, readonly RulesId[]> = {
  computer: ['mini', 'sonar', 'arsenal'],
  friend: ['sonar', 'arsenal', 'standard'],
};

/** A careful player's shots at about 7 s each, and a minute to place the fleet. A friend takes as long again. */
const MINUTES: Record<PresetId, Record<Opponent, number>> = {
  mini: { computer: 4, friend: 8 },
  sonar: { computer: 2, friend: 4 },
  standard: { computer: 7, friend: 13 },
  sea: { computer: 8, friend: 15 },
  arsenal: { computer: 3, friend: 5 },
  salvo: { computer: 7, friend: 13 },
};

/** The three likeliest choices. Any other current choice takes the last place. */
export function featuredRules(opponent: Opponent, chosen: RulesId): readonly RulesId[] {
  const featured = FEATURED[opponent];
  return featured.includes(chosen) ? featured : featured.with(-1, chosen);
}

export function RulesPicture({ id }: { readonly id: RulesId }): JSX.Element {
  const objectPosition = `${(100 * RULES_IDS.indexOf(id)) / (RULES_IDS.length - 1)}%`;
  return <img class="rules-picture" src={PICTURES} alt="" draggable={false} style={{ objectPosition }} />;
}

export function nameOfRules(id: RulesId): string {
  const { presets, terms } = words.value;
  return id === 'house' ? terms.house : presets[id].name;
}

export function durationOf(id: RulesId, opponent: Opponent): string | undefined {
  return id === 'house' ? undefined : words.value.terms.minutes(MINUTES[id][opponent]);
}

interface Props {
  readonly opponent: Opponent;
  readonly chosen: RulesId;
  readonly onChoose: (id: RulesId) => void;
  /** Whether each card also describes its rules. */
  readonly isDescribed?: boolean;
}

export function RulesCards({ opponent, chosen, onChoose, isDescribed }: Props): JSX.Element {
  const { terms } = words.value;
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset cannot be a grid in older Safari
    <div
      class={isDescribed ? 'rules-cards is-described' : 'rules-cards'}
      role="group"
      aria-label={terms.rules}
    >
      {featuredRules(opponent, chosen).map((id) => (
        <button
          key={id}
          type="button"
          class="button"
          aria-pressed={id === chosen}
          onClick={() => onChoose(id)}
        >
          <RulesPicture id={id} />
          <strong>{nameOfRules(id)}</strong> <small>{durationOf(id, opponent)}</small>
          {isDescribed && <span> {aboutRules(id)}</span>}
        </button>
      ))}
    </div>
  );
}

export function aboutRules(id: RulesId): string {
  const { presets, house } = words.value;
  return id === 'house' ? house.about : presets[id].about;
}
